// The one analysis of a submission, for the grader and the kit alike: observe each part once, and then judge it.
import { isSet } from "../assignments.ts";
import { judgeRemovals, LISTS, type ListRule } from "../duplicates/judge.ts";
import { REMOVE_DUPLICATES, removalsOf } from "../duplicates/observe.ts";
import { judgeProgram, type ProgramRule, STRAY_LINES, solePrint } from "../programs/judge.ts";
import { observeProgram, PROGRAMS } from "../programs/observe.ts";
import type { Program } from "../programs/program.ts";
import { type Scenarios, scenariosFor } from "../programs/scenarios.ts";
import type { Variation } from "../run/bundle.ts";
import { Mistake } from "../run/mistake.ts";
import { type Code, USUAL_ROUNDS } from "../run/student-code.ts";
import { type SearchCases, searchCases } from "../search/cases.ts";
import { QUICK_STEPS } from "../search/example.ts";
import { plainest } from "../search/experiments.ts";
import { judgeSearch, type SearchJudgement } from "../search/judge/judge.ts";
import { forRealBoards, observeSearch, type SearchObservations } from "../search/observe.ts";
import { Search } from "../search/search.ts";
import { boggleWordsWithReuse, findWords, puzzleAsCode, type Searcher } from "../search/searchers.ts";
import { DISTINCT_LETTERS } from "../search/squares.ts";
import { filesNeededBy } from "../source/work.ts";
import { callsAsCode, type Method } from "../trie/calls.ts";
import { judgeTrie, type TrieJudgement } from "../trie/judge.ts";
import { ORDINARY_USE, observeTrie, type TrieObservations } from "../trie/observe.ts";
import { TRIE } from "../trie/probe.ts";
import { passesExample } from "./example.ts";
import { variationsFor } from "./stand-ins.ts";
import { type Bug, broken, type Judgement, type Verdict } from "./verdict.ts";

/** What every submission is asked. The grader orders the letters by its seed, so that no answer can be learnt by heart. */
export class Questions {
  readonly scenarios: Scenarios;
  readonly #cases = new Map<Searcher, SearchCases>();

  constructor(
    private readonly letters: string = DISTINCT_LETTERS,
    ring = "stop",
    private readonly minimumLength = 1,
  ) {
    this.scenarios = scenariosFor(ring, minimumLength);
  }

  casesFor(searcher: Searcher): SearchCases {
    const cases = this.#cases.get(searcher) ?? searchCases(this.letters, searcher, this.minimumLength);
    this.#cases.set(searcher, cases);
    return cases;
  }
}

export interface Effort {
  /** The most steps for one call of a search, or one run of a program, by its name. */
  stepsFor(name: string): number;
  /** What may be spent on looking closer at a part that goes wrong. With none, a bug may block more rules. */
  followUpSteps: number;
}

/** Enough for a thousand small calls to any search that prunes. */
export const USUAL_FOLLOW_UP_STEPS = 30_000_000;

export interface SearchAnalysis extends SearchJudgement {
  /** With the limits that it needs, for checks that give it boards of their own. */
  search: Search;
  seen: SearchObservations;
}

export interface ProgramAnalysis extends Judgement<ProgramRule> {
  variation: Variation;
}

export interface TrieAnalysis extends TrieJudgement {
  seen: TrieObservations;
}

/** Each part is analysed when it is first asked for, and the same whoever asks. */
export class Analysis {
  readonly #searches = new Map<Searcher, Promise<SearchAnalysis>>();
  readonly #programs = new Map<Program, Promise<ProgramAnalysis>>();
  #trie: Promise<TrieAnalysis> | undefined;
  #removal: Promise<Judgement<ListRule>> | undefined;

  constructor(
    readonly code: Code,
    private readonly questions: Questions,
    private readonly effort: Effort,
  ) {}

  get isThorough(): boolean {
    return this.effort.followUpSteps > 0;
  }

  search(searcher: Searcher): Promise<SearchAnalysis> {
    const analysis = this.#searches.get(searcher) ?? this.#analyseSearch(searcher);
    this.#searches.set(searcher, analysis);
    return analysis;
  }

