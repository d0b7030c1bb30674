// npm run show: draws what your code does, in show.html. kit/show/command.ts has its arguments.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { printableLine } from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import { LAB_FOLDER } from "../lab-folder.ts";
import type { PageData } from "../page/data.ts";
import { workOnDisk } from "../run/lab.ts";
import { type Choice, choiceOf } from "../show/choice.ts";
import { readArguments, USAGE } from "../show/command.ts";
import { growthOf } from "../show/growth.ts";
import { htmlOf } from "../show/html.ts";
import { replayOf } from "../show/record.ts";
import { Recorder } from "../show/recorder.ts";
import { firstOf, linesAbout } from "../show/summary.ts";

function chosen(): Choice {
  try {
    return choiceOf(readArguments(process.argv.slice(2)), ASSIGNMENT.parts);
  } catch (error) {
    console.error(`${printableLine((error as Error).message)}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const { searches, puzzles, adds } = chosen();
const recorder = new Recorder(await workOnDisk(...searches.map(({ file }) => file)));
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
