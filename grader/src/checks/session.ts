import {
  Analysis,
  type Code,
  DISTINCT_LETTERS,
  type Effort,
  isSet,
  type Order,
  type Outcome,
  Questions,
  REMOVE_DUPLICATES,
  type Reference,
  TRIE,
  type TypeProblem,
  USUAL_FOLLOW_UP_STEPS,
} from "#core";
import { type CheckRule, checksOf, type Rubric, stepsAllowed } from "../model/rubric.ts";
import { randomFrom, shuffled } from "./random.ts";
import type { Submission } from "./submission.ts";

/** The analysis serves many checks, so each part takes its limit on steps from just one. */
const LIMITED_BY: Record<string, string> = {
  findWords: "solver.finds-words",
  boggleWordsWithReuse: "reuse.finds-words",
  boggleWords: "no-reuse.finds-words",
  boggle: "programs.boggle-words",
  lookup: "programs.lookup-words",
};

/** What all the submissions that are graded by one rubric share. */
export class Exam {
  readonly questions: Questions;

  /** Without a seed it asks the kit's own questions, which are no secret. */
  constructor(
    readonly rubric: Rubric,
    seed: string | undefined,
    readonly reference: Reference,
  ) {
    const random = randomFrom(`letters ${seed}`);
    const inOrder = (letters: string): string =>
      seed === undefined ? letters : shuffled([...letters], random).join("");
    this.questions = new Questions(inOrder(DISTINCT_LETTERS), inOrder("stop"), rubric.minimumLength);
  }

  effort(followUpSteps: number): Effort {
    const checks = this.rubric.sections.flatMap(checksOf);
    const ruleFor = (name: string): Pick<CheckRule, "seconds"> =>
      checks.find(({ id }) => id === LIMITED_BY[name]) ?? { seconds: 20 };
    return { followUpSteps, stepsFor: (name) => stepsAllowed(ruleFor(name), this.rubric) };
  }
}

/** One run of the checks on one version of a submission. */
export class GradingSession {
  readonly outcomes = new Map<string, Outcome>();
  /** By check: the files that it ran. The search for a repair starts from these. */
  readonly orders = new Map<string, Order[]>();
  readonly analysis: Analysis;

  constructor(
    readonly code: Code,
    readonly exam: Exam,
    readonly typeProblems: Promise<TypeProblem[]>,
    followUpSteps: number = USUAL_FOLLOW_UP_STEPS,
  ) {
    this.analysis = new Analysis(code, exam.questions, exam.effort(followUpSteps));
  }

  /** The handle for one check. What it says that it saw is added to `seen`. */
  submissionFor(check: Partial<CheckRule>, seen: string[] = []): Submission {
    const { code, analysis, typeProblems } = this;
    const { rubric } = this.exam;
    const steps = stepsAllowed(check, rubric);
    const orders: Order[] = [];
    if (check.id) this.orders.set(check.id, orders);
    const ran = <Result>(file: string, variation: Order["variation"], result: Result): Result => {
      orders.push({ file, variation });
      return result;
    };
    const limited = <Call extends Order>(call: Call): Call =>
      ran(call.file, call.variation, { ...call, limits: { steps, ...call.limits } });
    return {
      ...{ work: code.work, analysis, seed: rubric.seed, steps, typeProblems, reference: this.exam.reference },
      get output(): string | undefined {
        return code.output;
      },
      call: (call) => code.call(limited(call)),
      callEach: (call) => code.callEach(ran(call.file, call.variation, call)),
      run: (call) => code.run(limited(call)),
      search: (searcher) => analysis.search(searcher).then((it) => ran(searcher.file, it.search.variation, it)),
      program: (program) => analysis.program(program).then((it) => ran(program.file, it.variation, it)),
      trie: () => ran(TRIE.file, {}, analysis.trie()),
      removal: () => ran(REMOVE_DUPLICATES.file, {}, analysis.removal()),
      cleanOutput: () => {
        for (const file of code.work.assignment.files) ran(file, {}, undefined);
        return analysis.cleanOutput();
      },
      isSet: (id) => isSet(code.work.assignment, id),
      saw: (what) => void seen.push(what),
    };
  }
}
