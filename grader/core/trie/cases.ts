// Tiny cases that each show one thing about one method. The plainest come first, so that the first to fail is the cause.
import { ask, below, type Method, methodOf, onOther, put, type TrieCall } from "./calls.ts";

export const TRIE_RULES = [
  ...["linked-nodes", "add-contains", "whole-words", "add-result", "nodes", "separate", "empty-string", "is-empty"],
  ...["get-child", "get-child-null", "contains-only-looks", "iterator", "iterator-current", "to-string"],
  ...["listing-empty-string", "size", "contains-illegal", "add-illegal", "no-nodes-left"],
] as const;

export type TrieRule = (typeof TRIE_RULES)[number];

export interface TrieCase {
  rule: TrieRule;
  method: Method;
  /** Only the last is judged. */
  calls: TrieCall[];
  /** Ends a sentence such as "contains is true …". Without one, the case is only there to give its rule a yes. */
  situation?: string;
  /** If it fails, the method is too broken for its other cases to say anything. */
  isBasic: boolean;
  /** The same calls without what this rule is about. If they go wrong too, the case shows nothing of its own. */
  control?: TrieCall[];
}

type Row = [setUp: string[] | TrieCall[], last: TrieCall[], situation?: string];

/** The first `basics` rows are basic. */
function cases(rule: TrieRule, basics: number, ...rows: Row[]): TrieCase[] {
  return rows.flatMap(([setUp, lasts, situation], index) =>
    lasts.map((last) => {
      const calls = [...setUp.flatMap((it) => (typeof it === "string" ? put(it) : it)), last];
      return {
        rule,
        method: methodOf(last.action),
        calls,
        situation,
        isBasic: index < basics,
        control: CONTROLS[rule]?.(calls),
      };
    }),
  );
}

const withWords = (calls: TrieCall[], change: (word: string) => string): TrieCall[] =>
  calls.map((call) => (typeof call.argument === "string" ? { ...call, argument: change(call.argument) } : call));

/** The word "" becomes "a", which also comes first. */
const withoutEmptyString = (calls: TrieCall[]): TrieCall[] | undefined =>
  calls.some(({ action, below }) => below || action === "containsEmptyString")
    ? undefined
    : withWords(calls, (word) => word || "a");

const CONTROLS: Partial<Record<TrieRule, (calls: TrieCall[]) => TrieCall[] | undefined>> = {
  "empty-string": withoutEmptyString,
  "listing-empty-string": (calls) =>
    withoutEmptyString(calls) ?? [...put("b", "bc"), ...ask(calls[calls.length - 1].action)],
  separate: (calls) => calls.filter(({ on }) => !on),
  "contains-illegal": (calls) => withWords(calls, (word) => word.replace(/[^a-z]/g, "k")),
  "iterator-current": (calls) => [
    ...calls.filter(({ action }) => action === "put"),
    { ...calls[calls.length - 1], action: "iterator" },
  ],
  size: (calls) => (calls[0].action === "refuse" ? calls.slice(0, -1) : undefined),
  "no-nodes-left": (calls) =>
    calls.map((call) => (call.action === "refuseLeavesAlone" ? { ...call, action: "refuse" } : call)),
};

const AT_WORD_END = 'for the subtrie at the end of a word, which holds ""';
const ILLEGAL: [string, string[]][] = [
  ["a word with a capital letter", ["Bc", "bC"]],
  ["a word with a character outside a to z", ["b'c", "b c", "bé", "b1", "bţ", "b😀"]],
  ["a word with white space at one end", [" bc", "bc ", "bc\n"]],
  ["a word with the character just after z", ["b{", "{"]],
  ["a word with the character just before a", ["b`", "`"]],
];

/** Both listings are held to the same cases. */
const listings = (action: "iterator" | "toString"): Row[] => [
  [["bc"], ask(action), "for a trie of one word"],
  [["de", "bc", "bd"], ask(action), "for a trie of three words"],
  [[], ask(action), "for a trie with no words"],
  [["bcd", "bc", "b"], ask(action), "when one word starts another"],
  [["bcd", "e"], ask(action), "for words of different lengths"],
  [["a", "ba", "c"], ask(action), "for words with the letter a"],
  [["c", "z", "bz"], ask(action), "for words with the letter z"],
  [[..."zyxwvutsrqponmlkjihgfedcba"], ask(action), "for a trie with a word for each of the 26 letters"],
  [["bcd", "be"], below("b", ask(action)), "for a subtrie"],
];

