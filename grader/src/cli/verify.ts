import { printableLine } from "#core";
import { verifyCourse } from "../pipeline/verify.ts";
import { outOf } from "../report/wording.ts";
import { loadRubric } from "../rubric/load.ts";
import { isByHand, totalOf } from "../score/score.ts";

export async function verifyCommand(options: { rubric: string }): Promise<void> {
  const rubric = loadRubric(options.rubric);
  const { solution, unused } = await verifyCourse(rubric);
  const checks = solution.sections.flatMap(({ checks }) => checks);
  const tested = checks.filter((check) => !isByHand(check));
  console.log(
    printableLine(
      `${rubric.title} is sound: all ${tested.length} checks can run, the solution earns ${outOf(totalOf(tested))} and the starter 0.`,
    ),
  );
  const byHand = checks.filter(isByHand).map(({ id, maxScore }) => `${id} (${maxScore})`);
  if (byHand.length > 0) console.log(`These are marked by hand, in "grade review": ${byHand.join(", ")}.`);
  if (unused.length > 0)
    console.log(printableLine(`These tests are not in the rubric, so they are never run: ${unused.join(", ")}.`));
}
