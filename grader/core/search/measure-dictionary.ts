// What only Part 3 has: a dictionary's sides, and a word to check.
import type { Moves } from "./measure-moves.ts";
import { middleWalk } from "./measure-words.ts";
import { adds, misses, type Observer, type SearchFinding } from "./observer.ts";
import type { Puzzle } from "./searchers.ts";
import { spelling } from "./squares.ts";

/** A dictionary of one word has no sides. Here letters that the board lacks stand before or behind the one that is needed. */
export async function sides(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  if (observer.search.searcher.lexicon !== "dictionary") return [];
  const word = spelling(middleWalk(moves));
  const own = observer.puzzle([word]);
  const missedWith = async (before: string, behind = ""): Promise<Puzzle | undefined> => {
    const puzzles = [0, 1].map((depth) => {
      const others = (letters: string): string[] => [...letters].map((letter) => word.slice(0, depth) + letter);
      return { ...own, words: [...others(behind), ...own.words, ...others(before)], isUnsorted: true };
    });
    const given = await observer.given(puzzles);
    return puzzles.find((_, index) => !given[index].includes(word));
  };
  const [earlier, later] = [await missedWith("a", "y"), await missedWith("z", "y")];
  const fails = (says: string, example: Puzzle): SearchFinding[] => [misses(["sides"], says, example)];
  const first = await missedWith("", "y");
  if (first) return fails("A letter is missed when another stands after it along the sides.", first);
  if (earlier && later)
    return fails("A letter is found only when it is the first along the sides: side is not followed to it.", earlier);
  const ordered = earlier ?? later;
  if (ordered)
    return fails(
      "It works only when the sides are in alphabetical order, or its reverse, and they are in no order.",
      ordered,
    );
  const far = await missedWith("wxz", "y");
  if (far)
    return fails("A letter that is several steps along the sides is not found: side is not followed to its end.", far);
  const last = await missedWith("a");
  return last ? fails("A letter is missed when it is the last of several along the sides.", last) : [];
}

export async function givenWord(observer: Observer, moves: Moves, known: SearchFinding[]): Promise<SearchFinding[]> {
  const { takesWord, mayReuse } = observer.search.searcher;
  if (!takesWord) return [];
  const path = middleWalk(moves);
  const [word, start] = [spelling(path), spelling(path.slice(0, -1))];
  const other = spelling(moves.walks.find(([first]) => !path.includes(first)) ?? moves.walks[0]);
  const twice = [
    [path[0], path[1], path[0]],
    [...path, path[path.length - 2]],
  ].map((it) => spelling(it));
  const findings: SearchFinding[] = [];
  /** What comes out for the given word, less whatever is wrong without one too. */
  const ask = async (words: string[], given: string): Promise<{ puzzle: Puzzle; free: string[]; out: string[] }> => {
    const puzzle = { ...observer.puzzle(words), word: given };
    const [free, out] = await observer.given([observer.puzzle(words), puzzle]);
    return { puzzle, free, out };
  };

  const alone = await ask([word], word);
  if (!alone.out.includes(word)) {
    return [misses(["given-yes"], "A word that it generates is not yielded when that word is given.", alone.puzzle)];
  }
  const [among, withStart, withLonger] = [
    await ask([word, other], word),
    await ask([start, word], word),
    await ask([start, word], start),
  ];
  if (among.out.includes(other) && other !== word) {
    return [adds(["given-yes", "given-no"], "Given a word, it yields other words too.", among.puzzle)];
  }
  if (withStart.out.includes(start)) {
    findings.push(
      adds(["given-yes"], "Given a word, it also yields the shorter words that it starts with.", withStart.puzzle),
    );
  } else if (withStart.free.includes(word) && !withStart.out.includes(word)) {
    findings.push(
      misses(["given-yes"], "A given word is not yielded when it starts with a shorter word.", withStart.puzzle),
    );
  }
  if (withLonger.out.includes(word))
    findings.push(
      adds(["given-yes"], "Given a word, it also yields longer words that start with it.", withLonger.puzzle),
    );

  const refusals: [string[], string, string][] = [
    [[word], start, "A given word is yielded though it is only the start of a word in the dictionary."],
    [[other], word, "A given word is yielded without being in the dictionary."],
    [[`${start}x`], `${start}x`, "A given word is yielded without being on the board."],
  ];
  if (!mayReuse && !known.some(({ rules }) => rules.includes("no-reuse"))) {
    for (const again of twice)
      refusals.push([[again], again, "A given word is yielded though its path uses a square twice."]);
  }
  const wrong: SearchFinding[] = [];
  for (const [words, given, says] of refusals) {
    const { puzzle, free, out } = await ask(words, given);
    if (out.includes(given) && !free.includes(given)) wrong.push(adds(["given-no"], says, puzzle));
  }
  const empty = await ask([word], "");
  const says = empty.out.includes(word)
    ? 'The word "" is taken for no word given. Compare it with undefined.'
    : 'Given "", it yields something, though the empty string is never on a board.';
  return [...findings, ...wrong.slice(-1), ...(empty.out.length > 0 ? [adds(["given-no"], says, empty.puzzle)] : [])];
}
