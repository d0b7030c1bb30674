// The command line of `npm run show`: writing one, and reading one.
// Nothing on it starts with a dash, since PowerShell drops the `--` and npm then keeps such arguments for itself.
import { type Board, readBoard, readLexicon } from "#support";
import { SAMPLES } from "./samples.ts";
import { type Puzzle, SEARCHES, type SearchName } from "./searches.ts";

export type CodeName = SearchName | "Trie";

/** The arguments that were given, with no defaults filled in. */
export interface Request extends Partial<Puzzle> {
  code: CodeName[];
}

export const USAGE: string = `Usage: npm run show -- [CODE] [board=BOARD] [WORD... or lexicon=FILE] [given=WORD]
  CODE     ${SEARCHES.map(({ name }) => name).join(", ")}, Trie, part1, part2 or part3
  BOARD    a file, rows as in booe/ryeh/pudl/ionc, or a sample: ${Object.keys(SAMPLES).join(", ")}
  WORD     a word to put in the lexicon or your Trie. "lexicon=" alone means no words.
  word=    any other word: "word=" alone is the empty string, and word=don_27_t is don't (27 is its code in hex)
  given=   the word to check, in Part 3`;

/** Each square needs a letter of its own, for its path to be observed. */
const MAX_SQUARES = 25;

const CODE_NAMES = new Map<string, CodeName[]>([
  ...SEARCHES.map(({ name }): [string, CodeName[]] => [name, [name]]),
  ["Trie", ["Trie"]],
  ["part1", ["findWords"]],
  ["part2", ["Trie"]],
  ["part3", ["boggleWordsWithReuse", "boggleWords"]],
]);

/**
 * The command that replays exactly this input. It has no character that a shell treats specially.
 * For example, `showCommand("Trie", { words: ["cat", ""] })` is `npm run show -- Trie cat word=`.
 * With no words, it names `lexiconFile`.
 */
export function showCommand(
  code: CodeName,
  { board, words, given }: Partial<Puzzle> & Pick<Puzzle, "words">,
  lexiconFile = "",
): string {
  const args = [
    code,
    ...(board ? [`board=${board.join("/")}${board.length === 1 ? "/" : ""}`] : []),
    ...words.map((word) => (/^[a-z]+$/.test(word) ? word : `word=${escaped(word)}`)),
    ...(words.length === 0 ? [`lexicon=${lexiconFile}`] : []),
    ...(given === undefined ? [] : [`given=${escaped(given)}`]),
  ];
  return `npm run show -- ${args.join(" ")}`;
}

const escaped = (word: string): string => word.replace(/[^a-zA-Z0-9]/g, (it) => `_${it.charCodeAt(0).toString(16)}_`);
const unescaped = (text: string): string =>
  text.replace(/_([0-9a-f]{1,4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Throws an error that says what is wrong with the arguments. */
export function readArguments(args: string[]): Request {
  const { code, words, unnamed, named } = sorted(args);
  if (words.length > 0 && named.has("lexicon")) throw new Error("Give either words or lexicon=, not both.");
  // With the words typed out, a file can only be the board.
  if (unnamed.length === 1 && words.length > 0 && !named.has("board")) named.set("board", unnamed[0]);
  else if (unnamed.length > 0)
    throw new Error(`Say what ${unnamed[0]} is: write board=${unnamed[0]} or lexicon=${unnamed[0]}`);

  const [board, lexicon, given] = ["board", "lexicon", "given"].map((name) => named.get(name));
  const request: Request = { code };
  if (board !== undefined) request.board = boardNamed(board);
  if (words.length > 0) request.words = words;
  if (lexicon !== undefined) request.words = lexicon === "" ? [] : readLexicon(lexicon);
  if (given !== undefined) request.given = unescaped(given);
  return request;
}

interface Sorted {
  code: CodeName[];
  words: string[];
  /** Files, or rows of letters, with nothing to say what they are. */
  unnamed: string[];
  named: Map<string, string>;
}

function sorted(args: string[]): Sorted {
  const all: Sorted = { code: [], words: [], unnamed: [], named: new Map() };
  for (const arg of args) {
    const [, name, value] = /^(board|lexicon|given|word)=(.*)$/s.exec(arg) ?? [];
    if (all.named.has(name)) throw new Error(`${name}= is given twice.`);
    if (name === "word") all.words.push(unescaped(value));
    else if (name) all.named.set(name, value);
    else if (CODE_NAMES.has(arg)) all.code.push(...(CODE_NAMES.get(arg) ?? []));
    else if (/^(?!-)[^=]*[./\\]/.test(arg)) all.unnamed.push(arg);
    else all.words.push(checkedWord(arg));
  }
  return all;
}

function checkedWord(arg: string): string {
  if (/^-|=|^part\d+$/.test(arg)) throw new Error(`There is no option ${arg}`);
  if (/[\s,]/.test(arg)) throw new Error(`Put spaces between the words, with no commas or quotes: ${arg}`);
  return arg;
}

function boardNamed(name: string): Board {
  if (Object.hasOwn(SAMPLES, name)) return SAMPLES[name].board;
  const board = /^([a-z][a-z/]*)?$/i.test(name) ? typedBoard(name) : readBoard(name);
  const squares = board.join("").length;
  if (squares > MAX_SQUARES) throw new Error(`${name} has ${squares} squares. At most ${MAX_SQUARES} can be drawn.`);
  return board;
}

function typedBoard(text: string): Board {
  const rowsOf = (letters: string): string[] =>
    /^[a-z]{16}$/.test(letters) ? (letters.match(/..../g) ?? []) : letters.replace(/\/$/, "").split("/");
  const isRectangle = (rows: string[]): boolean =>
    (text.includes("/") || rows.length === 4) && rows.every((row) => row.length === rows[0].length);
  const letters = text.toLowerCase();
  const board = [letters, letters.replaceAll("qu", "q")].map(rowsOf).find(isRectangle);
  if (board) return board;
  throw new Error(`board=${text} is not a sample, sixteen letters or rows of one length. For a file, write ./${text}`);
}
