export const STACK_OVERFLOW = /^RangeError: Maximum call stack/;

/** What an error's text proves, and no more. */
const KNOWN_ERRORS: [RegExp, string][] = [
  [/^RangeError: (Invalid (array|string) length|(Set|Map) maximum)/, "An array or a string gets an impossible length."],
  [
    /\b(require|module|exports|__dirname|__filename) is not defined/,
    "ES modules have no require, module or __dirname: use import.",
  ],
  [
    /^NotCapable|Requires \w+ access/,
    "The code tries to use a file, the network or a process, which the grader forbids.",
  ],
  [
    /^Error: ProvidedTrie\.contains is switched off/,
    "ProvidedTrie's contains is switched off: a search walks it with getChild, and lookup needs your own Trie.",
  ],
  [/^ReferenceError: Must call super/, "The constructor must call super() before it uses this."],
  [
    /^ReferenceError: \S+ is not defined/,
    "A name is used that is not declared there. A field or method needs this. in front.",
  ],
  [
    /^ReferenceError: Cannot access .* before initialization/,
    "A variable is used before the line that declares it, which hides any outer one of that name.",
  ],
  [/^TypeError: Assignment to constant/, "A const is assigned to. Declare it with let."],
  [/^TypeError: Cannot assign to read only property '\d+' of string/, "A string cannot be changed in place."],
  [/^TypeError: Cannot (read|set) properties of null/, "A value is used without first checking that it is not null."],
  [/^TypeError: Cannot (read|set) properties of undefined/, "A value is undefined where it is used."],
  [/^TypeError: .*is not iterable/, "A value that is not a collection is looped over or spread."],
  [/^TypeError: .*is not a function/, "Something is called that is not a function or a method of that value."],
];

export function meaningOf(errorText: string): string | undefined {
  return KNOWN_ERRORS.find(([pattern]) => pattern.test(errorText))?.[1];
}

/** Undoes the bundler's renaming: `word2`, `_Trie` and `import_fs.default.read` are `word`, `Trie` and `fs.read`. */
export function withOwnNames(errorText: string, sourceText: string): string {
  const own = new Set(sourceText.match(/[\w$]+/g));
  return errorText
    .replace(/\(0 ?, import_\w+\.(\w+)\)/g, "$1")
    .replace(/\bimport_(?:node_)?([a-z_]+)\d*(\.default)?/g, (whole, name) => (own.has(whole) ? whole : name))
    .replace(/[\w$]+/g, (name) => {
      const plainer = [name, name.replace(/\d$/, ""), name.replace(/\d+$/, ""), name.replace(/^_|\d+$/g, "")];
      return plainer.find((it) => own.has(it)) ?? name;
    });
}