export const TRIE_CASES: TrieCase[] = [
  ...cases(
    "empty-string",
    0,
    [[""], ask("containsEmptyString"), 'when "" is a word of the trie'],
    [[], ask("containsEmptyString"), "for a trie with no words"],
    [["b"], ask("containsEmptyString"), "for a trie that holds only other words"],
    [["", "b"], ask("containsEmptyString"), 'for a trie that holds "" and another word'],
    [["b", "bc"], below("b", ask("containsEmptyString")), AT_WORD_END],
  ),
  ...cases(
    "is-empty",
    2,
    [[], ask("isEmpty"), "for a trie with no words"],
    [["b"], ask("isEmpty"), "for a trie that holds a word"],
    [["bc"], ask("isEmpty"), "for a trie whose only word has two letters"],
    [[""], ask("isEmpty"), 'for a trie that holds only ""'],
    [["a"], ask("isEmpty"), "for a trie whose only word starts with a"],
    [["z"], ask("isEmpty"), "for a trie whose only word starts with z"],
    [["b"], below("b", ask("isEmpty")), AT_WORD_END],
    [["bc"], below("b", ask("isEmpty")), "for a subtrie that holds an ending"],
  ),
  ...cases(
    "get-child",
    2,
    [["bc"], ask("getChild", 1), "for a letter that a word starts with"],
    [["bc"], ask("getChild", 2, 3), "for a letter that no word starts with"],
    [["b"], ask("getChild", 1), "for a letter that is a whole word"],
    [["ab"], ask("getChild", 0), "for 0, the letter a"],
    [["zb"], ask("getChild", 25), "for 25, the letter z"],
    [["bcd"], below("b", ask("getChild", 2)), "in a subtrie"],
  ),
  ...cases(
    "get-child-null",
    0,
    [["bc"], ask("getChild", 4), "for an empty slot"],
    [["a", "z"], ask("getChild", -1, 26, 27, -26, -32, 97), "for a number outside 0 to 25"],
    [["bc"], ask("getChild", 1)],
  ),
  ...cases(
    "add-contains",
    2,
    [["bcd"], ask("contains", "bcd"), "for a word that was added"],
    [["bc"], ask("contains", "de", "bd"), "for a word that was never added"],
    [["b"], ask("contains", "b"), "for a word of one letter"],
    [["ab"], ask("contains", "ab"), "for a word with the letter a"],
    [["bz"], ask("contains", "bz"), "for a word with the letter z"],
    [["bcbb"], ask("contains", "bcbb"), "for a word with a repeated letter"],
    [["bcd"], below("b", ask("contains", "cd")), "for an ending that a subtrie holds"],
  ),
  ...cases(
    "whole-words",
    0,
    [["bcd"], ask("contains", "bc", "b"), "for the start of a word, which was never added"],
    [["bc"], ask("contains", "bcd"), "for a word with another letter after it"],
    [["bc", "bcd"], ask("contains", "bc"), "for a word that starts a longer one"],
    [["bc", "bcd"], ask("contains", "bcd"), "for a word that starts with a shorter one"],
  ),
  ...cases(
    "empty-string",
    0,
    [["", "b"], ask("contains", ""), 'for "" when it is a word of the trie'],
    [["b"], ask("contains", ""), 'for "" when it was never added'],
  ),
  ...cases(
    "contains-illegal",
    0,
    ...ILLEGAL.map(
      ([situation, words]): Row => [["bc", "ba", "bz", "be", "a", "z"], ask("contains", ...words), `for ${situation}`],
    ),
  ),
  ...cases(
    "contains-illegal",
    0,
    [["bc"], ask("contains", "bc!"), "for a word with a character outside a to z after it"],
    [["bc"], ask("contains", "bc")],
  ),
  ...cases(
    "contains-only-looks",
    0,
    [["bc"], ask("containsLeavesAlone", "de", "b", "bc", "bcd", ""), "when it looks for a word"],
    [["bc"], ask("contains", "bc")],
  ),
  ...cases("iterator", 2, ...listings("iterator")),
  ...cases(
    "iterator-current",
    0,
    [[...put("bc"), ...ask("iterator")], ask("iterator"), "when it is called a second time"],
    [[...ask("iterator"), ...put("de")], ask("iterator"), "when a word was added after its first call"],
    [[...put("de"), ...ask("iterator"), ...put("bc")], ask("iterator"), "when a word was added after its first call"],
    [
      [...put("bc"), ...below("b", ask("iterator")), ...put("bd")],
      below("b", ask("iterator")),
      "for a subtrie, when a word was added after its first call",
    ],
    [["bc", "de"], ask("twoIterators"), "when two iterators are in use at once"],
  ),
  ...cases("to-string", 2, ...listings("toString"), [
    [...put("de"), ...ask("toString"), ...put("bc")],
    ask("toString"),
    "when it is called again after an add",
  ]),
  ...cases(
    "listing-empty-string",
    0,
    [["", "b"], [...ask("iterator"), ...ask("toString")], 'when "" is one of the words'],
    [[""], [...ask("iterator"), ...ask("toString")], 'when "" is the only word'],
    [["b", "bc"], below("b", ask("iterator")), AT_WORD_END],
    [["b"], [...ask("iterator"), ...ask("toString")]],
  ),
  ...cases(
    "size",
    2,
    [[], ask("size"), "for a trie with no words"],
    [["bcd"], ask("size"), "for a trie of one word"],
    [["bc", "bd", "ef"], ask("size"), "for a trie of three words"],
    [["b", "bc", "bcd"], ask("size"), "when one word starts another"],
    [["bc", "bc"], ask("size"), "after a word is added twice"],
    [["", "b"], ask("size"), 'when "" is one of the words'],
    [["a", "z"], ask("size"), "for words with an a or a z"],
    [["b", "bc", "bd", "e"], below("b", ask("size")), "for a subtrie, whose words are the endings"],
    [onOther(put("bc")), ask("size"), "when another trie has words"],
    [[...ask("size"), ...put("bc"), ...ask("size"), ...put("d")], ask("size"), "when it is called again after an add"],
    [ask("refuse", "b!"), ask("size"), "after a word was refused"],
  ),
  ...cases("nodes", 0, [[], ask("nodeShape"), "in a new trie"]),
  ...cases("nodes", 1, [[], ask("storedWords"), "in a new trie"]),
  ...cases("add-contains", 1, [["bcd"], ask("stores", "bcd"), "for a word of three letters"]),
  ...cases("separate", 1, [onOther(put("bc")), ask("storedWords"), "when a word is added to another trie"]),
  ...cases(
    "separate",
    0,
    [
      [...onOther(put("bc")), ...put("de")],
      [...ask("stores", "de"), ...ask("contains", "de")],
    ],
    [[...onOther(put("bc")), ...put("de")], ask("contains", "bc"), "for a word that was added to another trie"],
  ),
  ...cases(
    "add-contains",
    0,
    [["b"], ask("stores", "b"), "for a word of one letter"],
    [["ab"], ask("stores", "ab"), "for a word with the letter a"],
    [["bz"], ask("stores", "bz"), "for a word with the letter z"],
    [["bcbb"], ask("stores", "bcbb"), "for a word with a repeated letter"],
    [["bc", "bd"], ask("stores", "bc"), "once another that starts alike is added: a node that was there is replaced"],
    [["bc", "bd", "ef"], ask("stores", "bd", "ef"), "when it is not the first word to be added"],
    [["bc"], ask("stores", "de")],
  ),
  ...cases(
    "nodes",
    0,
    [["bc", "az"], ask("nodeShape"), "after add"],
    [
      ["abcdefghijklmnopqrstuvwxyz"],
      ask("stores", "abcdefghijklmnopqrstuvwxyz"),
      "for a word of all 26 letters: some letter is not in its own slot",
    ],
  ),
  ...cases(
    "whole-words",
    0,
    [["bcd"], ask("storedWords"), "for a word of three letters"],
    [["bcb"], ask("storedWords"), "for a word whose last letter also comes earlier in it"],
    [["bcd", "bc"], ask("storedWords"), "for a word that starts an earlier one"],
    [["bc", "bcd"], ask("storedWords"), "for a word that starts with an earlier one"],
  ),
  ...cases(
    "add-result",
    0,
    [[], ask("add", "bc"), "for a new word"],
    [["bc"], ask("add", "bc"), "for a word that was already there"],
    [["bcd"], ask("add", "bc"), "for a new word whose nodes were already there"],
    [["bc"], ask("add", "bcd", "bd"), "for a new word that starts like an earlier one"],
  ),
  ...cases(
    "empty-string",
    0,
    [[""], ask("storedWords"), "for the empty string"],
    [[], ask("add", ""), 'for "" when it is new'],
    [[""], ask("add", ""), 'for "" when it was already there'],
    [["b"], ask("add", ""), 'for "" when it is new and the trie has other words'],
  ),
  ...cases(
    "add-illegal",
    0,
    ...ILLEGAL.map(([situation, words]): Row => [[], ask("refuse", ...words), `for ${situation}`]),
    [ask("refuse", "bc!"), ask("refuse", "Bc"), "for a word outside a to z that comes straight after another"],
    [ask("refuse", "bc!", "b'c", "Bc"), ask("storedWords"), "for a word with a character outside a to z"],
    [["bc"], ask("refuse", "bc's"), "for a word outside a to z that starts with a word of the trie"],
    [[], ask("add", "bc")],
    [["bc"], ask("stores", "bc")],
  ),
  ...cases(
    "no-nodes-left",
    0,
    [["b"], ask("refuseLeavesAlone", "de!", "bc'd", "dE", "d{", "d`", "dé"), "when it refuses a word"],
    [["bc"], ask("stores", "bc")],
    [[], ask("add", "bc")],
  ),
];
