import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { pause, SLOW_MONITOR, starve } from "../../fixtures/disturbances.ts";
import { edited, rightSubmissions, solutionWith, starterWith } from "../../fixtures/sample-submission.ts";
import { textbookWith } from "../../fixtures/wrong/textbook.ts";
import {
  checkOf,
  folderOf,
  GRADE,
  lostBy,
  resultOf,
  resultsOf,
  rubricWith,
  start,
  under,
  withoutSlips,
} from "./harness/run.ts";
import { atTopOf, inFindWords, inSize, wrong } from "./harness/samples.ts";

const lineWith = (files, path, text) => files[path].split("\n").findIndex((line) => line.includes(text)) + 1;

const STACK_WITHOUT_PRUNING = `import type { Board, TrieView } from "#support";
export function findWords(board: Board, lexicon: TrieView): Set<string> {
  const found = new Set<string>();
  const letters = board.join("");
  const stack: [number, number, string, TrieView | null][] = [...letters].map((_, at) => [at, 0, "", lexicon]);
  while (stack.length > 0) {
    const [at, used, prefix, parent] = stack.pop()!;
    let node = parent && parent.getChild(letters.charCodeAt(at) - 97);
    if (node && letters[at] === "q") node = node.getChild(20);
    const word = node ? prefix + (letters[at] === "q" ? "qu" : letters[at]) : "";
    if (node?.containsEmptyString()) found.add(word);
    for (const to of NEAR[at]) if (!((used >> to) & 1)) stack.push([to, used | (1 << at), word, node]);
  }
  return found;
}
const ALL = [...Array(16).keys()];
const NEAR = ALL.map((a) => ALL.filter((b) => a !== b && Math.abs((a >> 2) - (b >> 2)) < 2 && Math.abs((a % 4) - (b % 4)) < 2));
`;

const endless = {
  solver: [
    textbookWith(["solver", "start < 16; start++) explore(Math", "start < 16; ) explore(Math"]),
    "solver.finds-words",
    "let start",
  ],
  "stack-never-popped": [
    {
      ...solutionWith(),
      "src/solver.ts": STACK_WITHOUT_PRUNING.replace("stack.pop()", "stack.at(0)").replace("stack.push", "void "),
    },
    "solver.finds-words",
    "while (",
  ],
  trie: [textbookWith(["trie", "slot < SLOTS; slot++", "slot < SLOTS; slot *= 1"]), "trie.iterator", "let slot"],
  growing: [inSize("const all = [];\nwhile (\n all) all.push({ all })"), "trie.size", "while ("],
  caught: [inSize("for (let n = 0; n < 9; n++) try {\ndo {} while (n >= 0); } catch {}"), "trie.size", "do {}"],
  tampering: [
    inSize('try { eval("__" + "lab").left = Infinity; } catch {} Math.min = Math.max;\nwhile (Date.now()) {}'),
    "trie.size",
    "while (",
  ],
  "at-the-top": [atTopOf("lookup", "while (Date.now()) {}"), "programs.lookup-words", "while ("],
};

describe("an endless loop", () => {
  let results = {};
  beforeAll(async () => {
    results = await resultsOf(Object.fromEntries(Object.entries(endless).map(([name, [files]]) => [name, files])));
  });

  test.each(Object.entries(endless))("is named by its first line: %s", (name, [files, id, text]) => {
    const { status, location } = checkOf(results[name], id);
    expect(status).toBe("timed-out");
    expect(location.line).toBe(lineWith(files, location.file, text));
  });

  test("in Part 3 is named too", async () => {
    const files = solutionWith(["backtracking", "const node =", "while (choices) {} const node ="]);
    expect(checkOf(await resultOf(folderOf(files), "--rubric", "backtracking"), "reuse.finds-words")).toMatchObject({
      status: "timed-out",
      location: { file: "src/backtracking.ts", line: lineWith(files, "src/backtracking.ts", "while (choices") },
    });
  });

  test("everywhere earns nothing", async () => {
    expect(await resultOf(folderOf(starterWith(() => "for (;;) {}")))).toMatchObject({ score: 0, maxScore: 100 });
  });
});

test("a search that is one loop over all twelve million paths is not taken for an endless one", async () => {
  const folder = folderOf({ ...solutionWith(), "src/solver.ts": STACK_WITHOUT_PRUNING });
  expect(await resultOf(folder, "--only", "solver.finds-words")).toMatchObject({ score: 1, maxScore: 1 });
});

