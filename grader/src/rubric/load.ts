import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import * as v from "valibot";
import { ASSIGNMENTS, type Assignment, decodeText } from "#core";
import { messageOf, UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import { checksOf, type Rubric, RubricFile, sampleSection, sectionsWithSamples } from "../model/rubric.ts";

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
  // Of the meaning, not the text: a new comment is no reason to grade a class again.
  const sha256 = createHash("sha256").update(JSON.stringify(parsed.output)).digest("hex");
  const rubric = { ...parsed.output, sha256, files: [{ path: "rubric.yaml", content: text }] };
  const flaw = flawIn(rubric);
  return flaw ? refuse(flaw) : rubric;
}

export function assignmentOf(rubric: Rubric): Assignment {
  return ASSIGNMENTS[BUILT_IN.indexOf(rubric.assignment)];
}

function describe(issue: v.BaseIssue<unknown>): string {
  const place = issue.path?.map(({ key, value }) => (value as { id?: unknown } | null)?.id ?? key).join(" > ");
  if (place === undefined) return "it must hold settings such as title and sections";
  if (issue.expected === "never") return `${place} is not a setting`;
  if (issue.received === "undefined") return `${place} is missing`;
  return `${place} ${issue.message.startsWith("must") ? issue.message : `must be ${issue.expected}`}`;
}

function flawIn(rubric: Rubric): string | undefined {
  const sectionIds = sectionsWithSamples(rubric).map(({ id }) => id);
  const repeated = sectionIds.find((id, index) => sectionIds.indexOf(id) !== index);
  if (repeated) return `the section id ${repeated} is taken.`;
  for (const sections of [rubric.sections, [sampleSection(rubric)]]) {
    const earlier = new Set<string>();
    for (const check of sections.flatMap(checksOf)) {
      if (earlier.has(check.id)) return `${check.id} is listed twice.`;
      const unknown = [...check.needs, ...check.needsOneOf].find((id) => !earlier.has(id));
      if (unknown !== undefined) return `${check.id} needs ${unknown}, which is not a check listed before it.`;
      earlier.add(check.id);
    }
  }
  return rubric.sections.flatMap(checksOf).some(({ points }) => points > 0) ? undefined : "no check has any points.";
}
