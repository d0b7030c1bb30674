import type { Variation } from "../run/bundle.ts";
import type { StepLimits } from "../run/counter.ts";
import { ENDLESS_LOOP } from "../run/explain.ts";
import { asMistake, type Mistake, orNothing } from "../run/mistake.ts";
import type { Answer, Call, Code } from "../run/student-code.ts";
import { type Batch, type SearchFunction, type Seen, solveAll, type Watch, watchSearch } from "./probes.ts";
import { inBuildOrder, type Puzzle, type Searcher } from "./searchers.ts";
import { boardOf, DISTINCT_LETTERS } from "./squares.ts";

/** One loop that walks all twelve million paths, and looks at sixteen squares from each. */
const WHOLE_SEARCH_ROUNDS = 250_000_000;

export interface Solved extends Omit<Answer, "value"> {
  /** `null` stands for a result that cannot be iterated, or does not end. */
  replies: (string[] | null)[];
}

/** One student's search function, to be called. */
export class Search {
  /** Known once a loop has run long, or a board has been solved in few steps. */
  #isOneLongLoop: boolean | undefined;

  constructor(
    readonly code: Code,
    readonly searcher: Searcher,
    readonly variation: Variation = {},
  ) {}

  /** What any call that runs this search needs besides the usual limits. */
  get limits(): Partial<StepLimits> {
    return this.#isOneLongLoop ? { rounds: WHOLE_SEARCH_ROUNDS } : {};
  }

  /** Solves the puzzles one after another. */
  async solve(puzzles: Puzzle[], options: { isEachFresh?: boolean; steps?: number } = {}): Promise<Solved> {
    const { searcher } = this;
    const places = new Map<readonly string[], number>();
    const input: Batch = { searcher, lexicons: [], puzzles: [], isEachFresh: options.isEachFresh ?? false };
    for (const puzzle of puzzles) {
      const { board, words, word } = puzzle;
      const inOrder = (): readonly string[] => (searcher.lexicon === "dictionary" ? inBuildOrder(puzzle) : words);
      const lexicon = places.get(words) ?? input.lexicons.push(inOrder()) - 1;
      places.set(words, lexicon);
      input.puzzles.push({ board, word, lexicon });
    }
    const { value, ...rest } = await this.call(solveAll, input, options.steps);
    const replyAt = (index: number): string[] | null => {
      const reply: unknown = Array.isArray(value) ? value[index] : null;
      return Array.isArray(reply) && reply.every((word) => typeof word === "string") ? reply : null;
    };
    return { ...rest, replies: puzzles.map((_, index) => replyAt(index)) };
  }

  async watch(watch: Omit<Watch, "searcher">, steps?: number): Promise<Seen> {
    const { value } = await this.call(watchSearch, { ...watch, searcher: this.searcher }, steps);
    const list = <T>(name: keyof Seen): T[] => (Array.isArray(Object(value)[name]) ? Object(value)[name] : []);
    return { reached: list("reached").map(String), opened: list("opened").map(String), slots: list("slots") };
  }

  async call<Input>(probe: Call<SearchFunction, Input>["probe"], input: Input, steps?: number): Promise<Answer> {
    const attempt = (): Promise<Answer> => this.#call(probe, input, { ...this.limits, ...(steps && { steps }) });
    return attempt().catch(async (error) => {
      const mistake = asMistake(error);
      if (mistake.outcome.diagnosis !== ENDLESS_LOOP || this.#isOneLongLoop !== undefined) throw mistake;
      this.#isOneLongLoop = await this.#isTheSearch(mistake);
      if (this.#isOneLongLoop) return attempt();
      throw mistake;
    });
  }

  /**
   * A search that keeps its own stack and never prunes is one very long loop. It is told from an endless one by a
   * lexicon in which every path is a word: there, the same loop runs long and keeps reaching new nodes.
   */
  async #isTheSearch({ outcome, isAboutInput }: Mistake): Promise<boolean> {
    if (this.searcher.mayReuse || !isAboutInput) return false;
    const everything = { searcher: this.searcher, board: boardOf(DISTINCT_LETTERS) };
    const limits = { steps: 5_000_000, rounds: 200_000 };
    const start = await this.#call(watchSearch, { ...everything, mostNodes: 1000 }, limits).catch(orNothing);
    if (Object(start?.value).reached?.length !== 1000) return false;
    const longer = await this.#call(watchSearch, everything, { ...limits, rounds: 3000 }).then(
      () => undefined,
      asMistake,
    );
    return longer?.outcome.diagnosis === ENDLESS_LOOP && longer.outcome.location?.file === outcome.location?.file;
  }

  #call<Input>(
    probe: Call<SearchFunction, Input>["probe"],
    input: Input,
    limits: Partial<StepLimits>,
  ): Promise<Answer> {
    const { file, name } = this.searcher;
    return this.code.call({ file, exportName: name, variation: this.variation, probe, input, limits });
  }
}
