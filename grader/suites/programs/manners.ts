import { type Mistake, submission } from "#grader";
import { commandAndFiles, type Program, tryProgram } from "./program.ts";
import { plain } from "./scenarios.ts";

/** Status 0 for a good run; a message on standard error and another status for each bad one. */
export async function errorHandlingMistake(program: Program): Promise<Mistake | undefined> {
  const { success, mistake } = await tryProgram(program, plain);
  if (!success) return mistake;
  const good = program.callWith(plain);
  const wrong = (args: string[], diagnosis: string, status: number): Mistake => ({
    summary: `${good.file} does not end as it should.`,
    diagnosis,
    evidence: { tried: commandAndFiles({ ...good, args }), found: `exit status ${status}` },
  });
  if (success.run.status !== 0)
    return wrong(good.args, "It ends with a status other than 0 though all went well.", success.run.status);
  for (const args of program.wrongUsages) {
    const { status, stderr } = await submission().run({ ...good, args, variation: success.variation });
    const trouble = args.includes("missing.txt") ? "a file that cannot be read" : "missing arguments";
    if (status === 0) return wrong(args, `It ends with status 0 after ${trouble}.`, status);
    if (stderr.trim() === "") return wrong(args, `It writes no message to standard error after ${trouble}.`, status);
  }
  return undefined;
}

export async function strayOutputMistake(program: Program): Promise<Mistake | undefined> {
  const { success } = await tryProgram(program, plain);
  if (!success || (success.strays.length === 0 && !success.variation.quiet)) return undefined;
  const call = program.callWith(plain);
  return {
    summary: `${call.file} prints more than its answer on standard output.`,
    diagnosis: "There are stray lines on standard output. Remove debugging lines, or print them with console.error.",
    evidence: { tried: commandAndFiles(call), expected: program.expected(plain).join("\n") },
  };
}
