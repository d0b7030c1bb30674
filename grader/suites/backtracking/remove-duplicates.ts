import { type Mistake, submission } from "#grader";
import { FOR_FEEDBACK, shrink } from "../shrink.ts";

interface Reply {
  result?: unknown;
  isSameArray?: unknown;
  argumentAfter?: unknown;
}

function applyToEach(removeDuplicates: (items: unknown[]) => unknown, lists: unknown[][]): Reply[] {
  return lists.map((list) => {
    const result = removeDuplicates(list);
    return {
      result: Array.isArray(result) ? result.slice(0, 500) : null,
      isSameArray: result === list,
      argumentAfter: list.slice(0, 500),
    };
  });
}

async function repliesTo(lists: unknown[][], isForFeedback?: boolean): Promise<Reply[]> {
  const call = {
    file: "src/backtracking.ts",
    exportName: "removeDuplicates",
    probe: applyToEach,
    input: lists,
    isForFeedback,
  };
  const { value } = await submission().call(call);
  return lists.map((_, index) => Object(Object(value)[index]));
}

const show = (value: unknown): string => JSON.stringify(value)?.slice(0, 300) ?? "nothing";

function whatIsWrong(list: unknown[], result: unknown): string | undefined {
  if (!Array.isArray(result)) return "The result is not an array.";
  if (result.some((item) => !list.includes(item)))
    return "The result has an item that the argument lacks; were the items turned into strings?";
  const lost = list.filter((item) => !result.includes(item));
  if (lost.length > 0) {
    const isRepeated = (item: unknown): boolean => list.indexOf(item) !== list.lastIndexOf(item);
    return lost.every(isRepeated)
      ? "An item that is repeated is dropped altogether."
      : "An item that comes only once is lost.";
  }
  return new Set(result).size < result.length ? "A repeated item is still there twice." : undefined;
}

export async function duplicatesMistake(lists: unknown[][]): Promise<Mistake | undefined> {
  const replies = await repliesTo(lists);
  const index = lists.findIndex((list, index) => whatIsWrong(list, replies[index].result));
  if (index === -1) return undefined;
  let smallest = { list: lists[index], result: replies[index].result };
  await shrink(smallest.list, async (list) => {
    const [{ result }] = await repliesTo([list], FOR_FEEDBACK);
    if (whatIsWrong(list, result)) smallest = { list, result };
    return smallest.list === list;
  });
  const { list, result } = smallest;
  return {
    summary: "removeDuplicates does not give each item once.",
    diagnosis: whatIsWrong(list, result),
    evidence: {
      tried: [`removeDuplicates(${show(list)});`],
      expected: `${show([...new Set(list)])}, in any order`,
      found: show(result),
    },
  };
}

export async function freshArrayMistake(lists: unknown[][]): Promise<Mistake | undefined> {
  for (const [index, { isSameArray, argumentAfter }] of (await repliesTo(lists)).entries()) {
    const isChanged = show(argumentAfter) !== show(lists[index]);
    if (!isChanged && isSameArray === false) continue;
    return {
      summary: "removeDuplicates does not work on a new array.",
      diagnosis: isChanged
        ? "It changes the array that it is given."
        : "It gives back the very array that it was given.",
      evidence: { tried: [`removeDuplicates(${show(lists[index])});`] },
    };
  }
  return undefined;
}
