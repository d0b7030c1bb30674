// npm run handin: runs the hand-in check, then packs whatever there is, finished or not.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import { LAB_FOLDER, readmesOnDisk, sourcesOnDisk } from "../lab-folder.ts";
import { verdict } from "./check.ts";

// The scratch file goes along only if the work imports it.
const sources = sourcesOnDisk(ASSIGNMENT).filter(
  ({ path }) => path !== "src/scratch.ts" || verdict.files.includes(path),
);
const unread = ASSIGNMENT.isFolder ? [...sources, ...readmesOnDisk()] : sources;

if (unread.length === 0) {
  console.log("\nThere is nothing to pack, so handin.zip was not written.");
} else {
  const items = await Promise.all(unread.map(async ({ path, read }) => ({ path, content: await read() })));
  writeFileSync(join(LAB_FOLDER, "handin.zip"), await zipOf(items));
  console.log(`\nWrote handin.zip with:\n${items.map(({ path }) => `  ${path}`).join("\n")}`);
  if (process.exitCode) console.log('It would be refused as it is. Fix the errors and run "npm run handin" again.');
}
