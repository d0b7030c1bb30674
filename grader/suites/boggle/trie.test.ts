import { describe, test } from "@jest/globals";
import {
  ask,
  below,
  expectLikeASet,
  expectLinkedNodes,
  expectRightAtScale,
  onOther,
  put,
  randomCalls,
  realWordCalls,
  submission,
} from "#grader";

const EVERY_LETTER = [..."abcdefghijklmnopqrstuvwxyz"];

/** Each is one slip away from a word of LEGAL: folded, wrapped round, masked, trimmed, skipped or cut short. */
const ILLEGAL = [
  "Cat",
  "caT",
  "c{t",
  "c`t",
  "`",
  "{",
  "ca't",
  "cat!",
  "cat ",
  " cat",
  "cat\n",
  "café",
  "cšt",
  "c1t",
  "cat😀",
];
const LEGAL = ["cat", "cbt", "czt", "cafe", "a", "z"];

describe("trie", () => {
  test("linked-nodes", () => expectLinkedNodes());

  test("add-contains", () =>
    expectLikeASet(
      [
        ...ask("contains", "cat"),
        ...put("cat", "dog", "pig", "cow"),
        ...ask("contains", "cat", "dog", "pig", "cow", "hen", "cog"),
      ],
      "add-contains",
    ));

  test("whole-words", () =>
    expectLikeASet(
      [
        ...put("cart", "cow", "do"),
        ...ask("contains", "cart", "cow", "car", "c", "carts", "dog"),
        ...put("car", "dog"),
        ...ask("contains", "car", "cart", "do", "dog", "ca"),
        ...put("test", "all"),
        ...ask("contains", "test", "t", "al", "all"),
      ],
      "whole-words",
    ));

  test("add-result", () =>
    expectLikeASet(ask("add", "cart", "cart", "car", "car", "carts", "dog", "cart"), "add-result"));

  test("nodes", () =>
    expectLikeASet(
      [
        ...ask("nodeShape"),
        ...ask("storedWords"),
        ...put("cat", "dog", ...EVERY_LETTER),
        ...ask("storedWords"),
        ...ask("nodeShape"),
      ],
      "nodes",
    ));

  test("separate", () =>
    expectLikeASet(
      [...put("cat"), ...onOther([...put("dog"), ...ask("contains", "dog", "cat")]), ...ask("contains", "cat", "dog")],
      "separate",
    ));

  test("empty-string", () =>
    expectLikeASet(
      [
        ...put("cat"),
        ...ask("containsEmptyString"),
        ...ask("contains", ""),
        ...ask("add", "", ""),
        ...ask("containsEmptyString"),
        ...ask("contains", "", "cat"),
      ],
      "empty-string",
    ));

  test("is-empty", () =>
    expectLikeASet(
      [...ask("isEmpty"), ...put("zoo"), ...ask("isEmpty"), ...onOther([...put(""), ...ask("isEmpty")])],
      "is-empty",
    ));

  test("get-child", () =>
    expectLikeASet(
      [
        ...put("cat", "at", "z"),
        ...ask("getChild", 0, 1, 2, 24, 25),
        ...below("c", ask("getChild", 0, 2, 19)),
        ...below("ca", ask("getChild", 19, 0)),
        ...below("cat", ask("getChild", 0, 19)),
      ],
      "get-child",
    ));

  test("get-child-null", () =>
    expectLikeASet([...put("a", "b", "z"), ...ask("getChild", 1, 2, -1, 26, 27, -26, -32, 97)], "get-child-null"));

  test("contains-only-looks", () =>
    expectLikeASet(
      [...put("cat"), ...ask("containsLeavesAlone", "cat", "dog", "cats", "ca", ""), ...ask("contains", "cat", "dog")],
      "contains-only-looks",
    ));

  test("iterator", () =>
    expectLikeASet(
      [...ask("iterator"), ...onOther([...put("dog", "cart", "zebra", "car", "at", "cow", "a"), ...ask("iterator")])],
      "iterator",
    ));

  test("iterator-current", () =>
    expectLikeASet(
      [...put("dog"), ...ask("iterator"), ...put("cat"), ...ask("iterator"), ...put("hen"), ...ask("twoIterators")],
      "iterator-current",
    ));

  test("to-string", () =>
    expectLikeASet(
      [...ask("toString"), ...put("bat"), ...ask("toString"), ...put("at", "a"), ...ask("toString")],
      "to-string",
    ));

  test("listing-empty-string", () =>
    expectLikeASet(
      [...put(""), ...ask("toString"), ...ask("iterator"), ...put("a"), ...ask("toString"), ...ask("iterator")],
      "listing-empty-string",
    ));

  test("size", () =>
    expectLikeASet(
      [
        ...ask("size"),
        ...put("cart", "car", "zoo", "car"),
        ...ask("size"),
        ...put("", ""),
        ...ask("size"),
        ...below("car", ask("size")),
      ],
      "size",
    ));

  test("contains-illegal", () =>
    expectLikeASet([...put(...LEGAL), ...ask("contains", "cat", ...ILLEGAL)], "contains-illegal"));

  test("add-illegal", () =>
    expectLikeASet(
      [
        ...put("dog"),
        ...ask("refuse", ...ILLEGAL, "dog's"),
        ...ask("contains", "dog", ...LEGAL, "caf", "ca", "ct", "c"),
        ...put("hen"),
        ...ask("contains", "hen"),
      ],
      "add-illegal",
    ));

  test("no-nodes-left", () =>
    expectLikeASet([...put("cow"), ...ask("refuseLeavesAlone", ...ILLEGAL, "don't", "cows!")], "no-nodes-left"));
  test("random-calls", () => expectLikeASet(randomCalls(), "exactly"));
  test("real-words", async () => {
    await expectLikeASet(realWordCalls());
    await expectRightAtScale("contains", "iterator", ...(submission().isSet("trie.to-string") ? ["toString"] : []));
  });
});
