import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, solutionWith, starterWith } from "../../fixtures/sample-submission.ts";
import { BACKTRACKING_SLIPS, BOGGLE_SLIPS } from "../../fixtures/slips.ts";
import {
  folderOf,
  grade,
  gradebookIn,
  readJson,
  resultOf,
  resultsOf,
  rubricWith,
  under,
  withoutSlips,
} from "./harness/run.ts";

const editOf = (name) => BOGGLE_SLIPS.find((it) => it.name === name).edit;
const checksGive = ({ sections }) => sections.reduce((total, { score }) => total + score, 0);
const mapped = (files, change) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const byName = (slips) => Object.fromEntries(slips.map(({ name, edit }) => [name, solutionWith(edit)]));

function expectFixed(result, { edit, fixed }) {
  const file = `src/${edit[0]}.ts`;
  const line = solutionWith()[file].split(edit[1])[0].split("\n").length + (edit[2].split("\n").length - 1);
  const before = solutionWith(edit)[file].split("\n")[line - 1];
  expect(result.slips).toMatchObject([{ file, line, before, after: expect.stringContaining(fixed) }]);
  expect(checksGive(result) + result.slips[0].regains).toBe(result.maxScore);
  expect(result.score).toBe(Math.max(checksGive(result), result.maxScore - 15));
}

describe("a class with slips", () => {
  const submissions = {
    ...byName(BOGGLE_SLIPS),
    right: solutionWith(),
    "two-files": solutionWith(editOf("wrong-constant"), editOf("no-brace")),
    "as-saved-on-windows": mapped(
      solutionWith(editOf("wrong-constant")),
      (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    ),
    "and-a-misunderstanding": solutionWith(
      editOf("no-return"),
      ["solver", "if (node && square.slot === Q) node = node.getChild(U);", ""],
      ["solver", 'letter === "q" ? "qu" : letter', "letter"],
    ),
    "helper-without-export": {
      ...solutionWith(["trie", "function letterOf(", 'import { letterOf } from "./letters.ts";\nfunction unused(']),
      "src/letters.ts": "function letterOf(slot: number): string {\n  return String.fromCharCode(97 + slot);\n}\n",
    },
    unfilled: solutionWith(
      ["trie", ".fill(null)", ""],
      [
        "trie",
        "node.children[slot] ??= new Trie();",
        "if (node.children[slot] === null) node.children[slot] = new Trie();",
      ],
      ["trie", "this.children[n] ?? null", "n >= 0 && n < 26 ? this.children[n] : null"],
    ),
    "shared-rows": solutionWith([
      "solver",
      "const grid = board.map((row) => [...row].map(toSquare));",
      `const grid: Square[][] = Array(4).fill(Array(4));
      for (let at = 0; at < 16; at++) grid[at >> 2][at % 4] = toSquare(board[at >> 2][at % 4]);`,
    ]),
    starter: filesIn("starter"),
    "always-false": starterWith(() => "return false as never;"),
    "answer-withheld": solutionWith(["solver", "return found;", "return [];"]),
    "one-constant-method": solutionWith(["trie", "return this.isWord;", "return false;"]),
  };
  const out = folderOf();
  const resultFor = (name) => readJson(out, "results", `${name}.json`);

  beforeAll(async () => {
    const download = folderOf(
      Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(`${name}/`, files))),
    );
    expect(await grade("class", download, "--out", out)).toMatchObject({ status: 0 });
  }, 600_000);

  test.each(BOGGLE_SLIPS)("$name is fixed on its own line, and costs at most 15", (slip) => {
    expectFixed(resultFor(slip.name), slip);
  });

  test("a slip in each of two files is fixed in each, and each costs points", () => {
    const { slips, score } = resultFor("two-files");
    expect(slips.map(({ file }) => file).sort()).toEqual(["src/solver.ts", "src/trie.ts"]);
    expect(score).toBe(70);
  });

  test("line endings and a byte-order mark change nothing", () => {
    expect(resultFor("as-saved-on-windows").slips).toEqual(resultFor("wrong-constant").slips);
  });

  test("a second bug that no line fixes still costs its full points", () => {
    const result = resultFor("and-a-misunderstanding");
    expect(result.slips).toMatchObject([{ after: "  return found;" }]);
    expect(result.score).toBe(checksGive(result) + result.slips[0].regains - 15);
    expect(result.score).toBeLessThan(85);
  });

  test("of two repairs, the one that regains more is chosen", () => {
    expect(resultFor("unfilled").slips).toMatchObject([{ after: expect.stringContaining(".fill(null)") }]);
  });

  test("rows that are one array are made separate", () => {
    expect(resultFor("shared-rows").slips).toMatchObject([{ kind: "A shared array" }]);
  });

  test("a missing export is fixed in the file that lacks it", () => {
    expect(resultFor("helper-without-export")).toMatchObject({
      score: 85,
      slips: [{ file: "src/letters.ts", line: 1 }],
    });
  });

  test.each(["right", "starter", "always-false", "answer-withheld", "one-constant-method"])(
    "%s gets no repair",
    (name) => {
      expect(resultFor(name)).toMatchObject({ slips: [], score: checksGive(resultFor(name)) });
    },
  );

  test("the gradebook has the credit, and sends a person to what the search could not explain", () => {
    const rows = Object.fromEntries(gradebookIn(out).map((row) => [row.id, row]));
    expect(rows["wrong-constant"]).toMatchObject({ solver: "0", "slip credit": "20", score: "85", notes: "" });
    expect(rows.right["slip credit"]).toBe("");
    expect(rows["answer-withheld"].notes).toContain("loses 19 of 35 in Solver, and no one-line fix was found");
    expect(rows.starter.notes).not.toContain("one-line fix");
  });

  test("the class page names the slip, and a student's page does not give the repair", () => {
    const read = (...path) => readFileSync(join(out, ...path), "utf8");
    expect(read("index.html")).toMatch(/getChild is given numbers that are 1 too high/);
    expect(read("reports", "wrong-constant.html")).toMatch(/Credit for slips.*\+20.*96.*97/s);
    expect(read("feedback", "wrong-constant.html")).toMatch(
      /Credit for slips.*\+20.*src\/solver\.ts.*fixes it: a wrong number/s,
    );
    expect(read("feedback", "wrong-constant.html")).not.toMatch(/- 97/);
  });

  test("a submission graded alone gets the same repair, and the fixed file earns what was claimed", async () => {
    const files = submissions["no-unmarking"];
    const { slips } = await resultOf(folderOf(files));
    expect(slips).toEqual(resultFor("no-unmarking").slips);
    const [{ file, line, after }] = slips;
    const fixed = files[file]
      .split("\n")
      .with(line - 1, after)
      .join("\n");
    expect(await resultOf(folderOf({ ...files, [file]: fixed }))).toMatchObject({ score: 100, slips: [] });
  });
});

