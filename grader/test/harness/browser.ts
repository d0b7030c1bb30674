import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { describe } from "@jest/globals";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.CHROME_PATH ?? onPath.find(existsSync);
const canRun = executablePath || process.env.CI;
if (!canRun)
  process.stderr.write("The page tests are skipped: put Chromium on PATH, or name a browser in CHROME_PATH.\n");

export const describeInBrowser = canRun ? describe : describe.skip;

export function launchBrowser() {
  const { chromium } = createRequire(import.meta.url)("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
}
