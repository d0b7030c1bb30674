import { counted, hasEachOnce, listBug, Mistake, removalsOf, smallest } from "#core";
import { submission } from "#submission";
import { lostTo } from "./rules.ts";
import { seeded } from "./seeded.ts";

export const randomLists: () => string[][] = seeded("lists", (random) =>
  Array.from({ length: 40 }, (_, index) =>
    Array.from({ length: random(4 + 3 * index) }, () => `w${random(2 + index)}`),
  ),
);

/** Gives removeDuplicates the lists one after another. */
export async function expectUnique(...lists: unknown[][]): Promise<void> {
  const code = submission();
  const removals = await removalsOf(code, lists, false);
  const at = lists.findIndex((list, index) => !hasEachOnce(list, removals[index]));
  if (at === -1) return code.saw(`It gets ${counted(lists.length, "list")} right, one after another.`);
  const known = (await code.removal()).bugs.filter(({ example }) => example?.kind === "list" && !example.isAboutArray);
  const isWrong = async (list: unknown[]): Promise<boolean> => !hasEachOnce(list, (await removalsOf(code, [list]))[0]);
  const removal = removals[at];
  if (!(await isWrong(lists[at]))) {
    const text =
      "removeDuplicates gets a list right in a first call, and wrong after other calls: something is kept between calls.";
    const { evidence, location } = listBug(lists[at], removal);
    const tried = lists.slice(0, at + 1).flatMap((list) => listBug(list, removal).evidence?.tried ?? []);
    throw lostTo([{ id: "duplicates.kept-between-calls", text, location, evidence: { ...evidence, tried } }]);
  }
  const list =
    removal instanceof Mistake && removal.kind !== "threw"
      ? lists[at]
      : await smallest(submission().analysis, lists[at], isWrong);
  const bug = listBug(list, (await removalsOf(code, [list]))[0]);
  throw lostTo([known.find(({ id }) => id === bug.id) ?? bug]);
}
