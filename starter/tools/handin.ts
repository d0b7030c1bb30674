// npm run handin: runs the hand-in check, then packs whatever there is, finished or not.
import "./check.ts";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "#core";
import { chosenAssignment } from "../kit/chosen-assignment.ts";
import { LAB_FOLDER, readmesOnDisk, sourcesOnDisk } from "../kit/lab-folder.ts";

const assignment = chosenAssignment();
const sources = sourcesOnDisk(assignment);
const unread = assignment.isFolder
  ? [...sources, ...readmesOnDisk()]
  : sources.filter(({ path }) => assignment.files.includes(path));

if (unread.length === 0) {
  console.log("\nThere is nothing to pack, so handin.zip was not written.");
} else {
  const items = await Promise.all(unread.map(async ({ path, read }) => ({ path, content: await read() })));
  writeFileSync(join(LAB_FOLDER, "handin.zip"), await zipOf(items));
  console.log(`\nWrote handin.zip with:\n${items.map(({ path }) => `  ${path}`).join("\n")}`);
  if (process.exitCode) console.log('It would be refused as it is. Mend the errors and run "npm run handin" again.');
}
