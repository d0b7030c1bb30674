// The calls that reach here are as few as will fail, so each of them plays a part, and what they show can be said
// as a fact. The nodes tell a word that was stored wrongly from one that was read wrongly.
import { type Call, isLegal, methodOf } from "./calls.ts";
import { listingDiagnosis } from "./diagnose-listing.ts";
import { model, NO_SUBTRIE } from "./model.ts";

export interface Mismatch {
  call: Call;
  expected: unknown;
  found: unknown;
}

const NODE_SHAPES = new Map<unknown, string>([
  ["a node that is not a Trie", "Some nodes are not instances of Trie."],
  ["no boolean isWord", "A node has no boolean field called isWord."],
  ["no array called children", "A node has no array called children."],
  ["not 26 slots", "A node's children does not have exactly 26 slots."],
]);

/** `stored` is what the nodes spelt before the failing call, if that can be seen. */
export function diagnose(mismatch: Mismatch, earlier: Call[], stored: unknown): string | undefined {
  const { call, expected, found } = mismatch;
  const { words } = model([...earlier, { action: "storedWords", isOnOther: call.isOnOther }]);
  if (call.action === "refuseLeavesAlone")
    return "A refused word left nodes behind. Look at the whole word before making any.";
  if (call.action === "containsLeavesAlone") return "contains changes the nodes; it should only look.";
  if (call.action === "nodeShape") return NODE_SHAPES.get(found);
  if (call.action === "refuse") return refusalDiagnosis(String(call.argument), found);
  if (earlier.some(({ isOnOther }) => isOnOther !== call.isOnOther))
    return "Two tries share their nodes or their words. Each needs fields of its own.";
  if (earlier.some(({ action }) => action === "refuse")) return "A refused word still changes the trie.";

  const asked = earlier.find(({ action }) => methodOf(action) !== "add");
  if (asked) {
    const method = methodOf(asked.action);
    return method === methodOf(call.action)
      ? `${method} is right at first and wrong when it is called again: it keeps something between calls.`
      : `Calling ${method} changes what the trie answers afterwards.`;
  }
  const storage = Array.isArray(stored) ? storageDiagnosis(words, stored.map(String)) : undefined;
  if (storage) return storage;
  if (found === NO_SUBTRIE) return "getChild gives no subtrie for a letter that words begin with.";
  if (expected === NO_SUBTRIE) return "getChild gives a subtrie for a letter that no word begins with.";
  return answerDiagnosis(mismatch, words);
}

function refusalDiagnosis(word: string, found: unknown): string {
  if (found !== true) return "add neither returns false nor throws for a character outside a to z.";
  return isLegal(word.toLowerCase())
    ? "add accepts capital letters, which are outside a to z."
    : "add accepts a character outside a to z.";
}

function storageDiagnosis(words: string[], stored: string[]): string | undefined {
  const lost = words.filter((word) => !stored.includes(word));
  const extra = stored.filter((word) => !words.includes(word));
  if (lost.length > 0 && extra.length > 0)
    return "add stores a word under other letters than its own. Slot 0 is a, and slot 25 is z.";
  if (extra.length > 0) {
    if (words.length === 0) return "A new trie already holds a word.";
    const arePrefixes = extra.every((start) => words.some((word) => word.startsWith(start)));
    return arePrefixes
      ? "add marks the start of a word as a word too."
      : "Several slots lead to the same node, so words appear that were never added.";
  }
  if (lost.length === 0) return undefined;
  if (words.join() === "") return "add does not store the empty string, which is a word like any other.";
  if (words.length > 1)
    return "Of two words that start alike, add keeps only one: it replaces a node, or misses or clears its isWord.";
  return /^(a|z)$/.test(words[0])
    ? `add does not store the word "${words[0]}". Check the ends of the alphabet, and the shortest words.`
    : "After add, the word is not in the nodes.";
}

function answerDiagnosis({ call, expected, found }: Mismatch, words: string[]): string | undefined {
  const word = (call.below ?? "") + String(call.argument ?? "");
  const method = methodOf(call.action);
  if (typeof expected === "boolean" && typeof found !== "boolean") return `${method} does not return true or false.`;
  switch (call.action) {
    case "add":
      if (word === "") return 'add("") does not say whether the empty string was new.';
      if (!expected) return "add returns true for a word that was already there.";
      return words.length > 0
        ? "add returns false for a new word whose nodes were already there."
        : "add returns false for a new word.";
    case "contains":
      return containsDiagnosis(word, words, expected === true);
    case "containsEmptyString":
      return "containsEmptyString does not give this node's own isWord.";
    case "isEmpty":
      if (expected) return "isEmpty is false for a trie with no words. An array of 26 empty slots still has length 26.";
      return words.includes(call.below ?? "")
        ? 'isEmpty is true for a trie that holds only "".'
        : "isEmpty is true though a child holds a word.";
    case "getChild":
      if (expected !== null) return "getChild gives no subtrie for a letter that words begin with.";
      if (found === "(undefined)") return "getChild gives undefined where it should give null.";
      return Number(call.argument) >= 0 && Number(call.argument) < 26
        ? "getChild gives a subtrie for a letter that no word begins with."
        : "getChild gives a subtrie for a number outside 0 to 25.";
    case "size":
      if (typeof found !== "number") return "size does not return a number.";
      if (found > Number(expected)) return "size counts more than the words: repeats, or nodes.";
      return words.includes(call.below ?? "")
        ? "size leaves out the empty string."
        : "size counts fewer than the words.";
    default:
      return listingDiagnosis(call, expected, found);
  }
}

function containsDiagnosis(word: string, words: string[], isThere: boolean): string {
  if (word === "") return 'contains("") does not give the root\'s isWord.';
  if (isThere)
    return words.length > 1
      ? "contains misses a word when another starts the same way."
      : "contains misses a word that was added.";
  if (!isLegal(word)) {
    return words.includes(word.toLowerCase())
      ? "contains folds capitals to lower case; they are outside a to z."
      : "contains skips or misreads a character outside a to z, and should return false.";
  }
  if (words.some((other) => other.startsWith(word)))
    return "contains takes the start of a word for a word. Look at isWord at the end.";
  if (words.some((other) => word.startsWith(other)))
    return "contains says yes as soon as it passes a word, with letters still left.";
  return "contains says yes to a word that was never added.";
}