test("a search that is too slow for a board for each rule loses points only for its own bugs", async () => {
  const idling = "for (let a = 0; a < 300; a++) for (let b = 0; b < 10_000; b++) {} const words =";
  const slow = (...edits) => textbookWith(["solver", "const words =", idling], ...edits);
  const results = await resultsOf(
    { right: slow(), wrong: slow(["solver", "seen[y][x] = true;", ""]) },
    ...withoutSlips(),
  );
  const failed = (result) => lostBy(result).flatMap(({ id, status }) => (status === "blocked" ? [] : id));
  expect(failed(results.right)).toEqual(["solver.pruning", "solver.many-boards"]);
  expect(failed(results.wrong)).toEqual(["solver.no-reuse", "solver.pruning", "solver.many-boards"]);
});

test("a rubric's seconds set the steps", async () => {
  const folder = folderOf(inFindWords("for (let a = 0; a < 15_000; a++) for (let b = 0; b < 10_000; b++) {}"));
  const statusWith = async (seconds) => {
    const rubric = rubricWith((it) =>
      Object.assign(it, {
        slips: false,
        sections: [{ ...it.sections[0], checks: [{ ...it.sections[0].checks[0], seconds }] }],
      }),
    );
    return checkOf(await resultOf(folder, "--rubric", rubric), "solver.finds-words").status;
  };
  expect([await statusWith(0.5), await statusWith(1)]).toEqual(["timed-out", "passed"]);
});

test("code that hangs inside a built-in function meets the backstop, and loses only that check", async () => {
  const result = await resultOf(folderOf(inSize('/(a+)+$/.test("a".repeat(60) + "b")')), "--only", "trie.size");
  expect(lostBy(result)).toEqual([
    expect.objectContaining({ status: "timed-out", summary: "Trie.size ran out of time." }),
  ]);
});

(process.platform === "linux" ? test : test.skip)(
  "code that waits for ever on its own output loses only that check",
  async () => {
    const files = atTopOf("lookup", 'import { readFile } from "node:fs/promises"; await readFile(1 as never);');
    const id = "programs.lookup-words";
    const { status } = checkOf(await resultOf(folderOf(files), "--only", id), id);
    expect(status).toBe("timed-out");
  },
);

(process.platform === "linux" ? describe : describe.skip)("the result is the same", () => {
  const submissions = {
    slow: inFindWords('if (board[0] === "cons") for (let a = 0; a < 1000; a++) for (let b = 0; b < 1e5; b++) {}'),
    listening: rightSubmissions()["listening-programs"],
    looping: endless.trie[0],
    hoarding: inSize("const all = []; while (Date.now()) all.push(new Array(1e6).fill(0.5))"),
    wrong: edited(wrong("marks-never-cleared"), [["trie", "return isNew;", "return true;"]]),
  };
  const download = folderOf(
    Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(`${name}/`, files))),
  );
  const resultsWhen = async (disturb, nodeOptions = []) => {
    const out = folderOf();
    const { child, ended } = start(process.execPath, [
      ...nodeOptions,
      GRADE,
      "class",
      download,
      "--out",
      out,
      ...withoutSlips(),
    ]);
    await disturb?.(child.pid, ended);
    expect(await ended).toMatchObject({ status: 0 });
    return Object.keys(submissions).map(
      (name) => JSON.parse(readFileSync(join(out, "results", `${name}.json`), "utf8")).sections,
    );
  };
  let calm = [];
  beforeAll(async () => {
    calm = await resultsWhen();
    expect(calm[0].map(({ score }) => score)).toEqual([35, 40, 15, 10]);
  });

  test.concurrent("when the grader is paused", async () => expect(await resultsWhen(pause)).toEqual(calm));
  test.concurrent("when the sandbox gets 3% of a core", async () =>
    expect(await resultsWhen((pid, ended) => starve(pid, ended, 8))).toEqual(calm));
  test.concurrent("when measuring a process is slow", async () =>
    expect(await resultsWhen(undefined, ["--import", SLOW_MONITOR])).toEqual(calm));

  test.concurrent("when the machine sleeps while a source is parsed", async () => {
    const { child, ended, output } = start(process.execPath, [
      "--import",
      "tsx",
      "-e",
      `import("#core").then(({ parseSource }) => { const text = "x = [1, 2];".repeat(5e4); console.log("parsing"); setTimeout(() => console.log(parseSource(text).body.length)); })`,
    ]);
    await new Promise((resolve) => child.stdout.once("data", resolve));
    await pause(child.pid, ended, { running: 100, stopped: 10_500, times: 1 });
    await ended;
    expect(output.stdout).toBe("parsing\n50000\n");
  });
});
