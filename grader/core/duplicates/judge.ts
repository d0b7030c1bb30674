// From what removeDuplicates gave to a verdict on each rule. It runs no code.
import { counted } from "../in-words.ts";
import { compared, shown } from "../judge/difference.ts";
import { type Bug, blocked, broken, bugFrom, everyRule, type Judgement, kept, type Verdict } from "../judge/verdict.ts";
import { Mistake } from "../run/mistake.ts";
import { hasEachOnce, isNewArray, OBJECTS, REMOVE_DUPLICATES, type Removal } from "./observe.ts";

export const LIST_RULES = ["adjacent", "apart", "keeps-the-rest", "any-items", "new-array"] as const;
export type ListRule = (typeof LIST_RULES)[number];

interface ListCase {
  rule: ListRule;
  list: unknown[];
  /** The diagnosis for code that keeps this list's repeat, but got the earlier lists right. */
  keeps?: string;
}

/** Plainest first. Apart from its own rule, each list asks as little as it can. */
const LIST_CASES: ListCase[] = [
  { rule: "adjacent", list: ["b", "a", "a", "c"], keeps: "a repeated item" },
  { rule: "adjacent", list: ["a", "a", "b"], keeps: "a repeat of the first item, whose index is 0" },
  { rule: "adjacent", list: ["b", "a", "a"], keeps: "a repeat that is the last item" },
  { rule: "adjacent", list: ["b", "a", "a", "a", "c"], keeps: "a repeat where an item comes three times running" },
  { rule: "apart", list: ["b", "a", "c", "a", "d"], keeps: "a repeat that does not stand next to its twin" },
  { rule: "apart", list: ["a", "b", "a", "c", "b", "a"], keeps: "a repeat when several items are repeated" },
  { rule: "keeps-the-rest", list: ["b", "a", "c"] },
  { rule: "keeps-the-rest", list: ["one"] },
  { rule: "keeps-the-rest", list: [] },
  { rule: "keeps-the-rest", list: ["at", "a", "At", "", "constructor", "__proto__", "z"] },
  { rule: "any-items", list: [7, 3, 3, 10, "3", 8] },
  {
    rule: "any-items",
    list: [7, 0, 0, false, false, null, true, 8],
    keeps: "repeats of items that count as false, such as 0",
  },
  { rule: "any-items", list: [7, OBJECTS[0], ...OBJECTS, 8], keeps: "repeats of an object" },
  {
    rule: "any-items",
    list: [7, 1, "1", 1, 8],
    keeps: "a repeat when a different item with the same text stands between",
  },
  { rule: "new-array", list: ["b", "b", "a"] },
  { rule: "new-array", list: ["b", "a"] },
  { rule: "new-array", list: [] },
];

/** The same pattern of repeats in plain strings. If that goes wrong too, the kind of item is not to blame. */
const inStrings = (list: unknown[]): string[] => list.map((item) => `item${list.indexOf(item)}`);

/** What removeDuplicates is given: each case, and then each in plain strings. */
export const LISTS: unknown[][] = [
  ...LIST_CASES.map(({ list }) => list),
  ...LIST_CASES.map(({ list }) => inStrings(list)),
];

/** Code that only returns the list, or a copy of it, earns nothing. */
function removesARepeat(list: unknown[], removal: Removal | Mistake): boolean {
  const result = removal instanceof Mistake ? [] : (removal.result ?? []);
  return (
    new Set(list).size < list.length &&
    result.length > 0 &&
    result.length < list.length &&
    result.every((item) => list.includes(item))
  );
}

