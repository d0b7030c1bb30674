import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { solutionWith } from "../../../fixtures/sample-submission.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { report, secondsFor } from "./measure.ts";

const STUDENTS = 1000;
const TURNS = 20;
const FILE = "src/trie.ts";
const TYPING_MILLISECONDS = 3000;

/** The server's part alone: the browser's drawing is not in it. */
export async function review(): Promise<void> {
  const [right, wrong] = [solutionWith(), solutionWith(["trie", "return count;", "return Math.sqrt(900);"])];
  const all = Array.from({ length: STUDENTS }, (_, id) =>
    Object.entries(id === 0 ? wrong : right).map(([path, text]) => [`${id}/${path}`, text]),
  );
  const out = folderOf();
  await node([GRADE, "class", folderOf(Object.fromEntries(all.flat())), "--out", out]);
  const child = spawn(process.execPath, [GRADE, "review", out], { stdio: ["ignore", "pipe", "inherit"] });
  let [address, url, html] = ["", "", ""];
  const turnTo = async (path: string): Promise<void> => {
    const response = await fetch(address + path);
    [url, html] = [response.url, await response.text()];
  };
  const opening = await secondsFor(async () => {
    while (!address) address = /http:\S+/.exec(String(await once(child.stdout, "data")))?.[0] ?? "";
    await turnTo("");
  });
  const turning = await secondsFor(async () => {
    for (let turn = 0; turn < TURNS; turn++) {
      const version = /data-version="(\w+)"/.exec(html)?.[1];
      await fetch(url, { method: "POST", body: JSON.stringify({ version, change: { kind: "done" } }) });
      await turnTo("next");
    }
  });
  const catchingUp = await secondsFor(async () => {
    while ((await (await fetch(`${address}outputs`)).text()).includes('"isWriting":true')) await setTimeout(100);
  });
  const sha256 = createHash("sha256").update(wrong[FILE]).digest("hex");
  await fetch(`${address}source?sha256=${sha256}`);
  await setTimeout(TYPING_MILLISECONDS);
  const fixing = await secondsFor(async () => {
    const body = JSON.stringify({ file: FILE, sha256, text: right[FILE] });
    const response = await fetch(`${address}trial?id=0`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
  });
  child.kill("SIGINT");
  await once(child, "close");
  report(`grade review on ${STUDENTS} students, to the first page`, `${opening.toFixed(1)} s`);
  report("  to save one and turn to the next", `${((1000 * turning) / TURNS).toFixed(0)} ms`);
  report("  for the outputs to follow the last mark", `${catchingUp.toFixed(1)} s`);
  report("  to show what a marker's fix wins back", `${fixing.toFixed(1)} s`);
}
