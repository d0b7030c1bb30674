// Gives removeDuplicates a few lists, and writes down what comes back.
import { asMistake, Mistake } from "../run/mistake.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Code } from "../run/student-code.ts";

export const REMOVE_DUPLICATES = { file: "src/backtracking.ts", exportName: "removeDuplicates" };

/** In a list, these stand for two empty objects, which JSON could not keep apart or the same. */
export const OBJECTS = ["(object1)", "(object2)"];

export interface ListExample {
  kind: "list";
  list: unknown[];
  /** Whether this case tests that the array is new and the argument unchanged, and not which items it has. */
  isAboutArray: boolean;
}

export interface Removal {
  /** `null` if it is no array. */
  result: unknown[] | null;
  isSameArray: boolean;
  argumentAfter: unknown[];
}

function remove(removeDuplicates: (items: unknown[]) => unknown, named: unknown[], { running }: ProbeTools): Removal {
  const objects = new Map<unknown, unknown>(["(object1)", "(object2)"].map((name) => [name, {}]));
  const names = new Map<unknown, unknown>([...objects, ["(undefined)", undefined]].map(([name, it]) => [it, name]));
  const plain = (items: unknown[]): unknown[] => items.slice(0, 500).map((item) => names.get(item) ?? item);
  return running("", () => {
    const list = named.map((item) => objects.get(item) ?? item);
    const result = removeDuplicates(list);
    return {
      result: Array.isArray(result) ? plain(result) : null,
      isSameArray: result === list,
      argumentAfter: plain(list),
    };
  });
}

/** Each list gets a fresh copy of the code, unless they are to be given one after another. */
export async function removalsOf(code: Code, lists: unknown[][], isEachFresh = true): Promise<(Removal | Mistake)[]> {
  const series = { inputs: lists, stepsEach: 1_000_000, isEachFresh, limits: { rounds: 100_000 } };
  const answer = await code.callEach({ ...REMOVE_DUPLICATES, ...series, probe: remove }).catch(asMistake);
  return lists.map((_, index) => {
    const item = answer instanceof Mistake ? answer : answer.items[index];
    if (item instanceof Mistake) return item;
    const { result, isSameArray, argumentAfter } = Object(item?.value);
    return {
      result: Array.isArray(result) ? result : null,
      isSameArray: isSameArray !== false,
      argumentAfter: Array.isArray(argumentAfter) ? argumentAfter : [],
    };
  });
}

export function hasEachOnce(list: unknown[], removal: Removal | Mistake): boolean {
  const result = removal instanceof Mistake ? null : removal.result;
  return result?.length === new Set(list).size && list.every((item) => result.includes(item));
}

export function isNewArray(list: unknown[], removal: Removal | Mistake): boolean {
  if (removal instanceof Mistake) return false;
  return (
    removal.result !== null && !removal.isSameArray && JSON.stringify(removal.argumentAfter) === JSON.stringify(list)
  );
}

export async function isListRight(code: Code, { list, isAboutArray }: ListExample): Promise<boolean> {
  const [removal] = await removalsOf(code, [list]);
  return (isAboutArray ? isNewArray : hasEachOnce)(list, removal);
}
