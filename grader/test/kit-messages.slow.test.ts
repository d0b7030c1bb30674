import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { borrowedKit } from "./harness/kit.ts";
import { atTopOf, wrong } from "./harness/samples.ts";

const GUARD = "if (/[^a-z]/.test(word)) return false;";
/** The handout's pseudocode, line for line. */
const SOLVER = `import type { Board, TrieView } from "#support";
export function findWords(board: Board, lexicon: TrieView): Iterable<string> {
  const found = new Set<string>();
  const marked = new Set<number>();
  function visit(row: number, column: number, prefix: string, parent: TrieView): void {
    const letter = board[row][column];
    let node = parent.getChild(letter.charCodeAt(0) - 97);
    if (node === null) return;
    let word = prefix + letter;
    if (letter === "q") {
      node = node.getChild(20);
      if (node === null) return;
      word = word + "u";
    }
    if (node.containsEmptyString()) found.add(word);
    marked.add(row * 4 + column);
    for (const r of [row - 1, row, row + 1])
      for (const c of [column - 1, column, column + 1])
        if (board[r]?.[c] && !marked.has(r * 4 + c)) visit(r, c, word, node);
    marked.delete(row * 4 + column);
  }
  for (let row = 0; row < 4; row++) for (let column = 0; column < 4; column++) visit(row, column, "", lexicon);
  return found;
}`;
const withFile = (name, text) => ({ ...solutionWith(), [`src/${name}.ts`]: text });
const solverWith = (from, to) => withFile("solver", SOLVER.replace(from, to));
const program = (body) =>
  withFile("lookup", `import { readLexicon } from "#support"; import { Trie } from "./trie.ts";\n${body}`);

let kit = null;
beforeAll(async () => {
  kit = await borrowedKit();
});

async function firstFailure(files, ...words) {
  const { status, stdout } = await kit.tool(files, "test", ...words);
  expect([status, stdout[0]]).toEqual([1, "✗"]);
  return stdout.split(/^(?=\S)/m)[0];
}

test("the handout's pseudocode and its sample tests pass, types and all", async () => {
  const handout = readFileSync(join(kit.folder, "handout.md"), "utf8");
  const samples = [...handout.split("### A test of your own")[1].matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const own = await borrowedKit();
  const { status, stdout } = await own.tool(
    { ...withFile("solver", SOLVER), "tests/mine.test.ts": samples.join("") },
    "test",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/✓ finds node.*✓ the start of a word is not.*✓ the code has no type errors/s);
});

test("a type error in code that works fails, with its line and its cost", async () => {
  expect(await firstFailure(solverWith("parent: TrieView", "parent: TrieView | null"))).toMatch(
    /costs 4 points.*src\/solver.ts:7: TS18047/s,
  );
});

test("npm test is not green without a README", async () => {
  const { status, stdout } = await kit.tool({ ...solutionWith(), "README.md": "# Lab" }, "test");
  expect(status).toBe(1);
  expect(stdout).toContain('Go on with "Name" in README.md');
});

test.each([
  [
    "return this.toList().values();",
    "const all: string[] = []; all.push(...this.toList()); return all.values();",
    /Spreading a long array/,
  ],
  [GUARD, `${GUARD} this.size();`, /add takes far too many steps.*this\.size\(\)/s],
])("a large lexicon is tried: %#", async (from, to, pattern) => {
  expect(await firstFailure(solutionWith(["trie", from, to]), "thousands")).toMatch(pattern);
});

test("a failure shows what was expected, and a command that replays it", async () => {
  const first = await firstFailure(
    solverWith(" && !marked.has(r * 4 + c)", " && (r !== row || c !== column)"),
    "twice",
  );
  const [, word] = /Lexicon +\["(\w+)"\]\n +Expected +\[\]\n +Yours gave \["\1"\]/.exec(first);
  const { stdout } = await kit.tool({}, "show", .../npm run show -- (.*)/.exec(first)[1].split(" "));
  expect(stdout).toContain(word);
});

test("a compiler error stands only under a failure that it can explain", async () => {
  const harmless = atTopOf(
    "solver",
    "function unused(n) { return n.size; } let later: number; later = null;",
    wrong("one-diagonal-lost"),
  );
  expect(await firstFailure(harmless, "diagonals")).not.toContain("Compiler");
  const files = solutionWith(["trie", "return this.isWord;", "return this.isword;"]);
  expect(await firstFailure(files, "empty", "string")).toMatch(/Compiler .*'isword' does not exist/);
});

test.each([
  ["for (int", solverWith("for (let row", "for (int row"), "finds words that", /Java's loop.*let/s],
  ['"Qu"', solverWith('=== "q"', '=== "Qu"'), "square as QU", /lower-case letter "q".\n.*solver.ts:10.*f q h i/s],
  ["main", program("function main() { console.log(1); }"), "prints the trie", /Nothing calls main.*lookup.ts:2/s],
  [
    "for…in",
    program(
      "const trie = new Trie();\nfor (const word in readLexicon(process.argv[2])) trie.add(word);\nconsole.log(String(trie));",
    ),
    "prints the trie",
    /for…in gives the indexes.*lookup.ts:3/s,
  ],
  [
    "Trie()",
    withFile(
      "trie",
      "export class Trie { children: Trie[];\nTrie() { this.children = []; }\nadd() { this.children[0] = this; } }",
    ),
    "makes a node",
    /not a constructor here.*trie.ts:2/s,
  ],
])("the habit %s is named, with its line", async (_, files, title, pattern) => {
  expect(await firstFailure(files, "-t", title)).toMatch(pattern);
});

test("a square that stays marked is named before the words that it loses", async () => {
  expect(await firstFailure(solverWith("marked.delete(row * 4 + column);", ""), "solver")).toContain("stays marked");
});

test("a for…in that only indexes is not blamed", async () => {
  const files = program('const all = ["x"]; for (const at in all) console.log(all[at]);');
  expect(await firstFailure(files, "-t", "prints the trie")).not.toContain("for…in");
});

test("Part 3 cannot pass with a helper file, which is not handed in", async () => {
  const part3 = await borrowedKit("--rubric", "backtracking");
  const files = { ...atTopOf("backtracking", 'import "./helper.ts";'), "src/helper.ts": "export {};" };
  expect(await part3.tool(files, "test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("not handed in"),
  });
});
