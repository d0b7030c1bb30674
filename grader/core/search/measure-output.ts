// What a search gives that is no word of its lexicon, and why one gives no word at all.
import { generatorTrap, trapsIn } from "../measure/traps.ts";
import { orNothing } from "../run/mistake.ts";
import type { Observer, SearchFinding } from "./observer.ts";
import { DISTINCT_LETTERS, extensions, spelling } from "./squares.ts";

/** How a string that was given stands to a word of the lexicon. The first that fits them all is the one. */
const MISSPELLINGS: [string, (given: string, word: string) => boolean][] = [
  ["It gives things that are not strings.", (given) => /^\(\w+\)$/.test(given)],
  ["It gives the empty string, which is not in the lexicon.", (given) => given === ""],
  ["It gives words in capitals. Give them as the lexicon has them.", (given, word) => given.toLowerCase() === word],
  [
    "It gives words backwards: each letter belongs at the end.",
    (given, word) => [...given].reverse().join("") === word,
  ],
  ["It gives only the last letter of each word.", (given, word) => given === word.at(-1)],
  ["It gives words without their first letter.", (given, word) => given === word.slice(1)],
  ["It gives words with their first letter twice.", (given, word) => given === word[0] + word],
  ["It gives words with their last letter twice.", (given, word) => given === word + word.at(-1)],
  [
    "It gives words with commas between their letters: join needs an empty string.",
    (given, word) => given === [...word].join(),
  ],
  [
    "It gives the start of a word as a word. Ask the node whether a word ends there.",
    (given, word) => word.startsWith(given),
  ],
  [
    "It gives the letters of a word one by one: yield* takes a string apart.",
    (given, word) => given.length === 1 && word.includes(given),
  ],
  [
    "It gives a word with one more letter after it: the wrong node is asked whether a word ends.",
    (given, word) => given.slice(0, -1) === word,
  ],
  [
    "It gives strings that are not in the lexicon: letters of paths that it has left stay in the word.",
    (given, word) => given.length > word.length && new RegExp([...word].join(".*")).test(given),
  ],
];

export function misspellings(observer: Observer, isEverRight: boolean): SearchFinding[] {
  const wrong = observer.log.flatMap(({ puzzle, given }) =>
    // Q squares and given words have measurements of their own.
    puzzle.word !== undefined || puzzle.board.join("").includes("q")
      ? []
      : (given ?? []).flatMap((text) => (puzzle.words.includes(text) ? [] : { puzzle, text, given })),
  );
  if (wrong.length === 0) return [];
  const fitsAll = (fits: (given: string, word: string) => boolean): boolean =>
    wrong.every(({ puzzle, text }) => puzzle.words.some((word) => fits(text, word)));
  const isLastLost = !isEverRight && fitsAll((given, word) => given === word.slice(0, -1));
  const says = isLastLost
    ? "It gives each word without its last letter: add the square's letter before recording the word."
    : (MISSPELLINGS.find(([, fits]) => fitsAll(fits))?.[0] ?? "It gives strings that are not in the lexicon.");
  const { code, searcher } = observer.search;
  const trap = wrong.some(({ text }) => text === "(object)") ? generatorTrap(code.work, searcher.file) : undefined;
  const { puzzle } = wrong.find(({ text }) => text.length > 1) ?? wrong[0];
  return [{ rules: [isEverRight ? "whole-words" : "basics"], says, example: [puzzle], effect: "both", ...trap }];
}

/** For a search that finds no word of two squares or more. */
export async function whyNoWords(observer: Observer): Promise<SearchFinding[]> {
  const { code, searcher } = observer.search;
  const puzzle = observer.puzzle([spelling([5, 6, 10])]);
  const finding = (says: string, more: Partial<SearchFinding> = {}): SearchFinding[] => [
    { rules: ["basics"], says, example: [puzzle], effect: "both", ...more },
  ];
  if (observer.log.every(({ given }) => given === null)) {
    return finding("The result is not a collection of words that for…of can go through to its end.");
  }
  const seen = observer.isSlow ? undefined : await observer.search.watch(puzzle).catch(orNothing);
  const slots = searcher.lexicon === "trie" && seen ? wrongSlots(seen.slots) : undefined;
  if (slots) return finding(slots);
  // Some wrong words come only where the lexicon goes on.
  const goingOn = [
    ...extensions([], 1).map((path) => spelling(path)),
    ...extensions([], 2).map((path) => `${spelling(path)}x`),
  ];
  const [dense] = await observer.given([observer.puzzle(goingOn)], false);
  if (dense.length > 0 && dense.every((text) => text.length === 2)) {
    return finding(
      "It gives each word with one more letter after it: the node before the step is asked whether a word ends.",
      { example: [observer.puzzle(goingOn)] },
    );
  }
  const misspelt = misspellings(observer, false);
  if (misspelt.length > 0) return misspelt;

  if (searcher.lexicon === "dictionary") {
    const [word] = puzzle.words;
    const others = [...word].map((_, length) => `${word.slice(0, length)}z`);
    const orders = { last: [...others, word], first: [word, ...others] };
    for (const [place, words] of Object.entries(orders)) {
      const [given] = await observer.given([{ ...puzzle, words, isUnsorted: true }]);
      if (given.includes(word)) return finding(`A letter is never found when it is the ${place} along the sides.`);
    }
  }
  const hasSingles = observer.log.some(
    ({ puzzle, given }) => puzzle.words[0]?.length === 1 && given?.includes(puzzle.words[0]),
  );
  const result = hasSingles
    ? "Only words of one letter are found."
    : "No word is found, even as the only one in the lexicon.";
  const trap = generatorTrap(code.work, searcher.file);
  if (trap) return finding(`${result} ${trap.says}`, { location: trap.location });
  if (!seen) return finding(result);
  const depth = Math.max(0, ...seen.reached.map(({ length }) => length));
  if (depth === 3)
    return finding(`${result} The search does reach the ends of longer words, but they do not get into its result.`);
  const [forIn] = trapsIn(code.work, searcher.file, "for-in");
  if (forIn)
    return finding(`${result} for…in gives an array's indices, as strings; for…of gives its items.`, {
      location: forIn,
    });
  if (depth === 0) return finding(`${result} The search never gets to a first letter in the lexicon.`);
  const isOpened = seen.opened.some((prefix) => prefix !== "");
  return finding(
    isOpened
      ? `${result} The search goes down from a first letter, but never matches the letter of a neighbour there.`
      : `${result} The search never goes down from a first letter's node: it takes no step, or passes on the wrong node.`,
  );
}

function wrongSlots(slots: (number | null)[]): string | undefined {
  const right = [...DISTINCT_LETTERS].map((letter) => letter.charCodeAt(0) - 97);
  if (
    slots.length === 0 ||
    slots.some((slot) => right.includes(slot as number) && slots.includes(right[0]) && slots.includes(right[15]))
  )
    return undefined;
  if (!slots.every(Number.isInteger))
    return "getChild is given something that is not a letter's number, from a = 0 to z = 25.";
  const shift = Number(slots[0]) - right[0];
  const isShifted =
    shift !== 0 &&
    Math.abs(shift) < 200 &&
    slots.length > 1 &&
    slots.every((slot) => right.includes(Number(slot) - shift));
  return isShifted
    ? `getChild is given numbers that are ${Math.abs(shift)} too ${shift > 0 ? "high" : "low"}: a is 0 and z is 25.`
    : undefined;
}
