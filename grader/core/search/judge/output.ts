// What a search gives that is no word of its lexicon, and why one gives no word at all.
import { GENERATOR_TRAPS } from "../../judge/traps.ts";
import { type Location, Mistake } from "../../run/mistake.ts";
import { plainest } from "../experiments.ts";
import { expectedOf, puzzleOf } from "../observe.ts";
import { type Given, wordsOf } from "../search.ts";
import type { Puzzle } from "../searchers.ts";
import type { BugText, Facts, SearchBug } from "./facts.ts";

type Fits = (given: string, word: string) => boolean;

/** Ways in which a word can be misspelt, such as in capitals. The first that explains every wrong string is named. */
const MISSPELLINGS: [id: string, text: string, fits: Fits][] = [
  ["not-strings", "It gives things that are not strings.", (given) => /^\(\w+\)$/.test(given)],
  ["gives-empty-string", "It gives the empty string, which is not in the lexicon.", (given) => given === ""],
  [
    "capitals",
    "It gives words in capitals. Give them as the lexicon has them.",
    (given, word) => given.toLowerCase() === word,
  ],
  [
    "backwards",
    "It gives words backwards: each letter belongs at the end.",
    (given, word) => [...given].reverse().join("") === word,
  ],
  ["last-letter-only", "It gives only the last letter of each word.", (given, word) => given === word.at(-1)],
  ["no-first-letter", "It gives words without their first letter.", (given, word) => given === word.slice(1)],
  [
    "no-last-letter",
    "It gives words without their last letter: add the square's letter before recording the word.",
    (given, word) => given === word.slice(0, -1),
  ],
  ["first-letter-twice", "It gives words with their first letter twice.", (given, word) => given === word[0] + word],
  ["last-letter-twice", "It gives words with their last letter twice.", (given, word) => given === word + word.at(-1)],
  [
    "commas",
    "It gives words with commas between their letters: join needs an empty string.",
    (given, word) => given === [...word].join(),
  ],
  [
    "prefixes",
    "It gives the start of a word as a word. Ask the node whether a word ends there.",
    (given, word) => word.startsWith(given),
  ],
  [
    "single-letters",
    "It gives the letters of a word one by one, as yield* or ... does with a string.",
    (given, word) => given.length === 1 && word.includes(given),
  ],
  [
    "extra-letter",
    "It gives a word with one more letter after it: the wrong node is asked whether a word ends.",
    (given, word) => given.slice(0, -1) === word,
  ],
  [
    "leftover-letters",
    "It gives strings that are not in the lexicon: a word with other letters of the board mixed in.",
    (given, word) => given.length > word.length && new RegExp([...word].join(".*")).test(given),
  ],
];

interface Stray {
  puzzle: Puzzle;
  expected: string[];
  given: Given;
  texts: string[];
}

/** The calls on boards with no Q that gave a string which is not in the lexicon, smallest first. */
function straysIn({ seen }: Facts): Stray[] {
  const alone = [...seen.alone]
    .filter(([{ board }]) => board !== "q")
    .map(([it, given]) => ({ puzzle: it.alone, expected: it.isWanted ? [...it.alone.words] : [], given }))
    .sort(
      (a, b) => b.expected.length - a.expected.length || a.puzzle.words.join().length - b.puzzle.words.join().length,
    );
  const pairs = seen.experiments.flatMap(([{ kind, puzzle, expected }, given]) =>
    kind.startsWith("pair") ? { puzzle, expected, given } : [],
  );
  const packed = (["plain", "repeats", "empty"] as const).map((call) => ({
    puzzle: puzzleOf(seen.cases, call),
    expected: expectedOf(seen.cases, call),
    given: seen.fresh[call] ?? [],
  }));
  return [...alone, ...pairs, ...packed].flatMap((call) => {
    const listed = new Set(call.puzzle.words);
    const texts = wordsOf(call.given).filter((text) => !listed.has(text));
    return texts.length > 0 ? { ...call, texts } : [];
  });
}

