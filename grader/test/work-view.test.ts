import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { filesIn, solutionWith } from "../../fixtures/sample-submission.ts";
import { linesIn } from "../src/model/work-file.ts";
import { highlighted } from "../src/report/work/highlight.ts";
import { lineOfMethod, remarksOn } from "../src/report/work/remarks.ts";

const remarks = (text) => remarksOn([{ path: "src/trie.ts", text }]).map(({ line, text }) => `${line} ${text}`);

test.each([
  ["f(26);\nf(26, 26);\nf(26);", ["1 A bare 26, not a named constant. Also on lines 2, 3."]],
  ["const N = 26 as const;\nf(26);", ["2 A bare 26, not a named constant."]],
  ["const SIZE = 3;\nf(process.argv[3], process.argv.slice(3), 4, 4, 97, 97);", []],
  ["class T { static readonly N = 26; a = f(T.N, 0, 0, 1, 1, 2, 2, 97, '26') } // 26", []],
  ["class T {\n toList() {} }", ["2 toList is public, not private."]],
  ["class T { protected toList = () => [] }", ["1 toList is protected, not private."]],
  ["class T { private toList() {} }\nclass U { #toList() {} }", []],
  ["var a: any;", ["1 var, not let or const.", "1 The type any turns type checking off here."]],
  ["console.log(1)", ["1 Printing, perhaps left from debugging."]],
  ["class {{{ 26 26", []],
])("remarks on %j", (text, expected) => expect(remarks(text)).toEqual(expected));

test("code that is too deep to walk gets no remark, and a huge line stays plain", () => {
  const line = `x = ${"1 + ".repeat(50_000)}1;`;
  expect(remarks(line)).toEqual([]);
  expect(highlighted([line, "if"])).toEqual([[{ text: line }], [{ text: "if", kind: "keyword" }]]);
});

test.each([
  ["class Trie {\n  size() { return this.add(); }\n  add() {} }", "Trie.add", 3],
  ["\nexport const findWords = () => [];", "findWords", 2],
  ["f();\n\nexport function* f() {}", "f", 3],
  ["class A { add() {} }\nclass B { add() {} }", "add", undefined],
  ["class {{{", "add", undefined],
])("in %j, %s starts on line %s", (code, method, line) => expect(lineOfMethod(code, method)).toBe(line));

test("the solution gets no remark", () => {
  const sources = Object.entries(solutionWith()).filter(([path]) => path.endsWith(".ts"));
  expect(remarksOn(sources.map(([path, text]) => ({ path, text })))).toEqual([]);
});

test("highlighting colours the code, and never changes it", async () => {
  const lines = filesIn("solution")["src/trie.ts"].split("\n");
  expect(highlighted(lines).flat()).toContainEqual({ text: "return", kind: "keyword" });
  const piece = fc.constantFrom("`", "${", "}", "'", '"', "/", "/*", "*/", "//", "<a>", "\\", " ", "\t", "if", "é😀");
  const line = fc.array(piece).map((pieces) => pieces.join(""));
  const isKept = (given) => {
    expect(highlighted(given).map((pieces) => pieces.map(({ text }) => text).join(""))).toEqual(given);
  };
  await fc.assert(fc.property(fc.array(line), isKept), { seed: 15 });
});

test("lines are the same however the file was saved", () => {
  const saved = [Buffer.from("a\n\nb"), Buffer.from("\uFEFFa\r\n\r\nb\r\n", "utf16le"), Buffer.from("a\r\rb\r")];
  for (const bytes of saved) expect(linesIn({ path: "", from: "", bytes })).toEqual(["a", "", "b"]);
});
