// Words that are found alone and lost among others.
import { wordsOf } from "../search.ts";
import type { Facts, SearchBug } from "./facts.ts";

const STAYS_MARKED =
  "A word is lost once another path has used one of its squares: a square stays marked after the search backs out.";

const PAIRS = [
  [
    "pair-apart",
    "stops-early",
    "Of two words on different squares, each found alone, one is lost when both are in the lexicon.",
  ],
  ["pair-crossing", "stays-marked", STAYS_MARKED],
  [
    "pair-forked",
    "one-branch",
    "Of two words that start on the same square, each found alone, only one is found when both are in the lexicon.",
  ],
  ["pair-reordered", "stays-marked", STAYS_MARKED],
] as const;

/** Words that are each found alone must be found together. */
export function interference(facts: Facts): SearchBug[] {
  const { fresh, cases, experiments } = facts.seen;
  const lost = facts.found.filter((it) => it.kind === "path" && it.isPacked && !facts.has(fresh.plain, it.word));
  if (facts.isByWalk || lost.length === 0 || !Array.isArray(fresh.plain) || facts.breaks("sides", "backtracking"))
    return [];
  // A word that comes out misspelt looks like one that was missed.
  if (facts.bugs.some(({ isErratic }) => isErratic)) return [];
  for (const [kind, id, text] of PAIRS) {
    const tried = experiments.filter(([it]) => it.kind === kind);
    const losing = tried.filter(
      ([{ expected }, given]) => Array.isArray(given) && expected.some((word) => !given.includes(word)),
    );
    if (losing.length <= tried.length / 4) continue;
    const [[{ puzzle, expected, paths }, given]] = losing;
    const at = expected.findIndex((word) => !wordsOf(given).includes(word));
    return [
      facts.bugOn(
        { puzzles: [puzzle], expected },
        given,
        { id, text, rules: ["backtracking"], isErratic: true },
        { word: expected[at], path: paths[at] },
      ),
    ];
  }
  const text =
    "A word that is found alone is missed when there are hundreds of others on the board: the search stops early or drops words.";
  return [
    facts.bugIn(
      { ...lost[0], puzzle: cases.packed.plain, given: fresh.plain },
      { id: "drops-words", text, rules: ["backtracking"], isErratic: true },
    ),
  ];
}
