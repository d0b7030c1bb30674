import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import * as v from "valibot";
import { ASSIGNMENTS, type Assignment, asSet, decodeText, isBuiltInFile, partOf } from "#core";
import { messageOf, UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import {
  type CheckRule,
  checksOf,
  type Rubric,
  RubricFile,
  sampleSection,
  sectionsWithSamples,
} from "../model/rubric.ts";
import { readCourse } from "./course-files.ts";

const BUILT_IN = ASSIGNMENTS.map(({ name }) => name);

export function loadRubric(nameOrFile: string): Rubric {
  const path = BUILT_IN.includes(nameOrFile) ? installed("grader", "rubrics", `${nameOrFile}.yaml`) : nameOrFile;
  const refuse = (why: string): never => {
    throw new UsageError(`The rubric ${nameOrFile} cannot be used: ${why}`);
  };
  let text: string;
  let data: unknown;
  try {
    text = decodeText(readFileSync(path));
    data = load(text);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    return refuse(isMissing ? `it is no file, nor one of ${BUILT_IN.join(", ")}.` : messageOf(error).split("\n")[0]);
  }
  const parsed = v.safeParse(RubricFile, data);
  if (!parsed.success) return refuse(`${parsed.issues.slice(0, 3).map(describe).join("; ")}.`);
  const settings = parsed.output;
  const { course, files } = readCourse(path, text, data as object, settings, refuse);
  // Of the meaning, not the text: a new comment, or a folder that has moved, is no reason to grade a class again.
  const hash = createHash("sha256").update(
    JSON.stringify({
      ...settings,
      suites: undefined,
      solution: undefined,
      handout: undefined,
      tests: undefined,
      mustFail: undefined,
    }),
  );
  for (const file of [...course.suites, ...course.solution])
    hash.update(`\0${file.path}\0${file.content.length}\0`).update(file.content);
  const rubric = { ...settings, sha256: hash.digest("hex"), isBuiltIn: path !== nameOrFile, files, course };
  const problem = problemIn(rubric);
  if (problem) return refuse(problem);
  const { parts } = assignmentOf(rubric);
  return { ...rubric, samples: rubric.samples.filter(({ id }) => parts.includes(partOf(`sample.${id}`) ?? parts[0])) };
}

/** Only the parts, files and README parts that the rubric gives points for are asked for. */
export function assignmentOf(rubric: Rubric): Assignment {
  const scored = rubric.sections.flatMap(checksOf).filter(({ points }) => points > 0);
  const points = Object.fromEntries(scored.map((check) => [check.id, check.points]));
  const { minimumLength, course } = rubric;
  const { stubs, methods } = course.lab;
  const assignment = asSet(
    { ...ASSIGNMENTS[BUILT_IN.indexOf(rubric.assignment)], points, minimumLength, stubs, methods },
    scored.map(({ id }) => id),
    rubric.parts,
  );
  return { ...assignment, files: [...assignment.files, ...Object.keys(stubs).filter((path) => !isBuiltInFile(path))] };
}

function describe(issue: v.BaseIssue<unknown>): string {
  const place = issue.path?.map(({ key, value }) => (value as { id?: unknown } | null)?.id ?? key).join(" > ");
  if (place === undefined) return "it must hold settings such as title and sections";
  if (issue.expected === "never") return `${place} is not a setting`;
  if (issue.received === "undefined") return `${place} is missing`;
  return `${place} ${issue.message.startsWith("must") ? issue.message : `must be ${issue.expected}`}`;
}

function problemIn(rubric: Rubric): string | undefined {
  const sectionIds = sectionsWithSamples(rubric).map(({ id }) => id);
  const repeated = sectionIds.find((id, index) => sectionIds.indexOf(id) !== index);
  if (repeated) return `the section id ${repeated} is taken.`;
  if (rubric.minimumLength !== undefined && rubric.assignment !== "boggle")
    return "minimumLength is for findWords, which this assignment does not have.";
  for (const sections of [rubric.sections, [sampleSection(rubric)]]) {
    const checks = sections.flatMap(checksOf);
    const problem = checks.map((check, index) => problemInCheck(check, checks.slice(0, index))).find(Boolean);
    if (problem) return problem;
  }
  return rubric.sections.flatMap(checksOf).some(({ points }) => points > 0) ? undefined : "no check has any points.";
}

function problemInCheck(check: CheckRule, earlier: CheckRule[]): string | undefined {
  const named = (id: string): CheckRule | undefined => earlier.find((it) => it.id === id);
  const needed = [...check.needs, ...check.needsOneOf];
  if (named(check.id)) return `${check.id} is listed twice.`;
  const byHand = needed.find((id) => named(id)?.byHand);
  if (byHand) return `${check.id} needs ${byHand}, which is marked by hand and so is not known in time.`;
  if (check.byHand && (needed.length > 0 || check.seconds))
    return `${check.id} is marked by hand, so it cannot have needs or seconds.`;
  const unknown = needed.find((id) => !named(id));
  return unknown === undefined ? undefined : `${check.id} needs ${unknown}, which is not a check listed before it.`;
}