  trie(): Promise<TrieAnalysis> {
    const { code } = this;
    const optional = Object.entries({ size: "trie.size", toString: "trie.to-string" }) as [Method, string][];
    const skipped = optional.flatMap(([method, check]) => (isSet(code.work.assignment, check) ? [] : method));
    this.#trie ??= observeTrie(code, skipped, this.isThorough).then((seen) =>
      this.#withOutputs(TRIE.file, { seen, ...judgeTrie(seen, code.work) }),
    );
    return this.#trie;
  }

  program(program: Program): Promise<ProgramAnalysis> {
    const analysis = this.#programs.get(program) ?? this.#analyseProgram(program);
    this.#programs.set(program, analysis);
    return analysis;
  }

  removal(): Promise<Judgement<ListRule>> {
    this.#removal ??= removalsOf(this.code, LISTS).then((seen) =>
      this.#withOutputs(REMOVE_DUPLICATES.file, judgeRemovals(seen)),
    );
    return this.#removal;
  }

  /** Looks no further than the first part that keeps one. */
  async isAnyRuleKept(): Promise<boolean> {
    const parts: Record<string, () => Promise<Judgement<string>>> = {
      [findWords.file]: () => this.search(findWords),
      [TRIE.file]: () => this.trie(),
      [PROGRAMS.boggle.file]: () => this.program(PROGRAMS.boggle),
      [PROGRAMS.lookup.file]: () => this.program(PROGRAMS.lookup),
      [REMOVE_DUPLICATES.file]: () => this.search(boggleWordsWithReuse),
    };
    for (const file of this.code.work.assignment.files.filter((it) => it in parts)) {
      const { verdicts } = await parts[file]();
      if (Object.values(verdicts).some((list) => list.some(({ state }) => state === "kept"))) return true;
    }
    return false;
  }

  /** The programs run on stand-ins, so what the student's own solver and Trie print is seen where those are called. */
  async cleanOutput(): Promise<Verdict> {
    const { work } = this.code;
    const { files, parts } = work.assignment;
    const verdicts: Verdict[] = [];
    for (const program of Object.values(PROGRAMS))
      if (files.includes(program.file)) verdicts.push(...(await this.program(program)).verdicts["clean-output"]);
    const isJudged = verdicts.some(({ state }) => state !== "blocked");
    if (!isJudged && verdicts.length > 0) return verdicts[0];
    const printing = (who: string, file: string, tried: string[], output: string | undefined): Bug[] => {
      const bug = { id: "stray-lines", text: `${who} ${STRAY_LINES}`, location: solePrint(work, file), output };
      return output ? [{ ...bug, evidence: { tried, expected: "no output" } }] : [];
    };
    const search = parts.includes(1) ? (await this.search(findWords)).seen : undefined;
    const printed = search?.printed.stdout.trim() ? search.printed.output : undefined;
    const bugs = [
      ...verdicts.flatMap((it) => (it.state === "broken" ? it.bugs : [])),
      ...(search
        ? printing("findWords", findWords.file, puzzleAsCode(findWords, search.cases.packed.plain), printed)
        : []),
      ...(parts.includes(2)
        ? printing("The Trie", TRIE.file, callsAsCode(ORDINARY_USE), (await this.trie()).seen.printed)
        : []),
    ];
    return bugs.length > 0
      ? broken(...bugs)
      : (verdicts.find(({ state }) => state === "kept") ?? { state: "kept", seen: "Nothing is printed." });
  }

  async #analyseSearch(searcher: Searcher): Promise<SearchAnalysis> {
    const cases = this.questions.casesFor(searcher);
    const search = await this.#withWorkingTrie(searcher, cases);
    const seen = await observeSearch(search, cases, this.effort.followUpSteps);
    const analysis = { search: forRealBoards(seen, search), seen, ...judgeSearch(seen, this.code.work) };
    return this.#withOutputs(searcher.file, analysis);
  }

  async #analyseProgram(program: Program): Promise<ProgramAnalysis> {
    const seen = await observeProgram(this.code, program, this.questions.scenarios, this.effort.stepsFor(program.name));
    return { variation: seen.variation, ...judgeProgram(seen, this.code.work) };
  }

  /** Many inputs share a request, so what the code printed on a bug's own input takes one more run of just that. */
  async #withOutputs<Found extends { bugs: Bug[] }>(file: string, found: Found): Promise<Found> {
    const { code } = this;
    const needed = filesNeededBy(code.work, file);
    const mayPrint = code.work.sources.some(
      ({ path, text }) => needed.includes(path) && /console|stdout|stderr/.test(text),
    );
    for (const bug of mayPrint && this.isThorough ? found.bugs : [])
      if (bug.example && !bug.failure?.isCostly && !(await passesExample(code, bug.example))) bug.output = code.output;
    return found;
  }

  /** A search that uses the student's Trie gets a working one in its place, if it runs with that. */
  async #withWorkingTrie(searcher: Searcher, { letters }: SearchCases): Promise<Search> {
    const limits = { steps: this.effort.stepsFor(searcher.name), rounds: USUAL_ROUNDS };
    const searches = (await variationsFor(this.code, searcher.file)).map(
      (it) => new Search(this.code, searcher, it, limits),
    );
    let answering: Search | undefined;
    for (const search of searches.length > 1 ? searches : []) {
      const [given] = (await search.solve([plainest(letters.plain)], { steps: QUICK_STEPS })).given;
      // What is slow with a working trie would be slow with any.
      if (given instanceof Mistake ? given.isAboutInput && given.outcome.status === "timed-out" : given.length > 0)
        return search;
      if (!(given instanceof Mistake)) answering ??= search;
    }
    return answering ?? searches[searches.length - 1];
  }
}
