import type { Variation } from "../run/bundle.ts";
import type { StepLimits } from "../run/counter.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { Answer, Call, Code } from "../run/student-code.ts";
import { type Kind, type Question, type SearchFunction, type Seen, solve, type Watch, watchSearch } from "./probes.ts";
import { inBuildOrder, type Puzzle, type Searcher } from "./searchers.ts";

/** What one call gave: its words, or why there are none. */
export type Given = string[] | Mistake;

export interface Solved {
  /** One for each puzzle that was run. A limit can leave the last ones out. */
  given: Given[];
  steps: number;
  stdout: string;
  output?: string;
}

export interface SolveOptions {
  /** For each puzzle, in place of the search's own limit. */
  steps?: number;
  /** Gives each puzzle a fresh copy of the code, and goes on after a limit until these steps are used up. */
  separatelyWithin?: number;
}

/** One student's search function, to be called. */
export class Search {
  constructor(
    readonly code: Code,
    readonly searcher: Searcher,
    readonly variation: Variation,
    /** For one board. */
    readonly limits: StepLimits,
  ) {}

  with(limits: Partial<StepLimits>): Search {
    return new Search(this.code, this.searcher, this.variation, { ...this.limits, ...limits });
  }

  /** Solves the puzzles one after another. If the whole run ends, as on `process.exit`, the first puzzle is blamed. */
  async solve(puzzles: Puzzle[], { steps = this.limits.steps, separatelyWithin }: SolveOptions = {}): Promise<Solved> {
    const isEachFresh = separatelyWithin !== undefined;
    const inputs = puzzles.map((puzzle, index): Question => {
      const { board, words, word } = puzzle;
      const inOrder = this.searcher.lexicon === "dictionary" ? inBuildOrder : (): readonly string[] => words;
      const isShared = !isEachFresh && words === puzzles[index - 1]?.words;
      return { ...this.#kind(), board, word, words: isShared ? undefined : inOrder(puzzle) };
    });
    const limits = { rounds: this.limits.rounds, steps: separatelyWithin ?? steps * puzzles.length };
    const series = { inputs, stepsEach: steps, isEachFresh, endsAtLimit: !isEachFresh };
    const answer = await this.code.callEach({ ...this.#target(), ...series, probe: solve, limits }).catch(asMistake);
    if (answer instanceof Mistake) return { given: [answer], steps: 0, stdout: "", output: answer.outcome.output };
    return {
      ...answer,
      given: answer.items.map((item) => (item instanceof Mistake ? item : this.#wordsIn(item.value))),
    };
  }

  async watch(watch: Omit<Watch, keyof Kind>, limits?: Partial<StepLimits>): Promise<Seen | Mistake> {
    const answer = await this.call(watchSearch, { ...watch, ...this.#kind() }, limits);
    if (answer instanceof Mistake) return answer;
    const list = <T>(name: keyof Seen): T[] => [Object(answer.value)[name] ?? []].flat();
    return { used: list("used").map(String), slots: list("slots") };
  }

  call<Input>(
    probe: Call<SearchFunction, Input>["probe"],
    input: Input,
    limits?: Partial<StepLimits>,
  ): Promise<Answer | Mistake> {
    return this.code.call({ ...this.#target(), probe, input, limits: { ...this.limits, ...limits } }).catch(asMistake);
  }

  #wordsIn(value: unknown): Given {
    if (Array.isArray(value) && value.every((word) => typeof word === "string")) return value;
    return new Mistake({
      causeId: "search.no-collection",
      summary: `${this.searcher.name} does not return words.`,
      diagnosis: "The result is not a collection that for…of can go through to its end.",
    });
  }

  #kind(): Kind {
    return { lexicon: this.searcher.lexicon, isOnceEach: this.searcher.isOnceEach };
  }

  #target(): Pick<Call<never, never>, "file" | "exportName" | "variation"> {
    return { file: this.searcher.file, exportName: this.searcher.name, variation: this.variation };
  }
}

export const wordsOf = (given: Given | undefined): string[] => (Array.isArray(given) ? given : []);

export function isSameSet(a: readonly string[], b: readonly string[]): boolean {
  const [first, second] = [new Set(a), new Set(b)];
  return first.size === second.size && a.every((word) => second.has(word));
}