export function misspellings(facts: Facts): SearchBug[] {
  const all = straysIn(facts);
  if (all.length === 0 || facts.wrongSlots) return [];
  // In a large lexicon any string looks like a misspelling of some word, so small lexicons are better evidence.
  const small = all.filter(({ puzzle }) => puzzle.words.length <= 2 && puzzle.words.length > 0);
  const strays = small.length > 0 ? small : all.slice(0, 1);
  const fitsAll = (fits: Fits): boolean =>
    strays.every(({ puzzle, texts }) =>
      texts.slice(0, 50).every((text) => puzzle.words.some((word) => fits(text, word))),
    );
  const [id, text] = MISSPELLINGS.find(([, , fits]) => fitsAll(fits)) ?? [
    "not-words",
    "It gives strings that are not in the lexicon.",
  ];
  const { puzzle, expected, given } =
    strays.find(({ expected }) => expected.length === 1 && expected[0].length > 2) ?? strays[0];
  const trap = id === "not-strings" ? generatorTrap(facts) : undefined;
  const hasNoWord = facts.isByWalk || facts.found.length === 0;
  const wrong: BugText = {
    id,
    text: trap ? `${text} ${trap.text}` : text,
    location: trap?.location,
    rules: hasNoWord ? ["finds-words"] : ["whole-words"],
    addsWords: true,
    isErratic: id === "leftover-letters" || id === "not-words",
  };
  return [facts.bugOn({ puzzles: [puzzle], expected }, given, wrong)];
}

function generatorTrap(facts: Facts): { text: string; location: Location } | undefined {
  return GENERATOR_TRAPS.flatMap(([trap, text]) => facts.traps(trap).map((location) => ({ text, location })))[0];
}

/** For a search that answers, but finds no ordinary word of three or four letters. */
export function noWords(facts: Facts): SearchBug[] {
  const { cases, pace, fresh } = facts.seen;
  const findsSome = !facts.isByWalk && facts.that("found", "path").length > 0;
  if (findsSome || facts.breaks("finds-words") || !Array.isArray(fresh.plain)) return [];
  const puzzle = plainest(cases.letters.plain);
  const [puzzles, expected, given] =
    pace.kind === "quick"
      ? [[puzzle], puzzle.words.slice(0, 1), pace.given]
      : [[cases.packed.plain], expectedOf(cases, "plain"), fresh.plain];
  const most = facts.isByWalk ? 0 : Math.max(0, facts.lengths.most);
  const hides = facts.isByWalk ? undefined : ({ path }: { path: number[] }): boolean => path.length > most;
  // One that finds only longer words has a minimum length, which is named elsewhere.
  if (most > 2 && facts.that("found", "shorter").length === 0) return [];
  const rules: BugText["rules"] = most > 0 ? ["long-words"] : ["finds-words"];
  return [facts.bugOn({ puzzles, expected }, given, { ...whyNoWords(facts, most), rules, hides })];
}

function whyNoWords(facts: Facts, most: number): Pick<BugText, "id" | "text" | "location"> {
  const { watched, alone, cases } = facts.seen;
  if ([...alone].some(([it, given]) => it.kind === "shorter" && facts.has(given, it.word))) {
    const text =
      "A word is found only if a longer word starts with it: the search gives up at the end of a branch before it records the word there.";
    return { id: "misses-leaves", text };
  }
  const result = [
    "No word is found.",
    "Only words of one letter are found.",
    "No word longer than two letters is found.",
  ][Math.min(most, 2)];
  const says = (id: string, reason = "", location?: Location): ReturnType<typeof whyNoWords> => ({
    id,
    text: `${result} ${reason}`.trim(),
    location,
  });
  const trap = generatorTrap(facts);
  if (trap) return says("generator-dropped", trap.text, trap.location);
  if (!watched || watched instanceof Mistake) return says("no-words");
  if (facts.wrongSlots) return says("wrong-slots", facts.wrongSlots);
  const [word] = plainest(cases.letters.plain).words;
  const depth = Math.max(0, ...watched.used.filter((it) => word.startsWith(it)).map(({ length }) => length));
  if (depth === word.length)
    return says(
      "words-not-given",
      "The search does get to the end of a longer word in the lexicon, but that word is not in its result.",
    );
  const location = cases.minimumLength > 1 ? facts.trap("exit-if-short") : undefined;
  if (location && depth < cases.minimumLength)
    return says(
      "stops-if-short",
      "The search stops at a path that is too short to be a word, so it never gets to a longer one. Leave out the word, and go on.",
      location,
    );
  if (depth === 0) return says("no-first-step", "The search never gets past the root of the lexicon.");
  return depth === 1
    ? says("no-second-step", "The search gets to a word's first letter in the lexicon, but never to its second.")
    : says("no-words");
}
