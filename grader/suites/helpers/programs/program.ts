import { asMistake, compared, Mistake, type ProgramCall, type ProgramRun, shown, type Variation } from "#core";
import { submission } from "#submission";
import { oncePerSubmission } from "../once.ts";
import { plain, type Scenario } from "./scenarios.ts";

export const LEXICON_FILE = "words.txt";

export interface Program {
  file: string;
  variations(): Promise<Variation[]>;
  callWith(scenario: Scenario): Pick<ProgramCall, "args" | "files">;
  /** Parts the lines that answer the question from those that have nothing to do with it. */
  sortOutput(lines: string[], scenario: Scenario): { answer: string[]; strays: string[] };
  expected(scenario: Scenario): string[];
  /** What can be said of the wrong lines that it prints in the plain scenario. */
  describe(lines: string[]): string | undefined;
  wrongUsages: string[][];
}

export interface Output extends ProgramRun {
  lines: string[];
  strays: string[];
  isRight: boolean;
}

/** With a working solver and Trie, no loop of a program is long. */
const OWN_ROUNDS = 50_000;

export function runProgram(
  { file }: Program,
  call: Pick<ProgramCall, "args" | "files">,
  variation: Variation,
): Promise<ProgramRun> {
  const limits = { rounds: variation.standIns || file.includes("lookup") ? OWN_ROUNDS : 250_000_000 };
  return submission()
    .run({ ...call, file, variation, limits })
    .catch((error) => {
      throw asMistake(error).with({ evidence: { tried: commandAndFiles(file, call) } });
    });
}

export async function outputOf(program: Program, scenario: Scenario, variation: Variation): Promise<Output> {
  const run = await runProgram(program, program.callWith(scenario), variation);
  const lines = run.stdout
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const { answer, strays } = program.sortOutput(lines, scenario);
  return { ...run, lines, strays, isRight: answer.join("\n") === program.expected(scenario).join("\n") };
}

/** Whether a wrong output at least comes from the lexicon, so that the program's other rules can be judged by it. */
export const usesLexicon = ({ stdout }: Output): boolean => /top|pots/i.test(stdout);

/** The program is graded with working parts in the place of the student's, unless it only runs with their own. */
export const variationOf = oncePerSubmission(async (program: Program): Promise<Variation> => {
  const variations = await program.variations();
  let answering: Variation | undefined;
  let compiling: Variation | undefined;
  for (const variation of variations) {
    const output = await outputOf(program, plain, variation).catch(asMistake);
    if (output instanceof Mistake) {
      // What hangs with working parts would hang with any.
      if (output.outcome.status === "timed-out") return answering ?? variation;
    } else if (output.isRight) return variation;
    else {
      compiling ??= variation;
      if (usesLexicon(output)) answering ??= variation;
    }
  }
  return answering ?? compiling ?? variations[0];
});

export function wrongOutput(
  program: Program,
  scenario: Scenario,
  output: Output,
  diagnosis: string | undefined,
): Mistake {
  const tried = commandAndFiles(program.file, program.callWith(scenario));
  const named = diagnosis && `${program.file.slice(4)}: ${diagnosis}`;
  if (output.crash) return output.crash.with({ evidence: { tried }, diagnosis: scenario.control && named });
  const text = (lines: string[]): string => lines.map((line) => shown(line).slice(1, -1)).join("\n");
  const evidence = {
    tried,
    ...compared(text(program.expected(scenario)), text(output.lines.slice(0, 12)) || "no output"),
  };
  const summary = `${program.file} does not print what it should.`;
  return new Mistake({ summary, diagnosis: named, evidence, output: output.stderr.slice(0, 300) || undefined });
}

export function commandAndFiles(file: string, { args, files }: Pick<ProgramCall, "args" | "files">): string[] {
  const command = `npm run ${/(\w+)\.ts$/.exec(file)?.[1]} -- ${args.join(" ")}`.trim();
  const used = Object.entries(files).filter(([name]) => args.includes(name));
  return [command, ...used.map(([name, text]) => `${name}: ${shown(text)}`)];
}
