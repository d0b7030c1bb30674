// npm run handin: runs the hand-in check, then packs whatever there is, finished or not.
import "./check.ts";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chosenAssignment } from "./chosen-assignment.ts";
import { LAB_FOLDER, readmesOnDisk, sourcesOnDisk } from "./lab-folder.ts";
import { zipOf } from "./zip.ts";

const assignment = chosenAssignment();
const sources = sourcesOnDisk(assignment);
const offers = assignment.isFolder
  ? [...sources, ...readmesOnDisk()]
  : sources.filter(({ path }) => assignment.files.includes(path));

if (offers.length === 0) {
  console.log("\nThere is nothing to pack, so handin.zip was not written.");
} else {
  const items = await Promise.all(offers.map(async ({ path, read }) => ({ path, content: await read() })));
  writeFileSync(join(LAB_FOLDER, "handin.zip"), await zipOf(items));
  console.log(`\nWrote handin.zip with:\n${items.map(({ path }) => `  ${path}`).join("\n")}`);
  if (process.exitCode) console.log('It would be refused as it is. Mend the errors and run "npm run handin" again.');
}
