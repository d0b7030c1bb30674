// npm run boggle, npm run lookup, npm run scratch: runs that file of src/, compiled as the grader compiles it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, describeError, type Ending, explainEnding, type Location, perform } from "#core";
import { LAB_FOLDER } from "../lab-folder.ts";
import { workOnDisk } from "../run/lab.ts";
import { withLineMap } from "../run/line-map.ts";
import { isDebugging } from "../run/runner.ts";
import { surroundingsIn } from "../run/surroundings.ts";

/** Room for one loop over every slot of the full lexicon's trie. */
const LIMITS = { steps: Number.MAX_SAFE_INTEGER, rounds: 50_000_000 };
const MAX_HEAP_BYTES = 600 * 2 ** 20;

const NEW_SCRATCH_FILE = `// Try anything here, and run it with "npm run scratch". This file is not handed in.
// To use your own code, import it, as in: import { Trie } from "./trie";
import { drawBoard, rollBoard } from "#support";

console.log(drawBoard(rollBoard()));
`;

const [program, ...args] = process.argv.slice(2);
const file = `src/${program}.ts`;
const main = join(LAB_FOLDER, file);

function stop(location: Location | undefined, ...lines: (string | undefined)[]): never {
  console.error([location && `${location.file}:${location.line}`, ...lines].filter(Boolean).join("\n"));
  return process.exit(1);
}

const { sources } = await workOnDisk(file);
if (program === "scratch" && !sources.some(({ path }) => path === file)) {
  writeFileSync(main, NEW_SCRATCH_FILE, { flag: "wx" });
  console.log(`Made ${file}. Write what you want to try in it, and run "npm run scratch" again.`);
  process.exit();
}
if (!sources.some(({ path }) => path === file)) stop(undefined, `There is no ${file}.`);
const bundled = await bundle(sources, file);
if ("error" in bundled) stop(bundled.location, `This file does not compile. ${bundled.error}.`);
const { code, locate } = isDebugging() ? withLineMap(bundled, sources) : bundled;

function onEnding(ending: Ending, longLoop?: string): never {
  const reply = { ending, longLoop, stdout: "", stderr: "", steps: 0, isLoaded: true };
  const { location, thrown, summary, diagnosis } = explainEnding(reply, { subject: file, sources, locate });
  return stop(location, thrown ?? summary, diagnosis);
}

process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") === 1) onEnding({ how: "threw", thrown: describeError(error) });
});

// So that a stack which the program prints has its own lines in it.
const write = process.stderr.write.bind(process.stderr) as (text: unknown, ...rest: unknown[]) => boolean;
const withOwnLines = (text: string): string =>
  text.replace(/lab-bundle:(\d+):(\d+)/g, (whole, line, column) => {
    const place = locate(Number(line), Number(column) - 1);
    return place ? `${place.file}:${place.line}` : whole;
  });
process.stderr.write = (text: unknown, ...rest: unknown[]): boolean =>
  write(typeof text === "string" ? withOwnLines(text) : text, ...rest);

process.argv.splice(1, process.argv.length, main, ...args);
const onLongLoop = (site: string): unknown =>
  process.memoryUsage().heapUsed > MAX_HEAP_BYTES && onEnding({ how: "stopped", why: "memory" }, site);
const events = { onEnding, onLongLoop, onLoaded: (): void => {}, onRunning: (): void => {} };
await perform(
  { kind: "program", code, limits: LIMITS, file, args, files: {} },
  surroundingsIn(LAB_FOLDER, main),
  events,
).done;
