// npm test [WORD…] [watch]: runs jest. A word picks the test files, or else the tests, whose names have it.
// jest's own options are passed on.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { run } from "jest";
import { LAB_FOLDER } from "../lab-folder.ts";

// npm keeps `npm test --watch` for itself, and jest's own --watch needs a git repository.
const isWatch = (word: string): boolean => /^(--)?watch$/.test(word);
const given = [...process.argv.slice(2), ...(process.env.npm_config_watch ? ["watch"] : [])];
const args = given.filter((word) => !isWatch(word));
const firstOption = args.findIndex((word) => word.startsWith("-"));
const words = firstOption === -1 ? args : args.slice(0, firstOption);

const testFiles = ["src", "tests"]
  .map((folder) => join(LAB_FOLDER, folder))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }))
  .filter((path) => path.endsWith(".test.ts"))
  .map((path) => basename(path));

function filesNamed(word: string): string[] {
  const piece = basename(word.replaceAll("\\", "/")).toLowerCase();
  return testFiles.filter((file) => file.toLowerCase().includes(piece));
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const titleWords = words.filter((word) => filesNamed(word).length === 0);

await run([
  ...words.flatMap(filesNamed).map(literally),
  ...(titleWords.length > 0 ? [`--testNamePattern=${literally(titleWords.join(" "))}`] : []),
  ...args.slice(words.length),
  ...(given.some(isWatch) ? ["--watchAll"] : []),
]);
// A timer that a test left running must not keep the command from ending.
process.stdout.write("", () => process.exit());
