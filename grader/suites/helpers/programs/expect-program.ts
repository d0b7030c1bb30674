import { ask, asMistake, findWords, Mistake, orNothing, printingLinesIn, put, resultsOf, type Variation } from "#core";
import { submission } from "#submission";
import { everyday } from "../../../../fixtures/hidden/boards.ts";
import { searchOf } from "../words/search-of.ts";
import { anyRunOf } from "../words/slow-search.ts";
import {
  commandAndFiles,
  type Output,
  outputOf,
  type Program,
  runProgram,
  usesLexicon,
  variationOf,
  wrongOutput,
} from "./program.ts";
import { findingNothing, plain, type Scenario, withIllegalWords, withShortWord } from "./scenarios.ts";

/** Throws if the plain run is wrong or, unless `mustBeRight`, only if it shows nothing of the lexicon at all. */
async function plainRun(program: Program, mustBeRight: boolean): Promise<{ output: Output; variation: Variation }> {
  const variation = await variationOf(program);
  const output = await outputOf(program, plain, variation).catch(asMistake);
  if (!(output instanceof Mistake) && (output.isRight || (!mustBeRight && usesLexicon(output))))
    return { output, variation };
  const mistake = output instanceof Mistake ? output : wrongOutput(program, plain, output, describe(program, output));
  throw mistake.isAboutInput ? new Mistake({ summary: "", ...mistake.outcome }, program.file) : mistake;
}

function describe(program: Program, { lines, status, stderr }: Output): string | undefined {
  if (lines.length > 0) return program.describe(lines);
  if (/\b(stop|pots)\b/.test(stderr)) return "It prints its answer on standard error, not standard output.";
  return status === 0
    ? "It prints nothing on standard output."
    : "It reports an error though its arguments and files are right.";
}

export async function expectRightOutput(program: Program): Promise<void> {
  await plainRun(program, true);
  await expectCopesWith(program, withShortWord);
}

/** The scenario must be answered rightly, or just as its control is. `narrower` ones are tried for a closer diagnosis. */
export async function expectCopesWith(program: Program, ...[scenario, ...narrower]: Scenario[]): Promise<void> {
  const { variation } = await plainRun(program, false);
  const mistakeIn = async (it: Scenario): Promise<Mistake | undefined> => {
    const output = await outputOf(program, it, variation);
    if (output.isRight || !it.control) return undefined;
    const control = await outputOf(program, it.control.scenario, variation);
    // A program that echoes every word that it is given says nothing more by echoing these.
    const echoes = /\bhen\b/.test(control.stdout);
    const isKept = (line: string): boolean =>
      !echoes || !/\b(hen|sto|JAZZ|top's|opt's)\b/i.test(line) || line.includes("pots");
    const gist = ({ lines }: Output): string =>
      String(
        lines
          .filter(isKept)
          .join(" ")
          .split(/[\s,'"[\]]+/)
          .sort(),
      );
    const isSame = !control.isRight && gist(output) === gist(control) && output.status === control.status;
    return isSame ? undefined : wrongOutput(program, it, output, it.control.diagnosis);
  };
  const mistake = await mistakeIn(scenario);
  if (!mistake) return;
  for (const it of narrower) {
    const closer = await mistakeIn(it);
    if (closer) throw closer;
  }
  throw mistake;
}

/** A program that falls back on a sample would find it in the lab's folder, so it must find one here too. */
function samplesNamedIn({ file }: Program): Record<string, string> {
  const text = submission().work.sources.find(({ path }) => path === file)?.text ?? "";
  const names = text.match(/samples\/(board|words)-[a-z]{1,20}\.txt/g)?.slice(0, 5) ?? [];
  return Object.fromEntries(
    names.map((name) => [name, name.includes("board") ? everyday.board.join("\n") : plain.text]),
  );
}

/** Status 0 for a good run; a message on standard error and another status for each bad one. */
export async function expectReportsErrors(program: Program): Promise<void> {
  const { output, variation } = await plainRun(program, false);
  const good = program.callWith(plain);
  const fail = (args: string[], what: string, status: number): never => {
    const evidence = { tried: commandAndFiles(program.file, { ...good, args }), found: `exit status ${status}` };
    throw new Mistake({
      summary: `${program.file} does not end as it should.`,
      diagnosis: `${program.file.slice(4)}: It ${what}.`,
      evidence,
    });
  };
  if (output.crash) throw output.crash;
  if (output.status !== 0) fail(good.args, "ends with a status other than 0 though all went well", output.status);
  const fruitless = program.callWith(findingNothing);
  const { status: quiet } = await runProgram(program, fruitless, variation);
  if (quiet !== 0)
    fail(fruitless.args, "ends with a status other than 0 when it finds no word, which is no error", quiet);
  const files = { ...samplesNamedIn(program), ...good.files };
  for (const args of program.wrongUsages) {
    const { status, stderr } = await runProgram(program, { files, args }, variation);
    const trouble = args.includes("missing.txt") ? "a file that cannot be read" : "missing arguments";
    if (status === 0) fail(args, `ends with status 0 after ${trouble}`, status);
    if (stderr.trim() === "") fail(args, `writes no message to standard error after ${trouble}`, status);
  }
}

/** The programs run on stand-ins, so what the student's solver and Trie print is seen by calling those. */
export async function expectCleanOutput(programs: Program[]): Promise<void> {
  const fail = (who: string, details: Partial<Mistake["outcome"]>): never => {
    const diagnosis = `${who} prints stray lines on standard output. Remove them, or print them with console.error.`;
    throw new Mistake({ summary: "There is more than the answer on standard output.", diagnosis, ...details });
  };
  const runs = await Promise.all(programs.map((program) => plainRun(program, false).catch(asMistake)));
  if (runs.every((run) => run instanceof Mistake)) throw runs[0];
  for (const [index, run] of runs.entries()) {
    if (run instanceof Mistake || !run.output.isRight) continue;
    const { file, callWith } = programs[index];
    for (const scenario of [plain, findingNothing, withIllegalWords]) {
      const said = await outputOf(programs[index], scenario, run.variation).catch(orNothing);
      if (said?.isRight && said.strays.length > 0)
        fail(file.slice(4), { evidence: { tried: commandAndFiles(file, callWith(scenario)) }, output: said.output });
    }
  }
  const { sources, assignment } = submission().work;
  const printing = (file: string): Mistake["outcome"]["location"] => {
    const places = sources.filter(({ path }) => path === file).flatMap(printingLinesIn);
    return places.length === 1 ? places[0] : undefined;
  };
  const solved = assignment.parts.includes(1)
    ? await anyRunOf(await searchOf(findWords), everyday).catch(orNothing)
    : undefined;
  if (solved?.stdout.trim()) fail("findWords", { output: solved.output, location: printing(findWords.file) });
  const calls = [
    ...put("top", "stop", "top"),
    ...ask("refuse", "x-ray"),
    ...ask("contains", "top", "hen", "to"),
    ...ask("toString"),
  ];
  const used = assignment.parts.includes(2) ? await resultsOf(submission(), calls).catch(orNothing) : undefined;
  if (used?.stdout.trim()) fail("The Trie", { output: used.output, location: printing("src/trie.ts") });
}
