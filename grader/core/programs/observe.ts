// Runs a program on each scenario, with a working solver and Trie, and writes down what it does.
import { variationsFor } from "../judge/stand-ins.ts";
import type { Variation } from "../run/bundle.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { Code, ProgramRun } from "../run/student-code.ts";
import { boggle } from "./boggle.ts";
import { lookup } from "./lookup.ts";
import type { Command, Program } from "./program.ts";
import type { Scenario, Scenarios } from "./scenarios.ts";

export const PROGRAMS = { boggle, lookup };

export interface ProgramExample {
  kind: "program";
  program: Program["name"];
  variation: Variation;
  scenarios: Scenarios;
  command: Command;
  /** What the run must show: a scenario's answer (with `isClean`, and no other line), status 0, or an error. */
  demands: { answer: Scenario; isClean?: boolean } | "success" | "error";
}

export type Ran = ProgramRun | Mistake;

export interface ProgramObservations {
  program: Program;
  scenarios: Scenarios;
  variation: Variation;
  /** A variant is run only if the plain run shows something of the lexicon. */
  runs: Map<Scenario, Ran>;
  wrongUsages: [Command, Ran][];
}

/** With a working solver and Trie, no loop of a program is long. */
const ROUNDS = { withStandIns: 50_000, withItsOwnSearch: 250_000_000 };

function run(
  code: Code,
  { file, name }: Program,
  command: Command,
  variation: Variation,
  steps = 1_000_000,
): Promise<Ran> {
  const rounds = variation.standIns || name === "lookup" ? ROUNDS.withStandIns : ROUNDS.withItsOwnSearch;
  return code.run({ ...command, file, variation, limits: { rounds, steps } }).catch(asMistake);
}

/** Blank lines and spaces at the end of a line do not count. */
export function linesOf({ stdout }: ProgramRun): string[] {
  return stdout
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export function isAnswered(program: Program, all: Scenarios, scenario: Scenario, ran: Ran | undefined): boolean {
  if (!ran || ran instanceof Mistake) return false;
  return (
    program.sortOutput(linesOf(ran), scenario, all).answer.join("\n") === program.expected(scenario, all).join("\n")
  );
}

/** Whether a wrong output at least comes from the lexicon, so that the program's other rules can be judged by it. */
export function usesLexicon({ plain }: Scenarios, ran: Ran | undefined): boolean {
  return (
    ran !== undefined &&
    !(ran instanceof Mistake) &&
    plain.words.some((word) => ran.stdout.toLowerCase().includes(word))
  );
}

export async function isProgramRight(code: Code, example: ProgramExample): Promise<boolean> {
  const { variation, scenarios, command, demands } = example;
  const program = PROGRAMS[example.program];
  const ran = await run(code, program, command, variation);
  if (ran instanceof Mistake) return false;
  if (typeof demands === "string")
    return demands === "success" ? ran.status === 0 : ran.status !== 0 && ran.stderr.trim() !== "";
  const isClean = program.sortOutput(linesOf(ran), demands.answer, scenarios).strays.length === 0;
  return isAnswered(program, scenarios, demands.answer, ran) && (isClean || !demands.isClean);
}

export async function observeProgram(
  code: Code,
  program: Program,
  scenarios: Scenarios,
  steps: number,
): Promise<ProgramObservations> {
  const variation = await variationOf(code, program, scenarios, steps);
  const runs = new Map<Scenario, Ran>();
  const answers = async (it: Scenario): Promise<boolean> => {
    if (!runs.has(it)) runs.set(it, await run(code, program, program.commandFor(it, scenarios), variation, steps));
    return isAnswered(program, scenarios, it, runs.get(it));
  };
  const seen = { program, scenarios, variation, runs, wrongUsages: [] };
  await answers(scenarios.plain);
  if (runs.get(scenarios.plain) instanceof Mistake) return seen;
  await answers(scenarios.findingNothing);
  const lists = usesLexicon(scenarios, runs.get(scenarios.plain))
    ? Object.values(program.variants(scenarios)).flat()
    : [];
  for (const variants of lists) {
    if (await answers(variants[0])) continue;
    for (const it of variants.flatMap((variant) => [variant, variant.control])) await answers(it);
  }
  const files = {
    ...samplesNamedIn(code, program, scenarios),
    ...program.commandFor(scenarios.plain, scenarios).files,
  };
  const wrongUsages: ProgramObservations["wrongUsages"] = [];
  for (const args of program.wrongUsages)
    wrongUsages.push([{ args, files }, await run(code, program, { args, files }, variation, steps)]);
  return { ...seen, wrongUsages };
}

/** The program gets working parts in the place of the student's, unless it runs only with their own. */
async function variationOf(code: Code, program: Program, scenarios: Scenarios, steps: number): Promise<Variation> {
  const variations = await variationsFor(code, program.file, program.solver(scenarios));
  let answering: Variation | undefined;
  let compiling: Variation | undefined;
  for (const variation of variations) {
    const ran = await run(code, program, program.commandFor(scenarios.plain, scenarios), variation, steps);
    if (isAnswered(program, scenarios, scenarios.plain, ran)) return variation;
    // What hangs with working parts would hang with any.
    if (ran instanceof Mistake && ran.outcome.status === "timed-out") return answering ?? variation;
    if (!(ran instanceof Mistake)) compiling ??= variation;
    if (usesLexicon(scenarios, ran)) answering ??= variation;
  }
  return answering ?? compiling ?? variations[0];
}

/** A program that falls back on a sample would find it in the lab's folder, so it must find one here too. */
function samplesNamedIn({ work }: Code, { file }: Program, { board, plain }: Scenarios): Record<string, string> {
  const text = work.sources.find(({ path }) => path === file)?.text ?? "";
  const names = text.match(/samples\/(board|words)-[a-z]{1,20}\.txt/g)?.slice(0, 5) ?? [];
  return Object.fromEntries(names.map((name) => [name, name.includes("board") ? board.join("\n") : plain.text]));
}
