// The one way in which a check fails, finds the cause, and shows the smallest input.
import { asDiagnosis, asMistake, type Finding, type Mistake } from "#core";
import { submission } from "#submission";
import { shrink } from "./shrink.ts";

/** One run that went wrong. */
export interface WrongRun<Input> {
  /** Up to where it went wrong. */
  input: Input;
  mistake: Mistake;
  /** A smaller input counts only if this stays the same. */
  kind: string;
  steps: number;
}

/** Offers the input as items, of which any may be left out. */
export type Reduction<Input> = (run: WrongRun<Input>) => {
  items: unknown[];
  build(kept: unknown[]): Input | undefined;
};

export interface Trial<Input> {
  /** Nothing if the answer is right. May throw a `Mistake` if there is no answer. */
  attempt(input: Input): Promise<WrongRun<Input> | undefined>;
  /** The input as evidence, for when there is no answer. */
  show(input: Input): Mistake["outcome"]["evidence"];
  reductions: Reduction<Input>[];
}

/** What measuring says of a wrong run. No findings means that the cause was not found. */
export type Verdict<Input> = "another-check's" | { findings: Finding[]; example?: WrongRun<Input> };

/** Code that took more than this is not run again just for a smaller input. */
const QUICK_STEPS = 3_000_000;

export function reduction<Input, Item>(
  items: readonly Item[],
  build: (kept: Item[]) => Input | undefined,
): ReturnType<Reduction<Input>> {
  return { items: [...items], build: build as never };
}

export async function wrongRunOf<Input>(trial: Trial<Input>, input: Input): Promise<WrongRun<Input> | undefined> {
  const run = await trial.attempt(input).catch((error): WrongRun<Input> => {
    const mistake = asMistake(error).with({ evidence: trial.show(input) });
    if (!mistake.isAboutInput) throw mistake;
    const { thrown, summary = "", location } = mistake.outcome;
    const isCheap = thrown !== undefined || (summary.startsWith("Trie.") && summary.endsWith("in a loop."));
    return { input, mistake, kind: JSON.stringify([summary, location]), steps: isCheap ? 0 : Number.POSITIVE_INFINITY };
  });
  if (run && submission().purpose === "screening") throw run.mistake;
  if (run) run.mistake.retry = () => wrongRunOf(trial, run.input);
  return run;
}

/** Throws the run's mistake, unless measuring shows that it is another check's to charge. */
export async function conclude<Input>(
  trial: Trial<Input>,
  run: WrongRun<Input> | undefined,
  verdict: Verdict<Input>,
): Promise<void> {
  if (verdict === "another-check's") return;
  const shown = verdict.example ?? (run && (await smallest(trial, run)));
  if (!shown) return;
  const { diagnosis, location } = asDiagnosis(verdict.findings);
  throw shown.mistake.with({ diagnosis, location: shown.mistake.outcome.location ?? location });
}

async function smallest<Input>(trial: Trial<Input>, original: WrongRun<Input>): Promise<WrongRun<Input>> {
  let best = original;
  let isQuick = original.steps < QUICK_STEPS && submission().purpose === "feedback";
  for (const reduce of trial.reductions) {
    const { items, build } = reduce(best);
    await shrink(items, async (kept) => {
      const input = isQuick ? build(kept) : undefined;
      const run = input && (await wrongRunOf(trial, input));
      isQuick &&= (run?.steps ?? 0) < QUICK_STEPS;
      if (run?.kind === original.kind) best = run;
      return best === run;
    });
  }
  return best;
}
