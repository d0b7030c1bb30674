// What only goes wrong with very many words. Short made-up ones share nearly all their nodes, so they are cheap.

import { counted } from "../in-words.ts";
import type { Analysis } from "../judge/analysis.ts";
import { shown } from "../judge/difference.ts";
import { trapsIn } from "../judge/traps.ts";
import { type Bug, broken, bugFrom, kept, type Verdict } from "../judge/verdict.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Code } from "../run/student-code.ts";
import { filesNeededBy, type Work } from "../source/work.ts";
import type { TrieRule } from "./cases.ts";
import { TRIE, type TrieClass } from "./probe.ts";

/** The calls in which a long array can overflow the stack. */
const SPREADS_INTO_CALL = /\(\s*\.\.\.|splice\(.*\.\.\.|\.apply\b/;
/** Right code takes about a hundred for each word. Going through the whole trie at each `add` takes far more. */
const STEPS_A_WORD = 3000;
const TRIED_AT_SCALE: TrieRule[] = ["add-contains", "iterator", "to-string", "size"];

interface Order {
  /** Every word of three letters, after each of these. */
  starts: string[];
  methods: string[];
}

/** The first method that gives a wrong answer, if any. */
function firstWrongMethod(Trie: TrieClass, { starts, methods }: Order, { running }: ProbeTools): string | null {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const longer = (words: string[]): string[] => words.flatMap((word) => letters.map((letter) => word + letter));
  const words = longer(longer(longer(starts)));
  const trie = running("new Trie()", () => new Trie());
  running("Trie.add", () => {
    for (const word of words) trie.add(word);
  });
  const isRight: Record<string, () => boolean> = {
    contains: () => words.every((word, index) => index % 4001 > 0 || trie.contains(word)),
    iterator() {
      const iterator = trie.iterator();
      return words.every((word) => iterator.next().value === word) && iterator.next().done === true;
    },
    // Its format is another check's.
    toString: () => String(trie.toString()).length >= words.length * words[0].length,
    size: () => trie.size() === words.length,
  };
  return methods.find((method) => !running(`Trie.${method}`, isRight[method])) ?? null;
}

export async function verdictAtScale(code: Code, analysis: Analysis, methods: string[]): Promise<Verdict> {
  const { work } = code;
  const needed = filesNeededBy(work, TRIE.file);
  // It takes some 120,000 arguments to overflow the stack, which is only worth the time where there is such a call.
  const spreads = work.sources.some(({ path, text }) => needed.includes(path) && SPREADS_INTO_CALL.test(text));
  // Code that is too slow shows it far sooner on the smaller trie.
  const verdict = await verdictOn(code, analysis, { starts: [""], methods });
  const goesOn = verdict.state === "kept" && spreads && methods.includes("iterator");
  return goesOn ? verdictOn(code, analysis, { starts: [..."abcdefgh"], methods }) : verdict;
}

async function verdictOn(code: Code, analysis: Analysis, input: Order): Promise<Verdict> {
  const { starts, methods } = input;
  const count = starts.length * 26 ** 3;
  const tried = [
    'const trie = new Trie(), az = "abcdefghijklmnopqrstuvwxyz";',
    `for (const start of ${shown(starts)}) for (const a of az) for (const b of az) for (const c of az) trie.add(start + a + b + c);`,
    `// then call ${methods.join(", ")}`,
  ];
  const limits = { steps: STEPS_A_WORD * count, rounds: 60 * count };
  const answer = await code.call({ ...TRIE, probe: firstWrongMethod, input, limits }).catch(asMistake);
  if (!(answer instanceof Mistake) && answer.value === null)
    return kept(`It holds and lists ${counted(count, "word")}.`);
  const evidence = { tried, expected: "the same answers as a set" };
  if (answer instanceof Mistake) return broken({ ...stopAtScale(answer, code.work), evidence });
  const method = methods.find((it) => it === answer.value) ?? "iterator";
  const whenSmall = (await analysis.trie()).bugs.filter(
    (it) => it.method === method && TRIED_AT_SCALE.includes(it.rule),
  );
  const text = `${method} is right for a small trie, but wrong for one of many thousands of words.`;
  const own = { id: `trie.${method}.large`, text, location: { file: TRIE.file, method: `Trie.${method}` }, evidence };
  return whenSmall.length > 0 ? broken(...whenSmall) : broken(own);
}

export function stopAtScale(failure: Mistake, work: Work): Bug {
  if (failure.kind !== "out-of-steps") return bugFrom(failure, "On a trie of many thousands of words");
  const method = failure.outcome.method ?? "";
  const name = method.replace("Trie.", "");
  // The steps run out deep in whatever it calls, which may well be right.
  const call = name === "add" ? trapsIn(work, TRIE.file, "whole-trie-in-add")[0] : undefined;
  const text = `${name} takes far too many steps on a large trie, as when it goes through all the words for each one.`;
  return { id: `trie.${name}.too-slow`, text, failure, location: call ?? { file: TRIE.file, method } };
}