test("slips in generators are fixed", async () => {
  const results = await resultsOf(byName(BACKTRACKING_SLIPS), "--rubric", "backtracking");
  for (const slip of BACKTRACKING_SLIPS) expectFixed(results[slip.name], slip);
});

describe("one submission's reports", () => {
  const folder = folderOf(solutionWith(editOf("wrong-constant")));

  test("staff see the line before and after, the fixed score and the credit", async () => {
    expect((await grade(folder)).stdout).toMatch(
      /Score: 85\/100\n +Checks: 65\/100\n +Credit for slips: \+20\n.*\(15 points\).* - .*- 96;\n +\+ .*- 97;\n.*fixes it: a wrong number/s,
    );
  });

  test("on Gradescope the credit is a line, hidden as the scores are, and the lines add up", async () => {
    const { stdout } = await grade(folder, "--format", "gradescope");
    const { score, tests } = JSON.parse(stdout);
    expect(tests).toContainEqual(
      expect.objectContaining({ name: "Credit for slips: +20", score: 20, visibility: "after_published" }),
    );
    expect([score, tests.reduce((total, it) => total + (it.score ?? 0), 0)]).toEqual([85, 85]);
    expect(stdout).not.toContain("- 97");
  });

  test("a rubric with slips: false gets no search", async () => {
    expect(await resultOf(folder, ...withoutSlips())).toMatchObject({ score: 65, slips: [] });
  });

  test("a rubric without the setting gets the line and no credit, and failingInputs shows the repair", async () => {
    const rubric = rubricWith((it) => {
      delete it.slips;
      it.studentView.failingInputs = true;
    });
    expect(await resultOf(folder, "--rubric", rubric, "--view", "student")).toMatchObject({
      score: 65,
      slips: [{ file: "src/solver.ts", credit: 0, after: expect.stringContaining("- 97") }],
    });
  });

  test("a slip cannot be made free", async () => {
    const rubric = rubricWith((it) => Object.assign(it.slips, { mostLost: 0 }));
    expect(await grade(folder, "--rubric", rubric)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/mostLost.*at least/),
    });
  });
});
