import { type Mistake, type ProgramCall, type ProgramRun, submission, type Variation } from "#grader";
import { underAny } from "../stand-ins.ts";
import type { Scenario } from "./scenarios.ts";

export const LEXICON_FILE = "words.txt";

/** The lines that answer the question, and those that have nothing to do with it. */
export interface Output {
  answer: string[];
  strays: string[];
}

export interface Program {
  variations(): Variation[];
  callWith(scenario: Scenario): Omit<ProgramCall, "variation">;
  sortOutput(lines: string[], scenario: Scenario): Output;
  expected(scenario: Scenario): string[];
  /** What the student's own solver or Trie answers, right or wrong; nothing if it is always the same. */
  ownAnswer(scenario: Scenario, variation: Variation): Promise<string[] | undefined>;
  wrongUsages: string[][];
}

interface Success {
  variation: Variation;
  run: ProgramRun;
  strays: string[];
}

/** A program passes if it prints the right answer, or faithfully prints a wrong one that is charged elsewhere. */
export async function tryProgram(
  program: Program,
  scenario: Scenario,
): Promise<{ success?: Success; mistake?: Mistake }> {
  const call = program.callWith(scenario);
  const tried = commandAndFiles(call);
  let success: Success | undefined;
  const mistake = await underAny(program.variations(), async (variation) => {
    const run = await submission().run({ ...call, variation });
    const lines = run.stdout
      .split("\n")
      .map((line) => line.trimEnd())
      .filter(Boolean);
    const { answer, strays } = program.sortOutput(lines, scenario);
    const isRight = answer.join("\n") === program.expected(scenario).join("\n");
    if (!isRight && run.crash) throw run.crash.withDiagnosis(scenario.diagnosis).withEvidence({ tried });
    const own = isRight && strays.length === 0 ? [] : await program.ownAnswer(scenario, variation);
    if (isRight || (own && answer.join("\n") === program.sortOutput(own, scenario).answer.join("\n"))) {
      success = { variation, run, strays: strays.filter((line) => !own?.includes(line)) };
      return undefined;
    }
    return {
      summary: `${call.file} does not print what it should.`,
      diagnosis: scenario.diagnosis ?? outputDiagnosis(lines, answer, program.expected(scenario)),
      evidence: {
        tried,
        expected: program.expected(scenario).join("\n"),
        found: lines.slice(0, 12).join("\n").slice(0, 500) || "no output",
      },
    };
  });
  return { success, mistake };
}

function outputDiagnosis(lines: string[], answer: string[], expected: string[]): string | undefined {
  if (lines.length === 0) return "It prints nothing on standard output.";
  const tokens: string[] = lines.join(" ").match(/[a-z]+/gi) ?? [];
  const words = expected.filter((line) => /^[a-z]+$/.test(line));
  const listing = expected.find((line) => line.startsWith("["));
  if (listing && !answer.includes(listing)) return "Its first line is not the trie's toString().";
  if (!listing && answer.length === 0 && words.every((word) => tokens.includes(word)))
    return "The words are there, but not each alone on its line.";
  if (answer.some((line) => line !== line.toLowerCase())) return "It prints words in capitals.";
  if (listing && answer.length > expected.length) return "It prints a given word that the trie does not contain.";
  return listing ? "It leaves out a given word that the trie contains." : undefined;
}

export function commandAndFiles({ file, args, files }: Omit<ProgramCall, "variation">): string[] {
  const command = `npm run ${/(\w+)\.ts$/.exec(file)?.[1]} -- ${args.join(" ")}`.trim();
  const used = Object.entries(files).filter(([name]) => args.includes(name));
  return [command, ...used.map(([name, text]) => `${name}: ${JSON.stringify(text).replace("\uFEFF", "\\uFEFF")}`)];
}
