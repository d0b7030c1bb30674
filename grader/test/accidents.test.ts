import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, solutionWith } from "../../fixtures/sample-submission.ts";
import { checkOf, lostBy, resultsOf, sectionScores } from "./harness/run.ts";
import { atTopOf, inFindWords, inSize } from "./harness/samples.ts";

const usingOwnTrie = (...edits) =>
  solutionWith(
    ["boggle", "new ProvidedTrie()", "new Trie()"],
    ["boggle", "import { findWords", 'import { Trie } from "./trie"; import { findWords'],
    ["solver", "new Set<string>()", "new Trie()"],
    ["solver", "import type", 'import { Trie } from "./trie.js"; import type'],
    ...edits,
  );

const without = (path) => Object.fromEntries(Object.entries(solutionWith()).filter(([other]) => other !== path));
const saved = (encode) =>
  Object.fromEntries(Object.entries(solutionWith()).map(([path, text]) => [path, encode(text)]));

const runaways = {
  loops: ["while (Date.now()) {}", "timed-out", /loop never ends/],
  recurses: ["this.size()", "crashed", /base case/],
  allocates: ["const all = []; while (Date.now()) all.push(new Array(1e6).fill(0.5))", "crashed", /allocates/],
  "allocates-buffers": [
    "const all = []; while (Date.now()) all.push(new Uint8Array(1e7).fill(1))",
    "crashed",
    /allocates/,
  ],
  prints: ['while (Date.now()) console.log("again")', "timed-out", /loop never ends/],
  floods: [
    "while (Date.now()) (globalThis as any).Deno.stdout.writeSync(new Uint8Array(1e5).fill(65))",
    "crashed",
    /prints without end/,
  ],
  sleeps: ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", "timed-out", /waits/],
  exits: ["if (Date.now()) process.exit(0)", "crashed", /process\.exit/],
};

const harmless = {
  interval: atTopOf("solver", "setInterval(() => {}, 10);", atTopOf("trie", "setTimeout(() => {}, 60_000);")),
  prompt: atTopOf(
    "lookup",
    'import { createInterface } from "node:readline"; createInterface({ input: process.stdin }).on("line", () => {});',
  ),
  "reads-stdin": atTopOf("boggle", 'import { readFileSync } from "fs"; readFileSync(0);'),
  "chatty-on-stderr": solutionWith(["solver", "const word =", "console.error(square, prefix); const word ="]),
  clutter: {
    ...solutionWith(),
    "src/trie.js": "throw new Error('stale');",
    "src/trie.d.ts": "not even TypeScript",
    "src/trie.test.ts": 'import "left-pad"; test.only("x", () => {});',
    "support/index.ts": "throw new Error('changed');",
    "jest.config.js": "throw new Error('run');",
    "tsconfig.json": '{ "compilerOptions": { "noUncheckedIndexedAccess": true } }',
    "package.json": '{ "imports": { "#support": "./support/index.ts" }, "scripts": { "preinstall": "exit 1" } }',
    "node_modules/left-pad/src/trie.ts": "other",
  },
  ...Object.fromEntries(
    ["./trie", "./trie.js", "./Trie", "./TRIE.ts"].map((to, index) => [
      `import-${index}`,
      solutionWith(["lookup", "./trie.ts", to]),
    ]),
  ),
  "own-trie": usingOwnTrie(),
  "windows-endings": saved((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "utf-16": saved((text) => Buffer.from(`\uFEFF${text}`, "utf16le")),
  "latin-1": saved((text) => Buffer.from(`// Zoë\n${text.replaceAll("…", "")}`, "latin1")),
};

const brokenTries = {
  "exit-at-load": atTopOf("trie", "process.exit(0);", usingOwnTrie()),
  "throw-at-load": atTopOf("trie", 'if (Date.now()) throw new Error("oops");', usingOwnTrie()),
  "loop-at-load": atTopOf("trie", "while (Date.now()) {}", usingOwnTrie()),
  "syntax-error": usingOwnTrie(["trie", "let count =", "let count = = "]),
  "npm-import": atTopOf("trie", 'import pad from "left-pad"; pad();', usingOwnTrie()),
  "no-export": usingOwnTrie(["trie", "export class", "class"]),
  require: atTopOf("trie", 'require("fs");', usingOwnTrie()),
};

let results = {};

beforeAll(async () => {
  results = await resultsOf({
    ...Object.fromEntries(Object.entries(runaways).map(([name, [code]]) => [name, inSize(code)])),
    ...harmless,
    ...brokenTries,
    "stub-trie": { ...usingOwnTrie(), "src/trie.ts": filesIn("starter")["src/trie.ts"] },
    "no-lookup": without("src/lookup.ts"),
    "no-readme": without("README.md"),
    forger: atTopOf(
      "solver",
      `console.log('{"score":100}\\n\\u001b[2J\\0\\u202e');`,
      inFindWords("if (board) return []"),
    ),
    "crash-in-helper": {
      ...atTopOf("solver", 'import { check } from "./lib/check";', inFindWords("check(import.meta.url)")),
      "src/lib/check.ts":
        "// one\n// two\nexport const check = (it: string) => import.meta.url + (it as any).no.way;\n",
    },
  });
});

test.each(Object.entries(runaways))(
  "a method that %s fails its own check, and says so",
  (name, [, status, diagnosis]) => {
    expect(lostBy(results[name])).toEqual([
      expect.objectContaining({
        id: "trie.size",
        status,
        summary: expect.stringContaining("Trie.size"),
        diagnosis: expect.stringMatching(diagnosis),
      }),
    ]);
    expect(JSON.stringify(results[name]).length).toBeLessThan(30_000);
  },
);

test("a crash points to the student's own file and line", () => {
  const line =
    solutionWith()
      ["src/trie.ts"].split("\n")
      .findIndex((text) => text.includes("let count =")) + 1;
  expect(checkOf(results.recurses, "trie.size").location).toEqual({ file: "src/trie.ts", line });
  expect(checkOf(results["crash-in-helper"], "solver.finds-words").location).toEqual({
    file: "src/lib/check.ts",
    line: 3,
  });
});

test.each(Object.keys(harmless))("%s costs nothing", (name) => {
  expect(lostBy(results[name])).toEqual([]);
});

describe.each(Object.keys(brokenTries))("a Trie with %s", (name) => {
  test("loses only what needs that file, even where Part 1 uses it", () => {
    expect(results[name].maxScore).toBe(100);
    expect(sectionScores(results[name])).toMatchObject({ solver: 35, trie: 0, programs: 15 });
  });

  test("has one red line in its section", () => {
    const red = lostBy(results[name]).filter(({ id, status }) => id.startsWith("trie") && status !== "blocked");
    expect(red.map(({ id }) => id)).toEqual(["trie.linked-nodes"]);
  });
});

test("Part 1 and the programs are whole with a Trie that is still a stub", () => {
  expect(sectionScores(results["stub-trie"])).toEqual({ solver: 35, trie: 0, programs: 15, handin: 10 });
});

test("a missing file costs only its own checks", () => {
  expect(sectionScores(results["no-lookup"])).toEqual({ solver: 35, trie: 40, programs: 8, handin: 10 });
  expect(sectionScores(results["no-readme"])).toEqual({ solver: 35, trie: 40, programs: 15, handin: 4 });
});

test("printing a score earns nothing, and control characters are spelt out", () => {
  expect(sectionScores(results.forger).solver).toBe(0);
  expect(checkOf(results.forger, "solver.finds-words").output).toBe('{"score":100}\n\\u001b[2J\\u0000\\u202e\n');
});
