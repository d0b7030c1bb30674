import { counted, printableLine } from "#core";
import type { Rubric } from "../model/rubric.ts";
import { handoutText } from "../packaging/handout.ts";
import type { Grader } from "../pipeline/grader.ts";
import { withGrader } from "../pipeline/verify.ts";
import { verifyChecks } from "../pipeline/verify-checks.ts";
import { verifyKit } from "../pipeline/verify-kit.ts";
import { outOf } from "../report/wording.ts";
import { loadRubric } from "../rubric/load.ts";
import { isByHand, totalOf } from "../score/score.ts";

const say = (line: string): void => console.log(printableLine(line));

export function verifyCommand(options: { rubric: string; strength?: boolean }): Promise<void> {
  const rubric = loadRubric(options.rubric);
  handoutText(rubric);
  return withGrader(rubric, async (grader) => {
    const { solution, unused, publicTests } = await verifyKit(rubric, grader);
    const mustFail = await verifyChecks(rubric, grader);
    const checks = solution.sections.flatMap(({ checks }) => checks);
    const tested = checks.filter((check) => !isByHand(check));
    say(
      `${rubric.title} is valid: all ${tested.length} checks can run, the solution earns ${outOf(totalOf(tested))} and the starter 0.`,
    );
    if (publicTests > 0) say(`The solution passes your ${counted(publicTests, "public test")}.`);
    for (const result of mustFail) say(`${result.submission} loses points, as it must: it earns ${outOf(result)}.`);
    const byHand = checks.filter(isByHand).map(({ id, maxScore }) => `${id} (${maxScore})`);
    if (byHand.length > 0) say(`These are marked by hand, in "grade review": ${byHand.join(", ")}.`);
    if (unused.length > 0) say(`These tests are not in the rubric, so they are never run: ${unused.join(", ")}.`);
    if (options.strength) await printStrength(rubric, grader);
  });
}

async function printStrength(rubric: Rubric, grader: Grader): Promise<void> {
  console.log("\nMaking small changes to the solution, one at a time. This takes about a minute.");
  const { tried, unnoticed } = await (await import("../pipeline/strength.ts")).strengthOf(rubric, grader);
  say(`The checks notice ${tried - unnoticed.length} of ${counted(tried, "change")}.`);
  if (unnoticed.length > 0) say("Each of the others either changes no result, or needs a check:");
  for (const [place, mutants] of Map.groupBy(unnoticed, ({ file, line }) => `${file}:${line}`)) {
    console.log();
    say(`${place}: ${mutants[0].before.trim()}`);
    for (const { after } of mutants) say(after.trim() ? `  changed to: ${after.trim()}` : "  deleted");
  }
}
