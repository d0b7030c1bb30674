// The rules about words, each judged on paths that the search is known to take.
import { expectedOf } from "../observe.ts";
import { wordsOf } from "../search.ts";
import { endsInDeadEnd } from "../squares.ts";
import type { BugText, Facts, SearchBug, Sighting, Trail } from "./facts.ts";

const first = (facts: Facts, [sighting]: Sighting[], text: BugText): SearchBug[] =>
  sighting ? [facts.bugIn(sighting, text)] : [];

export function minimumLength(facts: Facts): SearchBug[] {
  const { least } = facts.lengths;
  const minimum = facts.seen.cases.minimumLength;
  const rule = minimum > 1 ? `A word of ${minimum} letters is long enough.` : "There is no minimum length.";
  const missed = facts
    .that("missed", "short", "path")
    .filter((it) => it.word.length < least && facts.canFollow(it.path));
  const text = `No word ${least === 2 ? "of one letter" : `shorter than ${least} letters`} is found. ${rule}`;
  const hides = ({ path }: Trail): boolean => path.length < least;
  return facts.found.length === 0
    ? []
    : first(facts, missed.slice(-1), { id: "minimum-length", text, rules: ["short-words"], hides });
}

/** For a course that sets a minimum length. */
export function aroundTheMinimum(facts: Facts): SearchBug[] {
  const minimum = facts.seen.cases.minimumLength;
  if (facts.isByWalk || facts.breaks("short-words")) return [];
  const rules: BugText["rules"] = ["short-words"];
  const given = facts.wronglyFound("too-short").sort((a, b) => b.word.length - a.word.length);
  const text = `It gives words that are too short. A word needs at least ${minimum} letters.`;
  const lost = facts.breaks("qu", "plain-q") ? [] : facts.lost("short").filter(({ board }) => board === "q");
  const squares = `A word of ${minimum} letters with QU in it is missed. Count letters, not squares: QU is two.`;
  const hides = ({ path }: Trail): boolean => path.length < minimum;
  return [
    ...first(facts, given, { id: "too-short", text, rules }),
    ...first(facts, lost, { id: "counts-squares", text: squares, rules, hides }),
  ];
}

export function deadEnds(facts: Facts): SearchBug[] {
  const text =
    "A word is missed when its last square has no free neighbour. Test for a word as soon as its last letter is taken.";
  return first(facts, facts.lost("dead-end"), {
    id: "dead-ends",
    text,
    rules: ["dead-ends"],
    hides: ({ path }) => endsInDeadEnd(path),
  });
}

export function maximumLength(facts: Facts): SearchBug[] {
  const found = facts.sightings.filter(({ state, isWanted }) => state === "found" && isWanted);
  const most = Math.max(...found.map(({ word }) => word.length));
  const lost = facts.lost("long").filter((it) => it.board === "plain" || !facts.breaks("qu", "plain-q"));
  const [shown] = lost.sort((a, b) => a.word.length - b.word.length);
  if (!shown) return [];
  const { length } = shown.word;
  const [id, text] =
    length > most
      ? [
          "maximum-length",
          `A word of ${most} letters is found, but one of ${length} is missed. There is no limit on length.`,
        ]
      : [
          "lost-long-path",
          `A word of ${length} letters is missed, though the search takes each of its steps in other words.`,
        ];
  return [facts.bugIn(shown, { id, text, rules: ["long-words"], hides: ({ word }) => word.length >= length })];
}

export function wordsInWords(facts: Facts): SearchBug[] {
  const rules: BugText["rules"] = ["longer-words"];
  const lost = facts.lost("longer");
  const plain = lost.filter(({ board }) => board === "plain");
  const stops = first(facts, plain, {
    id: "stops-at-word",
    text: "The search stops at a word, and misses the longer ones that start with it.",
    rules,
  });
  const text =
    "A word is missed when it starts with a shorter word that has a second path on the board: the search stops at a word that it has found before.";
  const again = facts.breaks("repeated-letters") ? [] : first(facts, lost, { id: "stops-at-known-word", text, rules });
  const hidden = "A word is missed when a longer word starts with it. A node can end a word and still have children.";
  return [
    ...(stops.length > 0 ? stops : again),
    ...first(facts, facts.lost("shorter"), { id: "only-leaves", text: hidden, rules }),
  ];
}

