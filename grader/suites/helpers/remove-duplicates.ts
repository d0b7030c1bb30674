import { compared, type Evidence, Mistake, type ProbeTools, shown } from "#core";
import { submission } from "#submission";
import { conclude, reduction, type Trial, wrongRunOf } from "./trial.ts";

interface Reply {
  result?: unknown;
  isSameArray?: unknown;
  argumentAfter?: unknown;
}

type Lists = unknown[][];

function applyToEach(removeDuplicates: (items: unknown[]) => unknown, lists: Lists, { running }: ProbeTools): Reply[] {
  const objects = new Map<unknown, unknown>(["(object1)", "(object2)"].map((name) => [name, {}]));
  const names = new Map<unknown, unknown>([...objects, ["(undefined)", undefined]].map(([name, it]) => [it, name]));
  return running("", () =>
    lists.map((named) => {
      const list = named.map((item) => objects.get(item) ?? item);
      const result = removeDuplicates(list);
      const plain = (items: unknown[]): unknown[] => items.slice(0, 500).map((item) => names.get(item) ?? item);
      return {
        result: Array.isArray(result) ? plain(result) : null,
        isSameArray: result === list,
        argumentAfter: plain(list),
      };
    }),
  );
}

/** In a list, these stand for two empty objects, which JSON could not keep apart or the same. */
export const OBJECTS = ["(object1)", "(object2)"];

const isObject = (item: unknown): boolean => OBJECTS.includes(item as string);
const asCode = (items: unknown): string => shown(items).replace(/"\((object\d)\)"/g, "$1");

const show = (lists: Lists): Evidence => ({
  tried: [
    ...(lists.flat().some(isObject) ? ["const object1 = {}, object2 = {};"] : []),
    ...lists.slice(-3).map((list) => `removeDuplicates(${asCode(list).slice(0, 300)});`),
  ],
});

async function expectOfEach(
  lists: Lists,
  summary: string,
  whatIsWrong: (list: unknown[], reply: Reply) => string | undefined,
): Promise<void> {
  const attempt: Trial<Lists>["attempt"] = async (input) => {
    const call = { file: "src/backtracking.ts", exportName: "removeDuplicates", probe: applyToEach, input };
    const { value, steps, output } = await submission().call({ ...call, limits: { rounds: 100_000 } });
    for (const [index, list] of input.entries()) {
      const reply: Reply = Object(Object(value)[index]);
      const diagnosis = whatIsWrong(list, reply);
      if (!diagnosis) continue;
      const upTo = input.slice(0, index + 1);
      const evidence = {
        ...show(upTo),
        ...compared(asCode([...new Set(list)]), asCode(reply.result)),
        difference: undefined,
      };
      const mistake = new Mistake({ summary, diagnosis: `removeDuplicates ${diagnosis}`, evidence, output });
      return { input: upTo, mistake, kind: diagnosis, steps };
    }
    return undefined;
  };
  const trial: Trial<Lists> = {
    attempt,
    show,
    reductions: [
      ({ input }) => reduction(input, (kept) => (kept.length > 0 ? kept : undefined)),
      ({ input }) => reduction(input[input.length - 1], (kept) => [...input.slice(0, -1), kept]),
    ],
  };
  const run = await wrongRunOf(trial, lists);
  const says = run?.kind === LEAVES_REPEAT ? await whichRepeats(trial) : undefined;
  await conclude(trial, run, { findings: says ? [{ rules: [], says, example: [] }] : [] });
}

const LEAVES_REPEAT = "leaves a repeated item in twice.";

/** The plainest list that keeps a repeat says which repeats are kept. */
const REPEATS: [unknown[], string | undefined][] = [
  [["b", "a", "a", "c"], undefined],
  [["b", "a", "c", "a", "d"], "keeps a repeat that does not stand next to its twin."],
  [["a", "a", "b"], "keeps a repeat of the first item, whose index is 0."],
  [["b", "a", "a"], "keeps a repeat that is the last item."],
  [["b", "a", "a", "a", "c"], "keeps a repeat where an item comes three times running."],
  [["b", 0, 0, "c"], 'keeps repeats of items that count as false, such as 0 and "".'],
  [[1, "1", 1], 'keeps a repeat when a different item with the same text stands between, as in [1, "1", 1].'],
  [[OBJECTS[0], OBJECTS[0]], "keeps repeats of an object."],
];

async function whichRepeats(trial: Trial<Lists>): Promise<string | undefined> {
  for (const [list, what] of REPEATS) if (await wrongRunOf(trial, [list])) return what && `removeDuplicates ${what}`;
  return undefined;
}

export function expectUnique(...lists: Lists): Promise<void> {
  return expectOfEach(lists, "removeDuplicates does not give each item once.", (list, { result }) => {
    if (!Array.isArray(result)) return "does not return an array.";
    const extra = result.filter((item) => !list.includes(item));
    if (extra.length > 0) {
      return extra.every((item) => list.map(String).includes(item))
        ? "turns items into strings."
        : "gives an item that its argument lacks.";
    }
    const lost = list.filter((item) => !result.includes(item));
    const isRepeated = (item: unknown): boolean => list.indexOf(item) !== list.lastIndexOf(item);
    if (lost.length > 0) {
      const isLike = (item: unknown) => (other: unknown) =>
        String(other).toLowerCase() === String(item).toLowerCase() ||
        Number(other) === Number(item) ||
        [item, other].every(isObject);
      if (result.length === 0 && new Set(list).size > 1) return "returns no items.";
      if (lost.every((item) => result.some(isLike(item)))) return "takes items for the same that === tells apart.";
      if (lost.every((item) => !item)) return 'loses items that count as false, such as 0 and "".';
      if (lost.every((item) => String(item) in {}))
        return 'loses items such as "constructor", which a plain object has as keys already.';
      return lost.every(isRepeated) ? "drops a repeated item altogether." : "loses an item that comes only once.";
    }
    return new Set(result).size < result.length ? LEAVES_REPEAT : undefined;
  });
}

export function expectNewArray(...lists: Lists): Promise<void> {
  return expectOfEach(
    lists,
    "removeDuplicates does not work on a new array.",
    (list, { isSameArray, argumentAfter }) => {
      if (shown(argumentAfter) !== shown(list)) return "changes the array that it is given.";
      return isSameArray === false ? undefined : "gives back the very array that it was given.";
    },
  );
}
