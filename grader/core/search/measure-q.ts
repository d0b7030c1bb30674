import type { Moves } from "./measure-moves.ts";
import { middleWalk } from "./measure-words.ts";
import { adds, misses, type Observer, type SearchFinding, type SearchRule } from "./observer.ts";
import type { Puzzle } from "./searchers.ts";
import { lettersWith, spelling } from "./squares.ts";

interface Place extends Record<"findsQu" | "findsPlain" | "dropsU" | "addsU" | "misspells", boolean> {
  withQu: Puzzle;
  withPlain: Puzzle;
}

/** By which of a word's three squares go wrong. */
const WHERE: Record<string, string> = {
  "111": "",
  "100": " at the start of a word",
  "011": " after the start of a word",
  "001": " at the end of a word",
  "110": " before the end of a word",
};

/** Puts a Q on each square of a known path in turn, and offers each spelling by itself. */
export async function qSquares(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  const path = middleWalk(moves);
  const shifting = await shiftAfterQ(observer, moves);
  if (shifting) return [shifting];
  const places: Place[] = [];
  for (const square of path) {
    const letters = lettersWith({ [square]: "q" });
    const plain = spelling(path, letters);
    const qu = plain.replace("q", "qu");
    const [withQu, withPlain] = [qu, plain].map((word) => observer.puzzle([word], letters));
    const [forQu, forPlain] = await observer.given([withQu, withPlain]);
    places.push({
      withQu,
      withPlain,
      findsQu: forQu.includes(qu),
      findsPlain: forPlain.includes(plain),
      dropsU: forQu.includes(plain),
      addsU: forPlain.includes(qu),
      misspells: forQu.some((text) => text.includes("q") && !qu.startsWith(text)),
    });
  }
  const noQu = places.filter(({ findsQu }) => !findsQu);
  const plain = places.find(({ findsPlain }) => findsPlain);
  const only = (isSo: (place: Place) => boolean): string =>
    WHERE[places.map((place) => Number(isSo(place))).join("")] ?? " in some places of a word";

  if (!observer.search.searcher.isQu) {
    const qu = places.find(({ findsQu }) => findsQu);
    const lost = places.find(({ findsPlain }) => !findsPlain);
    if (!qu && !lost) return [];
    const says = qu
      ? "A Q square is read as QU. In Part 3, q is only q."
      : "A word with a plain Q is missed. In Part 3, q is only q.";
    return [{ rules: ["plain-q"], says, example: [qu?.withQu ?? (lost ?? places[0]).withPlain], effect: "both" }];
  }
  const halfDone = places.find(({ dropsU, addsU }) => dropsU || addsU);
  if (halfDone) {
    const says = halfDone.dropsU
      ? `A Q square${only(({ dropsU }) => dropsU)} takes two steps in the trie, but adds only Q to the word, without its U.`
      : "A Q square adds QU to the word, but takes only the Q step in the trie.";
    const example = [halfDone.dropsU ? halfDone.withQu : halfDone.withPlain];
    return [{ rules: noQu.length > 0 ? ["qu"] : ["plain-q"], says, example, effect: "both" }];
  }
  if (noQu.length === 0 && !plain) {
    const letters = lettersWith({ [path[0]]: "q", [path[1]]: "q" });
    const word = spelling(path, letters).replaceAll("q", "qu");
    const puzzle = observer.puzzle([word], letters);
    const isFound =
      (await observer.given([puzzle]))[0].includes(word) ||
      !(await observer.finds([path], letters.replaceAll("q", "w")))[0];
    return isFound ? [] : [misses(["qu"], "A word through two Q squares is missed. Every Q square spells QU.", puzzle)];
  }
  if (noQu.length > 0 && plain) {
    const says = `A Q square is read as a plain Q, without its U${only(({ findsQu }) => !findsQu)}.`;
    return [{ rules: ["qu", "plain-q"], says, example: [noQu[0].withQu], effect: "both" }];
  }
  if (noQu.length > 0 && noQu.every(({ misspells }) => misspells)) {
    const says = `A Q square${only(({ findsQu }) => !findsQu)} is followed in the trie, but adds other letters than QU to the word.`;
    return [{ rules: ["qu"], says, example: [noQu[0].withQu], effect: "both" }];
  }
  if (noQu.length > 0)
    return [
      misses(["qu"], `No word is found with the QU of a Q square${only(({ findsQu }) => !findsQu)}.`, noQu[0].withQu),
    ];
  return plain
    ? [
        adds(
          ["plain-q"],
          `A Q square${only(({ findsPlain }) => findsPlain)} can also be read as a plain Q, without its U. It always spells QU.`,
          plain.withPlain,
        ),
      ]
    : [];
}

/** With a Q on the first square, the end of the second row falls off it and starts the third. */
async function shiftAfterQ(observer: Observer, { canWalk }: Moves): Promise<SearchFinding | undefined> {
  const [letters, path] = [lettersWith({ 0: "q" }), [5, 6, 7]];
  if (!canWalk(path) || (await observer.finds([path], letters))[0]) return undefined;
  const shifted = spelling([8, 9, 10], letters.replace("q", "qu"));
  const [withQ, without] = await observer.given([observer.puzzle([shifted], letters), observer.puzzle([shifted])]);
  if (!withQ.includes(shifted) || without.includes(shifted)) return undefined;
  const says = "The U of a Q takes a square of its own, which moves all later letters along by one. QU is one square.";
  const rules: SearchRule[] = observer.search.searcher.isQu ? ["qu", "plain-q"] : ["plain-q"];
  return { rules, says, example: [observer.puzzleFor(path, letters)], effect: "both" };
}

/** A Q square is two letters going in, and must be two coming out. */
export async function leavingQ(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  if (!observer.search.searcher.isQu) return [];
  const square = middleWalk(moves)[1];
  const [puzzle, control] = ["q", "w"].map((letter) => {
    const letters = lettersWith({ [square]: letter });
    return observer.puzzle(
      moves.walks.map((path) => spelling(path, letters).replace("q", "qu")),
      letters,
    );
  });
  const given = await observer.given([puzzle, control]);
  const [withQ, without] = [puzzle, control].map(
    ({ words }, index) => words.filter((word) => given[index].includes(word)).length,
  );
  const says = "Words are lost or misspelt once the search has backed out of a Q square, which added two letters.";
  return withQ < without ? [{ rules: ["qu"], says, example: [puzzle], effect: "both" }] : [];
}
