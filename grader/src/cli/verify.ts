import { printableLine } from "#core";
import { verifyCourse } from "../pipeline/verify.ts";
import { loadRubric } from "../rubric/load.ts";

export async function verifyCommand(options: { rubric: string }): Promise<void> {
  const rubric = loadRubric(options.rubric);
  const { solution, unused } = await verifyCourse(rubric);
  const count = solution.sections.flatMap(({ checks }) => checks).length;
  console.log(
    printableLine(
      `${rubric.title} is sound: all ${count} checks can run, the solution earns ${solution.score}/${solution.maxScore} and the starter 0.`,
    ),
  );
  if (unused.length > 0)
    console.log(printableLine(`These tests are not in the rubric, so they are never run: ${unused.join(", ")}.`));
}