export function judgeRemovals(removals: (Removal | Mistake)[]): Judgement<ListRule> {
  const all = LIST_CASES.map((it, index) => ({
    ...it,
    removal: removals[index],
    control: removals[LIST_CASES.length + index],
  }));
  const removesSome = all.some(({ list, removal }) => removesARepeat(list, removal));
  const bugs: Bug[] = [];
  const verdictOn = (rule: ListRule): Verdict => {
    const own = all.filter(
      (it) => it.rule === rule && (rule !== "any-items" || hasEachOnce(inStrings(it.list), it.control)),
    );
    const wrong = own.find(({ list, removal }) => !(rule === "new-array" ? isNewArray : hasEachOnce)(list, removal));
    if (!wrong)
      return own.length > 0 && removesSome
        ? kept(`It gets ${counted(own.length, "list")} right, and removes repeats.`)
        : blocked(bugs[0]);
    const bug = listBug(wrong.list, wrong.removal, rule === "new-array", wrong.keeps);
    // If it keeps the repeat in [a, a], then keeping the one in [a, b, a] is the same bug.
    const known = bugs.find(({ id }) => id === bug.id);
    if (!known) bugs.push(bug);
    return broken(known ?? bug);
  };
  return { verdicts: everyRule(LIST_RULES, (rule) => [verdictOn(rule)]), bugs };
}

const isObject = (item: unknown): boolean => OBJECTS.includes(item as string);
const asCode = (items: unknown): string => shown(items).replace(/"\((object\d)\)"/g, "$1");

export function listBug(
  list: unknown[],
  removal: Removal | Mistake,
  isAboutArray = false,
  keeps = "a repeated item",
): Bug {
  const tried = [
    ...(list.some(isObject) ? ["const object1 = {}, object2 = {};"] : []),
    `removeDuplicates(${asCode(list)});`,
  ];
  const expected = asCode([...new Set(list)]);
  const place = { file: REMOVE_DUPLICATES.file, method: REMOVE_DUPLICATES.exportName };
  const example = { kind: "list" as const, list, isAboutArray };
  if (removal instanceof Mistake) {
    const { location = place, ...bug } = bugFrom(removal);
    return { ...bug, location, example, evidence: removal.isAboutInput ? { tried, expected } : undefined };
  }
  const [id, text] =
    isAboutArray && removal.result ? wrongArray(list, removal) : wrongItems(list, removal.result, keeps);
  const evidence = isAboutArray
    ? {
        expected: `a new array, and the argument still ${asCode(list)}`,
        found: `${removal.isSameArray ? "the same" : "another"} array, and the argument ${asCode(removal.argumentAfter)}`,
      }
    : { ...compared(expected, asCode(removal.result)), difference: undefined };
  return {
    id: `duplicates.${id}`,
    text: `removeDuplicates ${text}`,
    location: place,
    example,
    evidence: { tried, ...evidence },
  };
}

function wrongArray(list: unknown[], { argumentAfter }: Removal): [id: string, text: string] {
  return shown(argumentAfter) === shown(list)
    ? ["same-array", "gives back the very array that it was given."]
    : ["changes-argument", "changes the array that it is given."];
}

function wrongItems(list: unknown[], result: unknown[] | null, keeps: string): [id: string, text: string] {
  if (!result) return ["no-array", "does not return an array."];
  const extra = result.filter((item) => !list.includes(item));
  if (extra.some((item) => !list.map(String).includes(item as string)))
    return ["extra-item", "gives an item that its argument lacks."];
  if (extra.length > 0) return ["strings", "turns items into strings."];
  const lost = list.filter((item) => !result.includes(item));
  if (lost.length === 0) return ["keeps-repeat", `keeps ${keeps}.`];
  const isLike = (item: unknown) => (other: unknown) =>
    String(other).toLowerCase() === String(item).toLowerCase() ||
    Number(other) === Number(item) ||
    [item, other].every(isObject);
  if (result.length === 0 && new Set(list).size > 1) return ["no-items", "returns no items."];
  if (lost.every((item) => result.some(isLike(item))))
    return ["loose-equality", "takes items for the same that === tells apart."];
  if (lost.every((item) => !item)) return ["loses-falsy", 'loses items that count as false, such as 0 and "".'];
  if (lost.every((item) => String(item) in {}))
    return ["object-keys", 'loses items such as "constructor", which a plain object has as keys already.'];
  return lost.every((item) => list.indexOf(item) !== list.lastIndexOf(item))
    ? ["drops-repeated", "drops a repeated item altogether."]
    : ["loses-item", "loses an item that comes only once."];
}
