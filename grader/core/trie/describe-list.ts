// Says how a list of words, from `iterator` or `toString`, differs from the right one.

/** What the method does, as in "spells words backwards", and then a sentence of advice if there is one. */
export type Description = [what: string, advice?: string];

export function describeToString(expected: string, found: string, below: string): Description {
  if (found === "[object Object]") return ["is not the Trie's own"];
  const wordsIn = (it: string): string[] => it.match(/[a-zA-Z]+/g) ?? [];
  // The same letters with no separator are a wrong format, not wrong words.
  if (wordsIn(found).join("") !== wordsIn(expected).join(""))
    return describeList(wordsIn(expected), wordsIn(found), below);
  if (expected.startsWith("[,") && found === expected.replace(", ", "")) return ["leaves out the empty string"];
  return ['is not in the form "[a, at, bat]"', adviceOnFormat(expected, found)];
}

function adviceOnFormat(expected: string, found: string): string {
  if (/[^ -~]/.test(found)) return "It has a character that cannot be seen, or only looks like a space.";
  if (found.trim() === expected) return "It has a space at one end.";
  if (!/^\[.*\]$/s.test(found)) return "It must start with [ and end with ].";
  if (/,\s*\]$/.test(found)) return "It has a comma after the last word.";
  return "Put a comma and one space between the words.";
}

/** `below` holds the letters that lead to the subtrie which was listed. */
export function describeList(expected: string[], found: unknown[], below: string): Description {
  const given = found.map(String);
  const missing = expected.filter((word) => !given.includes(word));
  const extra = given.filter((word) => !expected.includes(word));
  if (given.length === 0) return ["lists no words"];
  if (missing.length > 0 && extra.length > 0)
    return misspelling(expected, given, below) ?? [otherWords(missing, extra)];
  if (extra.length > 0) return [extraWords(expected, extra)];
  if (missing.length > 0) return [missingWords(given, missing)];
  return [given.length > expected.length ? "lists a word more than once" : "lists the words out of alphabetical order"];
}

function misspelling(expected: string[], given: string[], below: string): Description | undefined {
  const isEach = (change: (word: string) => string): boolean =>
    String(expected.map(change).sort()) === String(given.toSorted());
  if (below && isEach((word) => below + word)) return ["lists whole words", "A subtrie lists the endings."];
  if (isEach((word) => [...word].reverse().join(""))) return ["spells words backwards"];
  if (isEach((word) => word.toUpperCase())) return ["spells words in capitals"];
  if (isEach((word) => word.slice(-1))) return ["gives only the last letter of each word"];
  if (given.some((word) => /[\p{C}\p{Z}]/u.test(word))) return ["lists words with a character that cannot be seen"];
  const shift = given[0].charCodeAt(0) - expected[0].charCodeAt(0);
  const isShifted = isEach((word) => word.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + shift)));
  return isShifted ? ["turns a slot into the wrong letter", "Slot 0 is a."] : undefined;
}

function otherWords(missing: string[], extra: string[]): string {
  const isPadded = missing.every((word) =>
    extra.some((other) => other.length > word.length && other.endsWith(word.slice(-1))),
  );
  return isPadded ? "lists words with extra letters in them" : "lists strings that were never added";
}

function extraWords(expected: string[], extra: string[]): string {
  if (extra.join("") === "") return "lists the empty string, which is not a word here,";
  const areStarts = extra.every((start) => expected.some((word) => word.startsWith(start)));
  return areStarts ? "lists the starts of words as words" : "lists a word that the trie does not hold";
}

function missingWords(given: string[], missing: string[]): string {
  const isEach = (relation: (word: string, other: string) => boolean): boolean =>
    missing.every((word) => given.some((other) => relation(word, other)));
  if (missing.includes("")) return "leaves out the empty string";
  if (isEach((word, other) => word.startsWith(other))) return "stops at a word, and misses the longer ones below it,";
  return isEach((word, other) => other.startsWith(word)) ? "misses the shorter word" : "leaves out a word";
}
