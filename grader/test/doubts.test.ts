import { expect, test } from "@jest/globals";
import { doubtsAbout } from "../src/class/outputs/doubts.ts";
import { rowOf } from "../src/class/outputs/row.ts";
import { totalOf } from "../src/score/score.ts";

const section = (id, ...checks) => ({ id, title: id, ...totalOf(checks), checks });
const check = (status, score, more = {}) => ({ id: "a", status, score, maxScore: 10, ...more });
const cause = (id, points, more = {}) => ({ id, points, checks: ["a"], ...more });
const problem = (severity, file, message = "A problem.") => ({ problems: [{ severity, file, message }] });
const resultWith = ({ lost = [], ...more }) => ({
  sections: [section("solver", check("passed", 10, { id: "right" })), ...lost],
  slips: [],
  handin: { problems: [] },
  files: [{ path: "src/trie.ts" }, { path: "README.md" }],
  ...more,
});

test.each([
  ["an empty honor code", { handin: problem("error", "README.md"), lost: [section("handin", check("failed", 0))] }, []],
  ["no README", { handin: problem("error") }, []],
  ["a stub", { handin: problem("warning", "src/trie.ts"), lost: [section("trie", check("not-started", 0))] }, []],
  ["half of a section", { lost: [section("trie", check("failed", 5))] }, []],
  ["most of a section", { lost: [section("trie", check("failed", 4))] }, ["check-the-work"]],
  [
    "what a fix mostly wins back",
    { lost: [section("trie", check("failed", 0))], causes: [cause("one", 8, { slip: 0 }), cause("two", 2)] },
    [],
  ],
  [
    "what a fix hardly helps",
    { lost: [section("trie", check("failed", 0))], causes: [cause("two", 8), cause("one", 2, { slip: 0 })] },
    ["check-the-work"],
  ],
  [
    "checks that a stub blocks",
    { lost: [section("trie", check("blocked", 1))], causes: [cause("stub.Trie.add", 9)] },
    [],
  ],
  ["a check cut short", { lost: [section("trie", check("timed-out", 9, { isCutShort: true }))] }, ["cut-short"]],
  ["a missing source", { handin: problem("warning", "src/solver.ts") }, ["check-the-files"]],
  ["a README that is not read", { handin: problem("error"), strays: ["README.docx"] }, ["check-the-files"]],
  ["a file that does not compile", { handin: problem("error", "src/trie.ts") }, ["check-the-work"]],
  [
    "one whose fix was proved",
    { handin: problem("error", "src/trie.ts"), slips: [{ file: "src/trie.ts", mends: [], credit: 0 }] },
    [],
  ],
])("whether %s needs a person", (_, { strays = [], ...more }, kinds) => {
  expect(doubtsAbout(resultWith(more), { strays }, []).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  ["nothing", {}, {}, 1],
  ["a late penalty", {}, { adjustments: [{ points: -1 }] }, 1],
  ["a marker's reading", { isRead: true }, {}, 0],
  ["points given", {}, { adjustments: [{ points: 0 }] }, 0],
  ["a score that is set", {}, { isSet: true, adjustments: [{ points: -1 }] }, 0],
])("after %s, a doubt is cleared or stays", (_, read, adjusted, left) => {
  const result = resultWith({ lost: [section("trie", check("failed", 0))] });
  const verdict = { status: "graded", result, concerns: doubtsAbout(result, { strays: [] }, []), ...read };
  const row = rowOf({ id: "1", name: "Ann", concerns: [] }, verdict, { adjustments: [], concerns: [], ...adjusted });
  expect(row.concerns).toHaveLength(left);
});
