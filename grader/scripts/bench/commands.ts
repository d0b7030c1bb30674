import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipOfTree } from "../../../fixtures/sample-class.ts";
import { solutionWith, starterWith, writeFiles } from "../../../fixtures/sample-submission.ts";
import { installed, installedFilesIn } from "../../src/model/installation.ts";
import { kitFiles } from "../../src/packaging/kit.ts";
import { loadRubric } from "../../src/rubric/load.ts";
import { folderOf, GRADE, type NodeRun, node } from "../scratch.ts";
import { medianSeconds, report } from "./measure.ts";

async function time(what: string, args: string[], run: NodeRun = {}, runs = 5): Promise<void> {
  report(what, `${(await medianSeconds(runs, () => node(args, run))).toFixed(2)} s`);
}

export async function commands(): Promise<void> {
  await time("Node doing nothing", ["-e", ""]);
  await time("grade --help", [GRADE, "--help"]);
  await time("grade check", [GRADE, "check", installed("solution")]);
  await time("grade, a wrong submission with diagnoses", [
    GRADE,
    folderOf(solutionWith(["solver", "square.isOnPath = false;", ""])),
  ]);

  // Without the large programs, which the kit does not have.
  const packages = installedFilesIn("node_modules").filter((path) => !/@deno|\/deno\/|@biomejs/.test(path));
  const zip = await zipOfTree({
    ...solutionWith(),
    ...Object.fromEntries(packages.map((path) => [path, readFileSync(installed(path))])),
  });
  const size = `${packages.length} files, ${Math.round(zip.length / 2 ** 20)} MB`;
  await time(`grade, a zip with node_modules (${size})`, [GRADE, join(folderOf({ "lab.zip": zip }), "lab.zip")]);
}

export async function hangsEverywhere(): Promise<void> {
  await time("grade, a submission that hangs everywhere", [GRADE, folderOf(starterWith(() => "for (;;) {}"))], {}, 1);
}

/** A kit that borrows this package's node_modules. */
export function kitFolder(rubric = "boggle"): string {
  const files = kitFiles(loadRubric(rubric), {}).map(({ path, content }) => [path, content]);
  const folder = folderOf(Object.fromEntries(files));
  symlinkSync(installed("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

export async function studentCommands(): Promise<void> {
  const cwd = kitFolder();
  const npmRun = (...args: string[]): string[] => [String(process.env.npm_execpath), "run", ...args];
  await time("The student's npm test, on the starter", npmRun("test"), { cwd, statuses: [1] });
  writeFiles(cwd, solutionWith());
  await time("The student's npm test, all passing", npmRun("test"), { cwd });
  await time(
    "npm run boggle, ProvidedTrie and the full lexicon",
    npmRun("boggle", "node_modules/word-list/words.txt", "samples/board-metro.txt"),
    { cwd },
  );
  await time("npm run check", npmRun("check"), { cwd });
  await time("npm run show", npmRun("show"), { cwd });
  writeFiles(cwd, solutionWith(["solver", "square.isOnPath = false;", ""]));
  await time("The student's npm test, with a mistake", npmRun("test"), { cwd, statuses: [1] });
}
