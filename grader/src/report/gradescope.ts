import { Chalk } from "chalk";
import { problemLine } from "#core";
import type { Check, Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import type { WorkFile } from "../model/work-file.ts";
import { creditOf } from "../score/score.ts";
import { detailsBeside } from "./details.ts";
import { type Item, itemsBehind, itemsOf } from "./items.ts";
import { detailLines, itemLines, seeAlso, sumLines } from "./text.ts";
import { CAUSES_HEADING, CREDIT_LABEL, filesUsed, outOf, remarkOn, signed, viewNotice } from "./wording.ts";

const plain = new Chalk({ level: 0 });

/** Left to its defaults, Gradescope shows everything and reads output as HTML. */
const SETTINGS = {
  output_format: "text",
  test_output_format: "text",
  visibility: "visible",
  stdout_visibility: "hidden",
};

const STILL_HIDDEN = {
  visible: "",
  hidden: "The scored checks are hidden, so passing these says little about your score.",
  after_due_date: "The scored checks are hidden until the due date, so passing these says little about your score.",
  after_published:
    "The scored checks are hidden until grades are published, so passing these says little about your score.",
};

export function gradescopeReport(result: Result, work: WorkFile[], { onGradescope }: Rubric["studentView"]): string {
  const items = itemsOf(result, work);
  const scored = result.sections.flatMap((section, sectionIndex) =>
    section.checks.map((check, index) => ({
      ...testFor(check, `${section.title}: ${check.title}`, items),
      number: `${sectionIndex + 1}.${index + 1}`,
      score: check.score,
      max_score: check.maxScore,
      visibility: onGradescope,
    })),
  );
  const samples = result.samples.map((check) => ({ ...testFor(check, check.title), visibility: "visible" }));
  const causes = {
    name: CAUSES_HEADING,
    status: "failed",
    output: [`Score: ${outOf(result)}`, ...sumLines(result), "", ...itemLines(items, plain)].join("\n"),
    output_format: "text",
    visibility: onGradescope,
  };
  const credit = creditOf(result);
  const slips = {
    name: `${CREDIT_LABEL}: ${signed(credit)}`,
    score: credit,
    max_score: 0,
    output: `One small mistake broke several checks, so you get some of their points back. See "${CAUSES_HEADING}".`,
    output_format: "text",
    visibility: onGradescope,
  };
  return resultsJson(
    result.score,
    `${viewNotice(result)} The hand-in check and the public sample carry no points. ${STILL_HIDDEN[onGradescope]}\nFiles graded: ${filesUsed(result)}`,
    [
      handinTest(result.handin),
      ...samples,
      ...(items.length > 0 ? [causes] : []),
      ...(credit > 0 ? [slips] : []),
      ...scored,
    ],
  );
}

/** Gradescope needs a score. The student is told at once why there is none, and can hand in again. */
export function gradescopeRefusal(reason: string): string {
  const problems = [{ severity: "error" as const, message: reason, fix: "Fix this and hand in again." }];
  return resultsJson(0, `This could not be graded. ${reason}`, [handinTest({ accepted: false, problems })]);
}

function resultsJson(score: number, output: string, tests: object[]): string {
  return JSON.stringify({ score, output, ...SETTINGS, tests }, null, 2);
}

function handinTest({ accepted, problems }: Result["handin"]): object {
  const lines = problems.map((problem) => `${problem.severity}: ${problemLine(problem)}\n  Fix: ${problem.fix}`);
  const output = lines.join("\n") || "No problems.";
  return {
    name: "Hand-in check",
    status: accepted ? "passed" : "failed",
    output,
    output_format: "text",
    visibility: "visible",
  };
}

function testFor(check: Check, name: string, items: Item[] = []): object {
  if (check.status === "unmarked") {
    const output = "Staff mark this by hand. Its points are not in the score yet.";
    return { name: `${name} (${remarkOn(check)})`, output, output_format: "text" };
  }
  const causes = itemsBehind(items, [check]).map(({ cause }) => cause);
  const remark = `${remarkOn(check)}${seeAlso(items, [check])}${causes.length > 0 ? ` in "${CAUSES_HEADING}"` : ""}`;
  const details = detailLines(detailsBeside(causes, check), plain);
  const output = [...(check.status === "passed" ? [] : [remark]), ...details].join("\n");
  return { name, status: check.status === "passed" ? "passed" : "failed", output, output_format: "text" };
}
