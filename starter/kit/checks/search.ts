import {
  boggleWords,
  boggleWordsWithReuse,
  findWords,
  inBuildOrder,
  inWords,
  listed,
  measureSearch,
  notPruning,
  orNothing,
  type Puzzle,
  Search,
  type Searcher,
  type SearchFinding,
  type SearchRule,
  shown,
} from "#core";
import { drawBoard } from "#support";
import { isAsked } from "../chosen-assignment.ts";
import { hasFailed, type Lab } from "../run/lab.ts";
import { type Failure, fail, type Row } from "./failure.ts";

export const SEARCHERS = { findWords, boggleWords, boggleWordsWithReuse };
export type SearcherName = keyof typeof SEARCHERS;

export interface Example {
  /** The rows, with spaces between them. */
  board: string;
  /** The words that must be given, and others of the lexicon that must not. */
  finds?: string;
  not?: string;
  /** The word to check, in Part 3. */
  given?: string;
}

export type Rule = SearchRule | "pruning";

const PLAINEST: Puzzle = { board: ["bcde", "fghi", "jklm", "nopr"], words: ["ghl"] };
/** A search that drops its dead paths takes some hundreds of steps there. */
const PLAINEST_STEPS = 1_000_000;
const MAX_WORDS_SHOWN = 12;

/** Fails if the search breaks one of these rules, as measured from every square, or gets one of the examples wrong. */
export async function expectSearch(lab: Lab, name: SearcherName, rules: Rule[], ...examples: Example[]): Promise<void> {
  const searcher = SEARCHERS[name];
  await expectItRuns(lab, searcher, rules);
  let wrong: Failure | undefined;
  for (const example of examples) wrong ??= await failureOn(lab, searcher, example);
  const findings = await findingsOn(lab, searcher);
  const own = findings.find((finding) => finding.rules.some((rule) => rules.includes(rule)));
  const cause = own ?? (wrong ? findings[0] : findings.find((finding) => finding.rules.includes("basics")));
  if (cause) {
    const isCrash = cause.example.length === 0 && wrong && hasFailed(wrong.run.result);
    const evidence = isCrash && wrong ? wrong : await evidenceFor(lab, searcher, cause.example);
    await fail(lab, { ...evidence, says: cause.says, location: cause.location, isAnothers: !own });
  }
  if (wrong) await fail(lab, wrong);
}

/** A search that crashes on the plainest input, or never drops a path, has that to mend before anything else. */
async function expectItRuns(lab: Lab, searcher: Searcher, rules: Rule[]): Promise<void> {
  const failure = await lab.once(`plainest ${searcher.name}`, () =>
    evidenceFor(lab, searcher, [PLAINEST], PLAINEST_STEPS),
  );
  const { result } = failure.run;
  if (!hasFailed(result)) return;
  const isSlow = result.isAboutInput && result.message.includes("ran out of steps");
  const slow = isSlow ? notPruning(new Search(lab.code, searcher)) : {};
  await fail(lab, { ...failure, ...slow, isAnothers: !rules.includes(isSlow ? "pruning" : "basics") });
}

function findingsOn(lab: Lab, searcher: Searcher): Promise<SearchFinding[]> {
  return lab.once(`findings ${searcher.name}`, async () => {
    const findings = (await measureSearch(new Search(lab.code, searcher)).catch(orNothing)) ?? [];
    return findings.filter(({ rules }) => rules[0] !== "short-words" || wantsShortWords(searcher));
  });
}

const wantsShortWords = (searcher: Searcher): boolean => searcher !== findWords || isAsked("solver.short-words");

async function failureOn(lab: Lab, searcher: Searcher, example: Example): Promise<Failure | undefined> {
  const [finds, not] = [example.finds, example.not].map((words) => words?.split(" ") ?? []);
  const puzzle = { board: example.board.split(" "), words: [...finds, ...not], word: example.given, isUnsorted: true };
  const failure = await evidenceFor(lab, searcher, [puzzle], undefined, finds);
  const { result } = failure.run;
  if (hasFailed(result)) return failure;
  if (!Array.isArray(result)) return { ...failure, says: `${searcher.name} does not give a collection of words.` };
  const faults = {
    misses: finds.filter((word) => !result.includes(word)),
    "should not give": result.filter((word) => !finds.includes(word)),
    repeats: result.filter((word, index) => result.indexOf(word) !== index),
  };
  const said = Object.entries(faults).flatMap(([verb, words]) =>
    words.length > 0 ? `${verb} ${listed([...new Set(words)], 4).slice(1, -1)}` : [],
  );
  return said.length > 0 ? { ...failure, says: `${searcher.name} ${inWords(said)}.` } : undefined;
}

/** Runs the puzzles one after another. The run's result is what the last gave. */
async function evidenceFor(
  lab: Lab,
  searcher: Searcher,
  puzzles: Puzzle[],
  steps?: number,
  expected?: string[],
): Promise<Failure> {
  const { file } = searcher;
  if (puzzles.length === 0) return { file, rows: [], run: { result: undefined } };
  const run = await lab.attempt(async (code) =>
    (await new Search(code, searcher).solve(puzzles, { steps })).replies.at(-1),
  );
  const gave = run.result ? (hasFailed(run.result) ? undefined : wordList(run.result)) : "no collection of words";
  const rows: Row[] = [
    ...puzzles.flatMap((puzzle, index) => rowsFor(searcher, puzzle, index > 0 ? "Then board" : "Board")),
    ["Expected", expected && wordList(expected)],
    ["Yours gave", gave],
  ];
  return { file, rows, run, replay: replayOf(searcher, puzzles) };
}

const wordList = (words: readonly string[]): string => listed([...words].sort(), MAX_WORDS_SHOWN);

export function rowsFor({ isQu, lexicon }: Searcher, { board, words, word }: Puzzle, label = "Board"): Row[] {
  return [
    [label, isQu ? drawBoard(board) : drawBoard(board).replaceAll("Qu", "Q ")],
    [lexicon === "trie" ? "Lexicon" : "Dictionary", listed(words, MAX_WORDS_SHOWN)],
    ["Given word", word === undefined ? undefined : shown(word)],
  ];
}

function replayOf({ name, file, lexicon }: Searcher, puzzles: Puzzle[]): string[] {
  const calls = puzzles.map((puzzle) => {
    const words =
      lexicon === "trie" ? `trieOf(${shown(puzzle.words)})` : `buildDictionary(${shown(inBuildOrder(puzzle))})`;
    const given = puzzle.word === undefined ? "" : `, ${shown(puzzle.word)}`;
    return `console.log([...${name}(${shown(puzzle.board)}, ${words}${given})]);`;
  });
  return [
    `import { buildDictionary, ProvidedTrie } from "#support";`,
    `import { ${name} } from "../${file}";`,
    "function trieOf(words: string[]) { const trie = new ProvidedTrie(); trie.addAll(words); return trie; }",
    ...calls,
  ];
}
