export const STACK_OVERFLOW = /^RangeError: Maximum call stack/;

/** For each well-known error text: the id of its cause, and a sentence that claims no more than the text proves. */
const KNOWN_ERRORS: [RegExp, id: string, meaning: string][] = [
  [
    /^RangeError: (Invalid (array|string) length|(Set|Map) maximum)/,
    "impossible-length",
    "An array or a string gets an impossible length.",
  ],
  [
    /\b(require|module|exports|__dirname|__filename) is not defined/,
    "commonjs",
    "ES modules have no require, module or __dirname: use import.",
  ],
  [
    /^NotCapable|Requires \w+ access/,
    "forbidden",
    "The code tries to use a file, the network or a process, which the grader forbids.",
  ],
  [
    /^Error: ProvidedTrie\.contains is switched off/,
    "provided-contains",
    "ProvidedTrie's contains is switched off: a search walks it with getChild, and lookup needs your own Trie.",
  ],
  [/^ReferenceError: Must call super/, "no-super", "The constructor must call super() before it uses this."],
  [
    /^ReferenceError: \S+ is not defined/,
    "undeclared-name",
    "A name is used that is not declared there. A field or method needs this. in front.",
  ],
  [
    /^ReferenceError: Cannot access .* before initialization/,
    "used-before-declared",
    "A variable is used before the line that declares it, which hides any outer one of that name.",
  ],
  [/^TypeError: Assignment to constant/, "const-assigned", "A const is assigned to. Declare it with let."],
  [
    /^TypeError: Cannot assign to read only property '\d+' of string/,
    "string-changed",
    "A string cannot be changed in place.",
  ],
  [
    /^TypeError: Cannot (read|set) properties of null/,
    "null-used",
    "A value is used without first checking that it is not null.",
  ],
  [/^TypeError: Cannot (read|set) properties of undefined/, "undefined-used", "A value is undefined where it is used."],
  [/^TypeError: .*is not iterable/, "not-iterable", "A value that is not a collection is looped over or spread."],
  [/^TypeError: .*is not a function/, "not-a-function", "It calls something that is not a function."],
];

export function meaningOf(errorText: string): { causeId: string; diagnosis?: string } {
  const [, id = "other", diagnosis] = KNOWN_ERRORS.find(([pattern]) => pattern.test(errorText)) ?? [];
  return { causeId: `crash.${id}`, diagnosis };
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
