// What the observations of a search amount to: which words came out, and so which steps it is known to take.
import { soleTrap, type Trap, trapsIn } from "../../judge/traps.ts";
import { type Bug, bugFrom } from "../../judge/verdict.ts";
import { type Location, Mistake } from "../../run/mistake.ts";
import type { Work } from "../../source/work.ts";
import type { CaseKind, WordCase } from "../cases.ts";
import { type SearchExample, searchEvidence } from "../example.ts";
import { plainest } from "../experiments.ts";
import { expectedOf, type SearchObservations } from "../observe.ts";
import type { Given } from "../search.ts";
import type { Puzzle, Searcher } from "../searchers.ts";
import { type Path, spread, stepsOf } from "../squares.ts";
import { givesMostlyNonWords, wrongSlotsIn } from "./chance.ts";

export const SEARCH_RULES = [
  ...["finds-words", "straight", "diagonals", "edges", "neighbours", "moves", "no-reuse", "comes-back"],
  ...["repeated-letters", "backtracking", "longer-words", "dead-ends", "whole-words", "once-each", "qu", "plain-q"],
  ...["short-words", "long-words", "letters", "empty", "fresh-calls", "pruning"],
  ...["sides", "given-yes", "given-no", "lazy", "independent"],
] as const;

export type SearchRule = (typeof SEARCH_RULES)[number];

/** A word, and the squares that spell it. */
export type Trail = Pick<WordCase, "word" | "path">;

export interface SearchBug extends Bug {
  /** The rules that it was seen to break. */
  rules: SearchRule[];
  /** Whether it would keep this word from being found. */
  hides?(trail: Trail): boolean;
  /** It makes the search give words that it should not. */
  addsWords?: boolean;
  /** Which words it loses depends on what else is on the board or in the lexicon, as when a square stays marked. */
  isErratic?: boolean;
}

export type BugText = Pick<SearchBug, "rules" | "text" | "hides" | "addsWords" | "isErratic"> & {
  id: string;
  location?: Location;
};

/** What came of one case, and the call that shows it. */
export interface Sighting extends WordCase {
  source: WordCase;
  state: "found" | "missed" | "failed" | "untried";
  puzzle: Puzzle;
  given?: Given;
}

export const stepKey = ([from, to]: Path): number => from * 16 + to;
export const stepOfKey = (key: number): Path => [key >> 4, key & 15];

export class Facts {
  readonly searcher: Searcher;
  readonly sightings: Sighting[];
  /** No word comes out, so a word counts as found if the search gets to its node in the lexicon. */
  readonly isByWalk: boolean;
  /** What is wrong with the numbers that it gives to `getChild`, if that is why it finds nothing. */
  readonly wrongSlots: string | undefined;
  /** The legal paths of the plain board whose words were found. */
  readonly found: Sighting[];
  readonly starts: Set<number>;
  readonly taken: Set<number>;
  /** The fewest letters and the most squares of a word that was found. */
  readonly lengths: { least: number; most: number };
  /** Those that were named so far. Each finder sees the ones before it. */
  readonly bugs: SearchBug[] = [];
  readonly #lists = new Map<string, Sighting[]>();
  readonly #sets = new Map<unknown, Set<string>>();

