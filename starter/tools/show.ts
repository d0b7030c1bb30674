// npm run show [-- [part3] [BOARD] [WORD… | LEXICON FILE]]: draws what your code does, in show.html.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { printableLine } from "#core";
import { SEARCHERS } from "../kit/checks/search.ts";
import { KIT_ASSIGNMENTS } from "../kit/chosen-assignment.ts";
import { LAB_FOLDER } from "../kit/lab-folder.ts";
import type { PageData } from "../kit/page/data.ts";
import { Lab, workOnDisk } from "../kit/run/lab.ts";
import { type Choice, choiceOf } from "../kit/show/choice.ts";
import { htmlOf } from "../kit/show/html.ts";
import { growthOf, replayOf } from "../kit/show/record.ts";
import { SAMPLES } from "../kit/show/samples.ts";

const USAGE = `Usage: npm run show -- [BOARD] [WORD… or LEXICON FILE]
BOARD is a board's file, its letters as in booe/ryeh/pudl/ionc, or a sample: ${Object.keys(SAMPLES).join(", ")}.`;

const args = process.argv.slice(2);
const named = args.flatMap((arg) => /^part([123])$/.exec(arg)?.[1] ?? []).map(Number);
const parts = named.length > 0 ? named : KIT_ASSIGNMENTS[0].parts;
const searchers = [
  ...(parts.includes(1) ? [SEARCHERS.findWords] : []),
  ...(parts.includes(3) ? [SEARCHERS.boggleWordsWithReuse, SEARCHERS.boggleWords] : []),
];

function chosen(): Choice {
  try {
    const option = args.find((arg) => arg.startsWith("-"));
    if (option) throw new Error(`There is no option ${option}.`);
    return choiceOf(
      args.filter((arg) => !/^part[123]$/.test(arg)),
      searchers.length > 0,
    );
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

const { scenes, added } = chosen();
const lab = new Lab(await workOnDisk());
const data: PageData = { replays: [] };
try {
  for (const searcher of searchers) for (const scene of scenes) data.replays.push(await replayOf(lab, searcher, scene));
  if (parts.includes(2)) data.growth = await growthOf(lab, added);
} finally {
  await lab.close();
}

const path = join(LAB_FOLDER, "show.html");
writeFileSync(path, await htmlOf(data));
const troubles = [...data.replays, data.growth].flatMap((it) => it?.trouble ?? []);
const news = [
  ...troubles.map(({ place, says }) => [place, says].filter(Boolean).join(": ")),
  ...data.replays.flatMap(({ faults }) => faults.map(({ says }) => says)).slice(0, 1),
];
for (const line of new Set(news)) console.log(printableLine(line));
console.log(`Wrote show.html. Open it in a browser: ${pathToFileURL(path)}`);
