import { expect, test } from "@jest/globals";
import { filesIn } from "../../fixtures/sample-submission.ts";
import { textbookWith } from "../../fixtures/wrong/textbook.ts";
import { analysisOf } from "./harness/analysis.ts";

async function judged(files) {
  const { bugs, verdicts } = await (await analysisOf(files)).trie();
  const states = (rule) => verdicts[rule].map(({ state }) => state);
  return { ids: bugs.map(({ id }) => id), bugs, verdicts, states };
}

const READING = ["is-empty", "get-child", "get-child-null", "iterator", "to-string", "size"];
const GUARD = "if (!WORD.test(word)) return false;";

test("a right Trie keeps every rule", async () => {
  const { ids, verdicts } = await judged(textbookWith());
  expect(ids).toEqual([]);
  expect(new Set(Object.values(verdicts).flatMap((all) => all.map(({ state }) => state)))).toEqual(new Set(["kept"]));
});

test.each([
  ["add is a stub", ["trie", GUARD, 'throw new Error("not implemented: Trie.add");'], "stub.Trie.add"],
  ["add stores no node", ["trie", GUARD, "if (word) return true;"], "trie.add.add-contains"],
  ["the constructor never ends", ["trie", ".fill(null)", ".fill(new Trie())"], "trie.endless-constructor"],
])("when %s, the other methods are tried on nodes that the grader links", async (_, edit, id) => {
  const { ids, states, verdicts } = await judged(textbookWith(edit));
  expect(ids).toEqual([id]);
  expect(READING.flatMap(states)).toEqual(READING.map(() => "kept"));
  expect(verdicts.iterator[0].seen).toContain("with a working add");
  expect(states("add-result")).not.toContain("kept");
});

test("a method that only calls a wrong one is not blamed", async () => {
  const files = textbookWith(["trie", "size(): number {", "size(): number { if (Date.now()) return 0;"]);
  files["src/trie.ts"] = files["src/trie.ts"].replace("isEmpty(): boolean {", "$& return this.size() === 0;");
  const { ids, states } = await judged(files);
  expect([ids, states("is-empty")]).toEqual([["trie.size.size"], ["kept"]]);
});

test("unfilled slots are blamed only where null in them would be right", async () => {
  const unfilled = ["trie", ".fill(null)", ""];
  const compared = await judged(textbookWith(unfilled));
  expect(compared.ids).toEqual(["trie.unfilled-slots"]);
  const byLuck = await judged(
    textbookWith(
      unfilled,
      ["trie", "this.children[slot] === null", "!this.children[slot]"],
      ["trie", "!this.isWord && !this.children.some(Boolean)", "!this.children.some((it) => it !== undefined)"],
    ),
  );
  expect(byLuck.ids).toEqual(["trie.isEmpty.is-empty"]);
});

test("the starter keeps no rule", async () => {
  const { verdicts } = await judged(filesIn("starter"));
  expect(Object.values(verdicts).flatMap((all) => all.filter(({ state }) => state === "kept"))).toEqual([]);
});