  constructor(
    readonly seen: SearchObservations,
    private readonly work: Work,
  ) {
    this.searcher = seen.searcher;
    const isWalked = (kind: CaseKind, isSo: boolean): boolean =>
      seen.cases.all.some((it) => it.kind === kind && it.isPacked && this.has(seen.walked.plain, it.word) === isSo);
    this.wrongSlots = wrongSlotsIn(seen);
    this.isByWalk = !this.wrongSlots && isWalked("path", true) && isWalked("jump", false);
    const isByChance = Boolean(this.wrongSlots) || givesMostlyNonWords(seen);
    this.sightings = seen.cases.all.map((it) => (this.isByWalk ? this.#walked(it) : this.#sighted(it, isByChance)));
    const found = this.sightings.filter(({ state, isWanted }) => state === "found" && isWanted);
    this.found = found.filter(({ board }) => board === "plain");
    this.starts = new Set(this.found.map(({ path }) => path[0]));
    this.taken = new Set(this.found.flatMap(({ path }) => stepsOf(path).map(stepKey)));
    this.lengths = {
      least: Math.min(...found.map(({ word }) => word.length)),
      most: Math.max(...found.map(({ path }) => path.length)),
    };
  }

  has(given: Given | undefined, word: string): boolean {
    if (!Array.isArray(given)) return false;
    if (!this.#sets.has(given)) this.#sets.set(given, new Set(given));
    return this.#sets.get(given)?.has(word) === true;
  }

  /** The cases of these kinds that ended this way. */
  that(state: Sighting["state"], ...kinds: CaseKind[]): Sighting[] {
    const key = `${state} ${kinds}`;
    if (!this.#lists.has(key))
      this.#lists.set(
        key,
        this.sightings.filter((it) => it.state === state && kinds.includes(it.kind)),
      );
    return [...(this.#lists.get(key) ?? [])];
  }

  /** Whether the search was seen to start there and to take each of those steps. */
  canFollow(path: Path): boolean {
    return this.starts.has(path[0]) && path.every((to, at) => at === 0 || this.taken.has(path[at - 1] * 16 + to));
  }

  isLengthSeen(path: Path): boolean {
    return path.length >= this.lengths.least && path.length <= this.lengths.most;
  }

  bugsHiding(trail: Trail): SearchBug[] {
    return this.bugs.filter((bug) => bug.hides?.(trail));
  }

  /** Whether nothing but the case's own rule can decide it. Of an illegal step, only the way up to it need be known. */
  isUntouched({ kind, path, word }: Pick<WordCase, "kind" | "path" | "word">): boolean {
    const legal =
      kind === "jump" || kind === "stitched"
        ? path.slice(0, -1)
        : path.filter((square, index) => square !== path[index - 1]);
    const isLengthFine = kind === "long" || kind === "short" || this.isLengthSeen(path);
    // A minimum length hides the start of a stitched word, but not the word.
    const isInTheWay = ({ rules }: SearchBug): boolean => kind !== "stitched" || !rules.includes("short-words");
    return isLengthFine && this.canFollow(legal) && !this.bugsHiding({ path: legal, word }).some(isInTheWay);
  }

  /** The wanted words of these kinds that were missed with no other bug in the way. Shortest first. */
  lost(...kinds: CaseKind[]): Sighting[] {
    // Beside an erratic bug, one missed word proves nothing. Only missing every word of a kind does.
    if (this.bugs.some(({ isErratic }) => isErratic) && this.that("found", ...kinds).length > 0) return [];
    const lost = this.that("missed", ...kinds).filter((it) => it.isWanted && this.isUntouched(it));
    return lost.sort((a, b) => a.path.length - b.path.length);
  }

  /** The unwanted words of these kinds that were given. */
  wronglyFound(...kinds: CaseKind[]): Sighting[] {
    return this.that("found", ...kinds).filter(({ isWanted }) => !isWanted);
  }

  /** The unwanted words of these kinds that were refused, though the search could have followed them. */
  refused(...kinds: CaseKind[]): Sighting[] {
    return this.that("missed", ...kinds).filter((it) => !it.isWanted && this.isUntouched(it));
  }

  breaks(...rules: SearchRule[]): boolean {
    return this.bugs.some((bug) => bug.rules.some((rule) => rules.includes(rule)));
  }

  /** The line, if the source has this trap in just one place. */
  trap(trap: Trap): Location | undefined {
    return soleTrap(this.work, this.searcher.file, trap);
  }

  traps(trap: Trap): Location[] {
    return trapsIn(this.work, this.searcher.file, trap);
  }

  /** A bug that one case shows. */
  bugIn(sighting: Sighting, text: BugText): SearchBug {
    const { puzzle, alone, board, isWanted, given } = sighting;
    const expected =
      puzzle === alone ? alone.words.filter((word) => isWanted && word) : expectedOf(this.seen.cases, board);
    return this.bugOn({ puzzles: [puzzle], expected }, given, text, sighting);
  }

  /** A bug that these calls show. */
  bugOn(
    calls: Pick<SearchExample, "puzzles" | "expected" | "demands">,
    given: Given | undefined,
    { id, location, ...text }: BugText,
    traced?: Trail,
  ): SearchBug {
    const { searcher, variation } = this.seen;
    const example: SearchExample = { kind: "search", searcher, variation, control: this.#control(), ...calls };
    const place = location ?? { file: searcher.file, method: searcher.name };
    return { ...text, id: `search.${id}`, location: place, example, evidence: searchEvidence(example, given, traced) };
  }

  /** The same bug, told as the crash or the stop that it was. */
  asFailure(bug: SearchBug, failure: Mistake, situation?: string): SearchBug {
    const { location = bug.location, ...cause } = bugFrom(failure, situation);
    return { ...bug, ...cause, location, evidence: failure.isAboutInput ? bug.evidence : undefined };
  }

  #control(): SearchExample["control"] {
    const together = this.found.filter(({ kind, word }) => kind === "path" && this.has(this.seen.fresh.plain, word));
    const alwaysRefused = (["reuse", "jump", "stay"] as const)
      .filter((kind) => this.wronglyFound(kind).length === 0)
      .flatMap((kind) =>
        spread(
          this.refused(kind).filter(({ isPacked }) => isPacked),
          3,
        ),
      );
    const [wanted, unwanted] = [spread(together, 10), alwaysRefused].map((all) => all.map(({ word }) => word));
    if (wanted.length > 0)
      return { puzzle: { board: this.seen.cases.packed.plain.board, words: [...wanted, ...unwanted] }, wanted };
    const puzzle = plainest(this.seen.cases.letters.plain);
    return { puzzle, wanted: puzzle.words.slice(0, 1) };
  }

  /** A word counts as found if it came out in either call, alone or among the others, unless that was by chance. */
  #sighted(it: WordCase, isByChance: boolean): Sighting {
    const calls = [
      { puzzle: it.alone, given: this.seen.alone.get(it) },
      {
        puzzle: this.seen.cases.packed[it.board],
        given: it.isPacked && !isByChance ? this.seen.fresh[it.board] : undefined,
      },
    ];
    const finding = calls.find(({ given }) => this.has(given, it.word));
    const call = finding ?? calls.find(({ given }) => given !== undefined);
    if (!call) return { ...it, source: it, ...calls[0], state: "untried" };
    return {
      ...it,
      source: it,
      ...call,
      state: finding ? "found" : call.given instanceof Mistake ? "failed" : "missed",
    };
  }

  #walked(it: WordCase): Sighting {
    const walk = it.isPacked ? this.seen.walked[it.board] : undefined;
    const state = walk ? (this.has(walk, it.word) ? "found" : "missed") : "untried";
    return { ...it, source: it, state, puzzle: it.alone, given: this.seen.alone.get(it) };
  }
}
