import { beforeAll, expect, test } from "@jest/globals";
import { filesIn, solutionWith } from "../../fixtures/sample-submission.ts";
import { TEXTBOOK_BUGS, textbookWith } from "../../fixtures/wrong/textbook.ts";
import { sumPoints } from "../src/score/score.ts";
import { checkOf, checksOf, folderOf, grade, resultsOf, sectionScores, withoutSlips } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const ALL_RULES_AT_ONCE = /many-boards|random-calls|real-words/;
const starter = filesIn("starter");
const buggy = (name) => textbookWith(...TEXTBOOK_BUGS.find((it) => it.name === name).edits);
let results = {};

beforeAll(async () => {
  results = await resultsOf(
    {
      ...Object.fromEntries(TEXTBOOK_BUGS.map(({ name }) => [name, buggy(name)])),
      "programs-alone": {
        ...solutionWith(),
        "src/solver.ts": starter["src/solver.ts"],
        "src/trie.ts": starter["src/trie.ts"],
      },
      printing: textbookWith(
        ["solver", "const words =", 'console.log(`on ${board.join("")}`); const words ='],
        ["solver", "seen[y][x] = true;", 'seen[y][x] = soFar !== "";'],
      ),
    },
    ...withoutSlips(),
  );
});

test.each(TEXTBOOK_BUGS)(
  "$name fails its own checks alone, and each cause is named once",
  ({ name, fails, causes }) => {
    const red = checksOf(results[name]).filter(({ status }) => /failed|crashed|timed-out/.test(status));
    expect(red.map(({ id }) => id).filter((id) => !ALL_RULES_AT_ONCE.test(id))).toEqual(fails);
    const { causes: found, score } = results[name];
    const lines = found.flatMap(({ id, location, text }) =>
      id === "several" ? [] : `${location.file}:${location.line}: ${text}`,
    );
    expect(lines).toHaveLength(causes.length);
    expect(lines).toEqual(expect.arrayContaining(causes.map((pattern) => expect.stringMatching(pattern))));
    expect(sumPoints([score, ...found.map(({ points }) => points)])).toBe(100);
    expect(red.filter(({ diagnosis, hint }) => diagnosis && hint)).toEqual([]);
  },
);

test("right programs earn their points with no solver and no Trie", () => {
  expect(sectionScores(results["programs-alone"])).toMatchObject({ solver: 0, trie: 0, programs: 15 });
});

test("an error uses the student's own names", () => {
  expect(checkOf(results["shadowed-name"], "solver.finds-words").thrown).toBe(
    "ReferenceError: Cannot access 'text' before initialization",
  );
});

test("Expected and Found show where they first differ, with unseen characters spelt out", () => {
  const { evidence } = checkOf(results["no-break-space"], "trie.to-string");
  expect(evidence).toMatchObject({ expected: '"[bc, bd, de]"', found: '"[bc,\\u00a0bd,\\u00a0de]"' });
  expect(evidence.difference).toMatch(/^After ‹"\[bc,› comes ‹\\u00a0/);
});

test("what was printed comes from the run that is shown", () => {
  for (const id of ["solver.no-reuse", "solver.many-boards"]) {
    const { output, evidence } = checkOf(results.printing, id);
    expect(output).toBe(`on ${evidence.board.rows.join("")}\n`);
  }
});

test("a report leads with its causes, and says each once", async () => {
  const { stdout } = await grade(
    folderOf({ ...buggy("three-at-once"), "src/trie.ts": wrong("size-counts-nodes")["src/trie.ts"] }),
    ...withoutSlips(),
  );
  expect(stdout).toMatch(/What to fix\n {2}1\. [^\n]*first column.*\n {2}\d\. size [^\n]*\(1 point\)\n/s);
  expect(stdout.indexOf("What to fix")).toBeLessThan(stdout.indexOf("Solver  "));
  expect(stdout.match(/read as a plain Q/g)).toHaveLength(1);
});
