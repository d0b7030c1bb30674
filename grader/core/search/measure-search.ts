import { crashIn } from "../measure/finding.ts";
import { soleTrap } from "../measure/traps.ts";
import { asMistake } from "../run/mistake.ts";
import { givenWord, sides } from "./measure-dictionary.ts";
import { farSquares, interference, reuse } from "./measure-marks.ts";
import { type Moves, measureMoves } from "./measure-moves.ts";
import { misspellings, whyNoWords } from "./measure-output.ts";
import { leavingQ, qSquares } from "./measure-q.ts";
import {
  corners,
  emptyString,
  endsOfAlphabet,
  laterCalls,
  lengthLimit,
  longerWords,
  namesOfProperties,
  repeatedLetters,
  repeats,
  secondPaths,
} from "./measure-words.ts";
import { Observer, type SearchFinding, type SearchRule } from "./observer.ts";
import type { Search } from "./search.ts";

interface Experiment {
  run(observer: Observer, moves: Moves, known: SearchFinding[]): Promise<SearchFinding[]>;
  /** If the code crashes: the rules at stake, and the start of the sentence that says so. */
  rules: SearchRule[];
  situation: string;
  /** With one of these broken, what it sees would prove nothing. */
  unless?: SearchRule[];
}

const EXPERIMENTS: Experiment[] = [
  { run: sides, rules: ["sides"], situation: "With other letters along the sides" },
  { run: reuse, rules: ["no-reuse", "comes-back"], situation: "On a word that comes back to a square" },
  {
    run: interference,
    rules: ["backtracking"],
    situation: "With many words in the lexicon",
    unless: ["sides", "backtracking"],
  },
  { run: farSquares, rules: ["backtracking"], situation: "On a word that crosses the board", unless: ["backtracking"] },
  { run: longerWords, rules: ["longer-words"], situation: "On a word that starts another" },
  { run: corners, rules: ["dead-ends"], situation: "On a word that ends in a corner" },
  {
    run: repeatedLetters,
    rules: ["repeated-letters"],
    situation: "With a letter on two squares",
    unless: ["backtracking"],
  },
  {
    run: secondPaths,
    rules: ["repeated-letters"],
    situation: "On a word with two paths",
    unless: ["backtracking", "longer-words", "repeated-letters", "sides"],
  },
  { run: qSquares, rules: ["qu", "plain-q"], situation: "On a board with a Q" },
  { run: leavingQ, rules: ["qu"], situation: "On a board with a Q", unless: ["qu", "plain-q", "backtracking"] },
  { run: lengthLimit, rules: ["long-words"], situation: "On a long word" },
  { run: endsOfAlphabet, rules: ["letters"], situation: "On a word with an a or a z" },
  { run: namesOfProperties, rules: ["whole-words"], situation: 'On the word "constructor"' },
  { run: emptyString, rules: ["empty"], situation: "On a lexicon that is empty or holds the empty string" },
  { run: repeats, rules: ["once-each"], situation: "On a word with two paths" },
  { run: laterCalls, rules: ["fresh-calls"], situation: "On a second call" },
  { run: givenWord, rules: ["given-yes", "given-no"], situation: "Given a word" },
];

/** With fewer of the 84 steps than this, it is hardly a search. */
const FEWEST_STEPS = 20;

/**
 * Everything that is wrong with a search, each thing by itself. It needs no right answers and no hidden input: on a
 * board of sixteen different letters, a word names its path. Throws a `Mistake` if even plain words crash the code.
 */
export async function measureSearch(search: Search): Promise<SearchFinding[]> {
  const observer = await Observer.of(search);
  const moves = await measureMoves(observer);
  if (!moves) return whyNoWords(observer);
  if (moves.walks.length === 0) return moves.findings;
  const findings = [...moves.findings];
  for (const { run, rules, situation, unless } of EXPERIMENTS) {
    if (findings.some((finding) => unless?.some((rule) => finding.rules.includes(rule)))) continue;
    const crash = (error: unknown): SearchFinding[] => [
      { rules, ...crashIn(situation, asMistake(error)), example: [], effect: "both" },
    ];
    findings.push(...(await run(observer, moves, findings).catch(crash)));
  }
  const all = withoutEchoes([...misspellings(observer, true), ...findings], search);
  if (moves.taken.length >= FEWEST_STEPS && moves.starts.length > 1) return all;
  return all.map((finding) =>
    moves.findings.includes(finding) ? { ...finding, rules: [...finding.rules, "basics"] } : finding,
  );
}

/** Drops what only follows from something else that was found. */
function withoutEchoes(findings: SearchFinding[], { searcher }: Search): SearchFinding[] {
  const breaks = (rule: SearchRule): boolean =>
    findings.some(({ rules, effect }) => rules.includes(rule) && effect !== "misses");
  const isGarbled = findings.some(({ says }) => says.startsWith("It gives strings that are not in the lexicon"));
  return findings.flatMap((finding) => {
    // A word that comes out misspelt looks like one that was missed.
    if (isGarbled && finding.effect === "misses") return [];
    if (isGarbled && finding.rules[0] === "whole-words") return { ...finding, rules: ["whole-words", "backtracking"] };
    if (finding.rules[0] !== "moves" || searcher.mayReuse) return finding;
    return breaks("no-reuse") ? [] : { ...finding, rules: ["no-reuse"] };
  });
}

/** For a search that has been seen to take millions of steps on a lexicon of a word or two. */
export function notPruning({ code, searcher }: Search): Pick<SearchFinding, "says" | "location"> {
  const says = "Even a tiny lexicon takes millions of steps: paths that no word starts with are not dropped.";
  const location = soleTrap(code.work, searcher.file, "pruning-in-for-each");
  return location ? { says: `${says} A return inside forEach ends only that one callback.`, location } : { says };
}
