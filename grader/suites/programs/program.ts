import { Mishap, type Mistake, type ProgramCall, type ProgramRun, submission, type Variation } from "#grader";
import { underAny } from "../stand-ins.ts";

export const LEXICON_FILE = "words.txt";

/** A lexicon file, and the words that `readLexicon` finds in it. */
export interface Lexicon {
  text: string;
  words: string[];
  /** What to say if a program that manages the plain lexicon fails on this one. */
  diagnosis?: string;
}

/** The lines that answer the question, and those that have nothing to do with it. */
export interface Output {
  answer: string[];
  strays: string[];
}

export interface Program {
  variations(): Variation[];
  callWith(lexicon: Lexicon): Omit<ProgramCall, "variation">;
  sortOutput(lines: string[], lexicon: Lexicon): Output;
  expected(lexicon: Lexicon): string[];
  /** What the student's own solver or Trie answers, right or wrong; nothing if it is always the same. */
  ownAnswer(lexicon: Lexicon, variation: Variation): Promise<string[] | undefined>;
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
  lexicon: Lexicon,
): Promise<{ success?: Success; mistake?: Mistake }> {
  const call = program.callWith(lexicon);
  const tried = commandAndFiles(call);
  let success: Success | undefined;
  const mistake = await underAny(program.variations(), async (variation) => {
    const run = await submission().run({ ...call, variation });
    const lines = run.stdout
      .split("\n")
      .map((line) => line.trimEnd())
      .filter(Boolean);
    const { answer, strays } = program.sortOutput(lines, lexicon);
    const isRight = answer.join("\n") === program.expected(lexicon).join("\n");
    if (!isRight && run.crash) throw withDiagnosis(run.crash, lexicon).withEvidence({ tried });
    const own = isRight && strays.length === 0 ? [] : await program.ownAnswer(lexicon, variation);
    if (isRight || (own && answer.join("\n") === program.sortOutput(own, lexicon).answer.join("\n"))) {
      success = { variation, run, strays: strays.filter((line) => !own?.includes(line)) };
      return undefined;
    }
    return {
      summary: `${call.file} does not print what it should.`,
      diagnosis: lexicon.diagnosis ?? outputDiagnosis(lines, answer, program.expected(lexicon)),
      evidence: {
        tried,
        expected: program.expected(lexicon).join("\n"),
        found: lines.slice(0, 12).join("\n").slice(0, 500) || "no output",
      },
    };
  });
  return { success, mistake };
}

function withDiagnosis(crash: Mishap, { diagnosis }: Lexicon): Mishap {
  return diagnosis && crash.outcome.status === "crashed" ? new Mishap({ ...crash.outcome, diagnosis }) : crash;
}

function outputDiagnosis(lines: string[], answer: string[], expected: string[]): string | undefined {
  if (lines.length === 0) return "It prints nothing on standard output.";
  const tokens: string[] = lines.join(" ").match(/[a-z]+/gi) ?? [];
  const words = expected.filter((line) => /^[a-z]+$/.test(line));
  const listing = expected.find((line) => line.startsWith("["));
  if (listing && !answer.includes(listing)) return "Its first line is not the trie's toString().";
  if (!listing && answer.length === 0 && words.every((word) => tokens.includes(word)))
    return "The words are there, but not each alone on its line.";
  if (answer.some((line) => !expected.includes(line) && expected.includes(line.toLowerCase())))
    return "It prints words in capitals.";
  if (listing && answer.length > expected.length)
    return "It prints a given word that the trie does not contain as it was typed.";
  return listing ? "It leaves out a given word that the trie contains." : undefined;
}

export function commandAndFiles({ file, args, files }: Omit<ProgramCall, "variation">): string[] {
  const command = `npm run ${/(\w+)\.ts$/.exec(file)?.[1]} -- ${args.join(" ")}`.trim();
  const used = Object.entries(files).filter(([name]) => args.includes(name));
  return [command, ...used.map(([name, text]) => `${name}: ${JSON.stringify(text).replace("\uFEFF", "\\uFEFF")}`)];
}
