import { filesNeededBy, findWords, type ProgramRun, printingLinesIn, shown, TRIE, type Variation } from "#core";
import { isAsked } from "../chosen-assignment.ts";
import { hasFailed, type Lab } from "../run/lab.ts";
import { blame } from "./blame.ts";
import { type Failure, fail, type Row } from "./failure.ts";

export interface Command {
  program: "boggle" | "lookup";
  args: string[];
  /** Put in the program's working folder, by name. */
  files: Record<string, string>;
}

export interface Printing extends Command {
  prints: string[];
  /** Words that only a wrong program would print. Any other line is a stray, which has a test of its own. */
  never: string[];
}

/** Nothing on these small files goes round more often. */
const ROUNDS = 50_000;

/** Where a course has dropped `toString`, the program gets one, as it does in the grader. */
const WITH_TO_STRING = `import { Trie } from "./trie.ts"; export * from "./trie.ts";
  Trie.prototype.toString = function () { return "[" + [...this].join(", ") + "]"; };`;

const fileOf = ({ program }: Command): string => `src/${program}.ts`;

/** The program must print just these words. `mistake` is what it means if it does so in `plain`, and not in `changed`. */
export async function expectOutput(lab: Lab, plain: Printing, changed?: Printing, mistake?: string): Promise<void> {
  const failure = await wrongOutput(lab, plain);
  if (failure) await blame(lab, { ...failure, isAnothers: changed !== undefined });
  const second = changed && (await wrongOutput(lab, changed));
  if (second) await blame(lab, { ...second, says: `${second.file} ${mistake}` });
}

/** Status 0 for the plain command; for each of the others, a message on standard error and another status. */
export async function expectErrors(lab: Lab, plain: Printing, ...wrongArgs: string[][]): Promise<void> {
  await expectOutput(lab, plain, plain);
  for (const [index, args] of [plain.args, ...wrongArgs].entries()) {
    const { failure, ended } = await runOf(lab, { ...plain, args });
    if (!ended) return fail(lab, failure);
    const faults = [
      index === 0 && ended.status !== 0 && "ends with a status other than 0, though all went well.",
      index > 0 && ended.status === 0 && "ends with status 0 after an error. Set process.exitCode to 1.",
      index > 0 && ended.stderr.trim() === "" && "gives no message on standard error. Use console.error.",
    ];
    const fault = faults.find(Boolean);
    failure.rows.push(["Status", String(ended.status)]);
    if (fault) await fail(lab, { ...failure, says: `${failure.file} ${fault}` });
  }
}

export async function expectNothingElse(lab: Lab, plain: Printing): Promise<void> {
  await expectOutput(lab, plain, plain);
  const { failure, lines } = await runOf(lab, plain, false);
  if (lines.length === plain.prints.length) return;
  const places = lab.work.sources
    .filter(({ path }) => path !== failure.file && filesNeededBy(lab.work, failure.file).includes(path))
    .flatMap(printingLinesIn);
  const says = "There are stray lines on standard output. Remove them, or print them with console.error.";
  const isProgramsOwn = (await runOf(lab, plain)).lines.length > plain.prints.length;
  const rows: Row[] = [...failure.rows, ["Expected", plain.prints.join("\n")]];
  await blame(lab, { ...failure, says, location: isProgramsOwn ? undefined : places[0], rows });
}

async function wrongOutput(lab: Lab, printing: Printing): Promise<Failure | undefined> {
  const { failure, ended, lines } = await runOf(lab, printing);
  const { prints, never, program } = printing;
  if (!ended || (ended.crash && lines.length < prints.length)) return failure;
  const answer = lines.filter((line) => [...prints, ...never].some((it) => it.toLowerCase() === line.toLowerCase()));
  const isInOrder = program === "boggle" || answer[0] === prints[0];
  if (isInOrder && String([...answer].sort()) === String([...prints].sort())) return undefined;
  const missing = prints.find((line) => !answer.includes(line));
  const extra = answer.find((line, index) => !prints.includes(line) || answer.indexOf(line) !== index);
  const faults = [
    lines.length === 0 && "prints nothing on standard output",
    missing !== undefined && `does not print the line ${shown(missing)}`,
    extra !== undefined && `prints ${shown(extra)}${prints.includes(extra) ? " more than once" : ", and should not"}`,
    "prints the trie after the words, not before them",
  ];
  failure.rows.push(["Expected", prints.join("\n")]);
  return { ...failure, says: `${failure.file} ${faults.find(Boolean)}.` };
}

interface Run {
  failure: Failure;
  /** Unless it had to be stopped. */
  ended?: ProgramRun;
  lines: string[];
}

/** If `isQuiet`, what the solver and the Trie print is sent to standard error. */
async function runOf(lab: Lab, command: Command, isQuiet = true): Promise<Run> {
  const { program, args, files } = command;
  const file = fileOf(command);
  const parts = [findWords.file, TRIE.file].flatMap((path) => filesNeededBy(lab.work, path));
  const hasPrints = lab.work.sources.some(({ path, text }) => parts.includes(path) && /console|stdout/.test(text));
  const variation: Variation = {
    ...(isQuiet && hasPrints && { quiet: parts }),
    ...(program === "lookup" && !isAsked("trie.to-string") && { standIns: { [TRIE.file]: WITH_TO_STRING } }),
  };
  const call = { file, args, files, variation, limits: { rounds: ROUNDS } };
  const { result, reply } = await lab.once(JSON.stringify(call), () => lab.attempt((code) => code.run(call)));
  const ended = hasFailed(result) ? undefined : result;
  const used = Object.entries(files).filter(([name]) => args.includes(name));
  const failure: Failure = {
    file,
    rows: [
      ["Command", `npm run ${program} -- ${args.join(" ")}`],
      ...used.map(([name, text]): [string, string] => [name, shown(text)]),
    ],
    run: { result: ended?.crash ?? result, reply },
    replay: [
      `import { writeFileSync } from "node:fs";`,
      `process.chdir(import.meta.dirname);`,
      ...used.map(([name, text]) => `writeFileSync(${shown(name)}, ${shown(text)});`),
      `process.argv.splice(1, 9, \`\${import.meta.dirname}/../${file}\`, ...${shown(args)});`,
      `await import("../${file}");`,
    ],
  };
  // As in the grader, blank lines and spaces at the end of a line do not count.
  const lines = (ended?.stdout ?? "").split("\n").map((line) => line.trimEnd());
  return { failure, ended, lines: lines.filter(Boolean) };
}
