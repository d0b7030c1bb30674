import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { writeFiles } from "../../../fixtures/sample-submission.ts";
import { unzip } from "./archives.ts";
import { folderOf, grade, ROOT, run } from "./run.ts";

export async function kitFor(...args) {
  const path = join(folderOf(), "kit.zip");
  expect(await grade("kit", "--out", path, ...args)).toMatchObject({ status: 0 });
  return (await unzip(path)).files;
}

/** A kit that borrows this package's node_modules, and a way to run its commands on some work. */
export async function borrowedKit(...args) {
  const folder = folderOf(await kitFor(...args));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const node = (files, ...command) => run(process.execPath, command, { cwd: writeFiles(folder, files) });
  return {
    folder,
    node,
    tool: (files, ...command) => node(files, "--experimental-vm-modules", "--no-warnings", "kit/start.js", ...command),
    jest: (files, ...command) => node(files, "node_modules/jest/bin/jest.js", ...command),
  };
}
