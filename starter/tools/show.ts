// npm run show: draws what your code does, in show.html. kit/show/command.ts has its arguments.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { printableLine } from "#core";
import { KIT_ASSIGNMENTS } from "../kit/chosen-assignment.ts";
import { LAB_FOLDER } from "../kit/lab-folder.ts";
import type { PageData } from "../kit/page/data.ts";
import { workOnDisk } from "../kit/run/lab.ts";
import { type Choice, choiceOf } from "../kit/show/choice.ts";
import { readArguments, USAGE } from "../kit/show/command.ts";
import { growthOf } from "../kit/show/growth.ts";
import { htmlOf } from "../kit/show/html.ts";
import { replayOf } from "../kit/show/record.ts";
import { Recorder } from "../kit/show/recorder.ts";
import { firstOf, linesAbout } from "../kit/show/summary.ts";

function chosen(): Choice {
  try {
    return choiceOf(readArguments(process.argv.slice(2)), KIT_ASSIGNMENTS[0].parts);
  } catch (error) {
    console.error(`${printableLine((error as Error).message)}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const { searches, puzzles, adds } = chosen();
const recorder = new Recorder(await workOnDisk());
const data: Omit<PageData, "first"> = { replays: [] };
try {
  for (const search of searches)
    for (const [title, puzzle] of puzzles)
      if (!recorder.killed.has(search.name)) data.replays.push(await replayOf(recorder, search, title, puzzle));
  if (adds) data.growth = await growthOf(recorder, adds);
} finally {
  await recorder.lab.close();
}

const path = join(LAB_FOLDER, "show.html");
writeFileSync(path, await htmlOf({ ...data, first: firstOf(data) }));
for (const line of linesAbout(data)) console.log(printableLine(line));
console.log(`Wrote show.html. Open it in a browser: ${pathToFileURL(path)}`);
