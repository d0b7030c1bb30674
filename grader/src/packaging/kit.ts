import type { ZipItem } from "#core";
import { ASSIGNMENTS } from "#core";
import { installedFilesIn } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { handoutFor } from "./handout.ts";
import { shipped, shippedText } from "./shipped-files.ts";
import { stubOf } from "./stubs.ts";

/** Only what is listed here goes to students, whatever else has been left lying in starter/. */
const STARTER_FILES = [
  ".gitignore",
  "README.md",
  "jest.config.js",
  "package-lock.json",
  "tsconfig.json",
  ...inFolder(
    "support",
    "abstract-set board dice dictionary index provided-trie read-board read-lexicon text trie-view",
  ),
  ...inFolder("kit", "chosen-assignment lab-folder lab-test programs reporter"),
  ...inFolder("tests", "part1.test part2.test part3.test"),
  ...inFolder("tools", "check handin roll test"),
];

function inFolder(folder: string, names: string): string[] {
  return names.split(" ").map((name) => `${folder}/${name}.ts`);
}

export function kitFiles(rubric: Rubric): ZipItem[] {
  const manifest = { ...JSON.parse(shippedText("starter/package.json")), config: { assignment: rubric.assignment } };
  return [
    { path: "handout.md", content: handoutFor(shippedText("handout.md"), [rubric]) },
    { path: "package.json", content: `${JSON.stringify(manifest, null, 2)}\n` },
    // Made afresh, in case someone has tried the lab out in starter/src.
    ...ASSIGNMENTS.flatMap(({ files }) => files).map((path) => ({
      path,
      content: stubOf(shippedText(`solution/${path}`)),
    })),
    ...STARTER_FILES.map((path) => shipped(`starter/${path}`, path)),
    ...installedFilesIn("grader/core").map((path) => shipped(path, path.replace("grader/", ""))),
    ...installedFilesIn("fixtures/public").map((path) => shipped(path, path.replace("fixtures/public", "samples"))),
  ];
}
