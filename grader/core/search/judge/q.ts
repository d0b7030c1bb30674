import { expectedOf } from "../observe.ts";
import { wordsOf } from "../search.ts";
import type { BugText, Facts, SearchBug, Sighting, Trail } from "./facts.ts";

const hides = ({ word }: Trail): boolean => word.includes("q");

export function qSquares(facts: Facts): SearchBug[] {
  const bug = facts.searcher.isQu ? withQu(facts) : withPlainQ(facts);
  return bug ? [facts.bugIn(bug.shown, { hides, isErratic: bug.shown.kind === "beside-q", ...bug.text })] : [];
}

type Found = { shown: Sighting; text: BugText } | undefined;

const found = (shown: Sighting | undefined, id: string, rules: BugText["rules"], text: string): Found =>
  shown && { shown, text: { id, rules, text } };

function withPlainQ(facts: Facts): Found {
  return (
    found(
      facts.wronglyFound("qu")[0],
      "qu-in-part-3",
      ["plain-q"],
      "A Q square is read as QU. In Part 3, q is only q.",
    ) ??
    found(
      facts.lost("plain-q")[0],
      "plain-q-missed",
      ["plain-q"],
      "A word with a plain Q is missed. In Part 3, q is only q.",
    )
  );
}

/** Says where in a word the Q must be for it to go wrong, if there is such a place. */
function where(wrong: Sighting[], right: Sighting[]): string {
  const places: [string, (word: string) => boolean][] = [
    [" at the start of a word", (word) => word.startsWith("q")],
    [" after the start of a word", (word) => word.lastIndexOf("q") > 0],
    [" at the end of a word", (word) => /qu?$/.test(word)],
    [" when a word has two", (word) => /q.*q/.test(word)],
  ];
  const [place = " in some places"] =
    places.find(([, fits]) => wrong.every(({ word }) => fits(word)) && !right.some(({ word }) => fits(word))) ?? [];
  return right.length === 0 ? "" : place;
}

function withQu(facts: Facts): Found {
  const [lost, right] = [facts.lost("qu"), facts.that("found", "qu")];
  const plain =
    facts.breaks("finds-words") && !facts.isByWalk
      ? []
      : facts.wronglyFound("plain-q").filter(({ word }) => !word.endsWith("q"));
  const isEitherWay = plain.some(({ path }) => right.some((it) => String(it.path) === String(path)));
  const square = `A Q square${where(lost, right)}`;
  const isSpelt = (it: Sighting, spelling: string): boolean =>
    facts.has(it.given, spelling) && !it.puzzle.words.includes(spelling);
  const dropsU = lost.find((it) =>
    [it.word.replaceAll("qu", "q"), it.word.replace(/qu$/, "q")].some((word) => word !== it.word && isSpelt(it, word)),
  );
  const addsU = facts.that("missed", "plain-q").find((it) => isSpelt(it, it.word.replaceAll("q", "qu")));
  return (
    found(
      facts.lost("beside-q")[0],
      "q-disturbs-board",
      ["qu"],
      "On a board with a Q, a word with no Q in it is missed. QU is one square, which adds two letters.",
    ) ??
    (facts.breaks("whole-words") && plain.length === 0 && lost.length === 0
      ? undefined
      : found(
          addsU,
          "u-not-looked-up",
          lost.length > 0 ? ["qu"] : ["plain-q"],
          "A Q square adds QU to the word, but takes only the Q step in the trie.",
        )) ??
    found(
      dropsU,
      "u-not-written",
      ["qu"],
      `${square} takes two steps in the trie, but adds only Q to the word, without its U.`,
    ) ??
    found(
      plain.length > 0 && !isEitherWay ? lost[0] : undefined,
      "no-qu",
      ["qu", "plain-q"],
      facts.isByWalk
        ? `${square} takes only the Q step in the trie, and not the U.`
        : `${square} is read as a plain Q, without its U.`,
    ) ??
    found(
      isEitherWay ? undefined : lost[0],
      "qu-missed",
      ["qu"],
      `The search misses words with a Q square${where(lost, right)}. A Q square spells QU.`,
    ) ??
    found(
      plain[0],
      "u-optional",
      ["plain-q"],
      "A Q square can also be read as a plain Q, without its U. It always spells QU.",
    )
  );
}

/** A Q square is two letters going in, and must be two coming out. That shows only among other words. */
export function leavingQ(facts: Facts): SearchBug[] {
  const { fresh, cases } = facts.seen;
  if (
    facts.isByWalk ||
    !Array.isArray(fresh.q) ||
    facts.breaks("qu", "plain-q", "backtracking", "whole-words", "finds-words", "sides", "empty")
  )
    return [];
  const lost = facts
    .that("found", "qu", "beside-q")
    .filter((it) => it.isWanted && it.isPacked && !facts.has(fresh.q, it.word));
  const listed = new Set(cases.packed.q.words);
  if (lost.length === 0 && wordsOf(fresh.q).every((word) => listed.has(word))) return [];
  const text =
    "On a board with a Q, words are lost or misspelt once the search has backed out of a path. A Q square added two letters.";
  const calls = { puzzles: [cases.packed.q], expected: expectedOf(cases, "q") };
  return [
    facts.bugOn(
      calls,
      fresh.q,
      { id: "leaving-q", text, rules: [facts.searcher.isQu ? "qu" : "plain-q"], hides },
      lost[0],
    ),
  ];
}
