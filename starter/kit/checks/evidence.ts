// A bug's input: as rows to read, as a command that draws it, and as a script for the debugger.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import {
  type Bug,
  callsAsCode,
  casesAsCode,
  inBuildOrder,
  listed,
  methodOf,
  type Puzzle,
  REMOVE_DUPLICATES,
  type SearchExample,
  type Searcher,
  shown,
  TRIE,
  type TrieCall,
} from "#core";
import { inCache } from "../lab-folder.ts";
import { showCommand } from "../show/command.ts";
import type { SearchName } from "../show/searches.ts";

export type Row = [label: string, text: string | undefined];

const MAX_WORDS_SHOWN = 12;
const MAX_LINE = 160;

const cut = (line: string): string => (line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);

export function rowsFor({ example, evidence }: Bug): Row[] {
  if (!evidence) return [];
  const { tried = [], found, difference } = evidence;
  // Between two lists, the eye finds the difference sooner than a sentence does.
  const isOneText = example?.kind === "trie" && example.calls.at(-1)?.action === "toString";
  const isSearch = example?.kind === "search" && example.demands !== "first-word" && example.demands !== "undisturbed";
  const input: Row[] = isSearch
    ? example.puzzles.flatMap((puzzle, index) => puzzleRows(example.searcher, puzzle, index === 0))
    : [[example?.kind === "program" ? "Command" : "Calls", tried.map(cut).join("\n")]];
  return [...input, ["Expected", evidence.expected], ["Yours gave", found], ["", isOneText ? difference : undefined]];
}

/** The board is drawn in the very characters that the code is given. */
function puzzleRows(searcher: Searcher, puzzle: Puzzle, isFirst: boolean): Row[] {
  const { board, words, word } = puzzle;
  return [
    [isFirst ? "Board" : "Then board", board.map((row) => [...row].join(" ")).join("\n")],
    [searcher.lexicon === "trie" ? "Lexicon" : "Dictionary", listed(words, MAX_WORDS_SHOWN)],
    ["Given word", word === undefined ? undefined : shown(word)],
  ];
}

const wordsAsAdded = ({ lexicon }: Searcher, puzzle: Puzzle): readonly string[] =>
  lexicon === "trie" ? puzzle.words : inBuildOrder(puzzle);

/** Nothing if `npm run show` cannot make the same calls: it draws one search, or the adds on one trie. */
export function showCommandFor({ example, evidence }: Bug): string | undefined {
  if (!evidence) return undefined;
  if (example?.kind === "search")
    return example.puzzles.length === 1 && example.demands !== "undisturbed" ? searchCommand(example) : undefined;
  if (example?.kind !== "trie" || example.replaced?.includes("add")) return undefined;
  const adds = example.calls.filter(
    ({ action, argument }) => methodOf(action) === "add" && action !== "stores" && argument !== undefined,
  );
  if (adds.length === 0 || adds.length > MAX_WORDS_SHOWN || adds.some(({ on, below }) => on || below)) return undefined;
  return showCommand("Trie", { words: adds.map(({ argument }) => String(argument)) });
}

function searchCommand({ searcher, puzzles: [puzzle] }: SearchExample): string {
  const words = wordsAsAdded(searcher, puzzle);
  const [name, input] = [searcher.name as SearchName, { board: puzzle.board, given: puzzle.word }];
  if (words.length <= MAX_WORDS_SHOWN || words.includes("")) return showCommand(name, { ...input, words });
  const text = `${words.join("\n")}\n`;
  const file = `words-${createHash("sha256").update(text).digest("hex").slice(0, 6)}.txt`;
  writeFileSync(inCache(file), text);
  return showCommand(name, { ...input, words: [] }, `.cache/${file}`);
}

export function debuggerScriptFor({ example, evidence }: Bug): string | undefined {
  switch (example?.kind) {
    case "search":
      return searchScript(example).join("\n");
    case "function":
      return [`import { ${example.exportName} } from "../${example.file}";`, ...casesAsCode(example)].join("\n");
    case "trie":
    case "method":
      return [`import { Trie } from "../${TRIE.file}";`, ...everyCall(example.calls)].join("\n");
    case "list":
      return [`import { removeDuplicates } from "../${REMOVE_DUPLICATES.file}";`, ...(evidence?.tried ?? [])].join(
        "\n",
      );
    case "program":
      return [
        `import { writeFileSync } from "node:fs";`,
        `process.chdir(import.meta.dirname);`,
        ...Object.entries(example.command.files)
          .filter(([name]) => example.command.args.includes(name))
          .map(([name, text]) => `writeFileSync(${shown(name)}, ${shown(text)});`),
        `process.argv.splice(1, 9, \`\${import.meta.dirname}/../src/${example.program}.ts\`, ...${shown(example.command.args)});`,
        `await import("../src/${example.program}.ts");`,
      ].join("\n");
    default:
      return undefined;
  }
}

/** One by one, as a long list is shown with its middle left out. */
function everyCall(calls: TrieCall[]): string[] {
  return calls.some(({ on }) => on)
    ? callsAsCode(calls)
    : calls.flatMap((call, index) => callsAsCode([call]).slice(index === 0 ? 0 : 1));
}

function searchScript({ searcher, puzzles, demands }: SearchExample): string[] {
  const calls = puzzles.map((puzzle) => {
    const words = `${searcher.lexicon === "trie" ? "trieOf" : "buildDictionary"}(${shown(wordsAsAdded(searcher, puzzle))})`;
    const call = `${searcher.name}(${shown(puzzle.board)}, ${words}${puzzle.word === undefined ? "" : `, ${shown(puzzle.word)}`})`;
    return demands === "first-word" ? `console.log(${call}.next());` : `console.log([...${call}]);`;
  });
  return [
    `import { buildDictionary, ProvidedTrie } from "#support";`,
    `import { ${searcher.name} } from "../${searcher.file}";`,
    "function trieOf(words: string[]) { const trie = new ProvidedTrie(); trie.addAll(words); return trie; }",
    ...calls,
  ];
}