export function endsOfAlphabet(facts: Facts): SearchBug[] {
  const tried = ["decoy", "twice", "two-paths"] as const;
  const found = facts.that("found", ...tried);
  return [
    ["a", "its slot is 0"],
    ["z", "its slot is 25, the last"],
  ].flatMap(([letter, slot]) => {
    const hides = ({ word }: Trail): boolean => word.includes(letter);
    if (found.length === 0 || found.some(hides)) return [];
    const text = `A word with the letter ${letter} is missed: ${slot}.`;
    return first(facts, facts.lost(...tried).filter(hides), {
      id: `letter-${letter}`,
      text,
      rules: ["letters"],
      hides,
    });
  });
}

const hasLetterTwice = ({ word }: Trail): boolean => /(.).*\1/.test(word);

export function repeatedLetters(facts: Facts): SearchBug[] {
  const rules: BugText["rules"] = ["repeated-letters"];
  const decoy =
    "A word is missed when its letters are also on other squares: not every square with a letter gets a full try.";
  const twice =
    "A word is missed when two of its squares show the same letter: squares are told apart by their letters.";
  const stitched = "It gives a word whose letters touch two by two, in different places, though no one path spells it.";
  const lost = [
    ...first(
      facts,
      facts.lost("decoy", "two-paths").filter((it) => !hasLetterTwice(it)),
      { id: "letter-elsewhere", text: decoy, rules, isErratic: true },
    ),
    ...first(facts, facts.lost("twice"), {
      id: "letter-twice",
      text: twice,
      rules,
      hides: hasLetterTwice,
    }),
  ];
  const isJumping = facts.breaks("neighbours", "finds-words");
  return [
    ...lost.slice(0, 1),
    ...first(facts, isJumping ? [] : facts.wronglyFound("stitched"), {
      id: "stitched",
      text: stitched,
      rules,
      addsWords: true,
    }),
  ];
}

export function repeats(facts: Facts): SearchBug[] {
  const { alone, fresh, cases } = facts.seen;
  const calls = [
    ...[...alone]
      .filter(([it]) => it.isWanted)
      .map(([it, given]) => ({ puzzle: it.alone, expected: it.alone.words.filter(Boolean), given })),
    ...(["repeats", "plain"] as const).map((name) => ({
      puzzle: cases.packed[name],
      expected: expectedOf(cases, name),
      given: fresh[name],
    })),
  ];
  for (const { puzzle, expected, given } of calls) {
    const listed = new Set(expected);
    const words = wordsOf(given).filter((word) => listed.has(word));
    if (new Set(words).size === words.length) continue;
    const text = "A word is given more than once. Collect the words in one set.";
    return [
      facts.bugOn({ puzzles: [puzzle], expected, demands: "once-each" }, given, {
        id: "duplicates",
        text,
        rules: ["once-each"],
      }),
    ];
  }
  return [];
}

export function emptyString(facts: Facts): SearchBug[] {
  const { fresh, cases } = facts.seen;
  const text = "The empty string is given as a word. A word takes at least one square.";
  const beside = facts.sightings.filter((it) => it.kind === "beside-empty" && facts.has(it.given, ""));
  const packed = { ...facts.that("found", "beside-q")[0], puzzle: cases.packed.q, given: fresh.q };
  const giving = beside.length > 0 ? beside : facts.has(fresh.q, "") && packed.word ? [packed] : [];
  const isNamed = facts.bugs.some(({ id }) => id === "search.gives-empty-string" || id === "search.prefixes");
  const lost = facts.that("found", "beside-q").length > 0 && !facts.breaks("qu") ? facts.lost("beside-empty") : [];
  const ends =
    "With the empty string in the lexicon, other words are missed. It is never on a board, and ends no search.";
  return [
    ...first(facts, isNamed ? [] : giving, { id: "empty-string", text, rules: ["empty"] }),
    ...first(facts, lost, { id: "stops-at-empty-string", text: ends, rules: ["empty"] }),
  ];
}
