import {
  boardOf,
  compared,
  type Evidence,
  listed,
  Mistake,
  type Puzzle,
  puzzleAsCode,
  type Search,
  type Searcher,
  SQUARES,
} from "#core";
import { submission } from "#submission";
import { type Reduction, reduction, type Trial } from "../trial.ts";
import type { Judge, WrongWord } from "./judges.ts";
import { answerTo, pathOf } from "./oracle.ts";

const SUMMARIES: Record<WrongWord["kind"], string> = {
  missed: "misses a word that is on the board",
  extra: "gives a word that it should not",
  repeated: "gives a word twice",
  "not-iterable": "does not return words",
};

const MAX_CALLS_SHOWN = 3;

/** Where a course has dropped words of one and two letters, no other check asks for them. */
export function isAsked(word: string, { file }: Searcher): boolean {
  return word.length > 2 || word === "" || file !== "src/solver.ts" || submission().isSet("solver.short-words");
}

/** A run's `kind` starts with the kind of its wrong word. */
export function searchTrial(search: Search, judge: Judge, mostSteps?: number): Trial<Puzzle[]> {
  const { searcher } = search;
  const show = (puzzles: Puzzle[]): Evidence => {
    const shown = puzzles.slice(-MAX_CALLS_SHOWN);
    const earlier = puzzles.length > shown.length ? [`// after ${puzzles.length - shown.length} calls like these`] : [];
    const board = puzzles.length === 1 ? { rows: [...puzzles[0].board], path: [] } : undefined;
    return { tried: [...earlier, ...shown.flatMap((puzzle) => puzzleAsCode(searcher, puzzle))], board };
  };
  const attempt: Trial<Puzzle[]>["attempt"] = async (puzzles) => {
    const { replies, steps, output } = await search.solve(puzzles, { steps: mostSteps });
    for (const [index, reply] of replies.entries()) {
      const puzzle = puzzles[index];
      const answer = answerTo(puzzle, searcher);
      const asked = answer.filter((word) => isAsked(word, searcher));
      const found = reply?.filter((word) => isAsked(word, searcher) || !answer.includes(word));
      const wrong = found ? judge(found, asked, puzzle) : ({ kind: "not-iterable", word: "" } as const);
      if (!wrong) continue;
      const input = puzzles.slice(0, index + 1);
      // Only a word that has a path on this board is named, never text of the solver's own making.
      const allowances = [{}, { mayReuse: true }, { isQu: false }, { mayJump: true }];
      const path = allowances.map((more) => pathOf(puzzle.board, wrong.word, { ...searcher, ...more })).find(Boolean);
      const isOurs = path !== undefined && puzzle.words.includes(wrong.word);
      const lists = compared(listed(asked.toSorted(), 500), listed(found?.toSorted() ?? [], 500));
      const evidence = {
        ...show(input),
        board: { rows: [...puzzle.board], path: isOurs ? path : [], word: isOurs ? wrong.word : undefined },
        ...(found ? lists : { expected: lists.expected, found: "no iterable, or one with no end" }),
      };
      const mistake = new Mistake({
        diagnosis: whatWasSeen(wrong, puzzle),
        summary: `${searcher.name} ${SUMMARIES[wrong.kind]}.`,
        evidence,
        output,
      });
      return { input, mistake, kind: `${wrong.kind} ${wrong.word}`, steps };
    }
    return undefined;
  };
  return { attempt, show, reductions: [fewerCalls, fewerWords, fewerLetters] };
}

/** For when measuring finds no cause. */
function whatWasSeen({ kind, word }: WrongWord, { words }: Puzzle): string | undefined {
  if (kind === "repeated") return "A word is given more than once. Collect the words in one set.";
  return kind === "extra" && !words.includes(word) ? "It gives strings that are not in the lexicon." : undefined;
}

const fewerCalls: Reduction<Puzzle[]> = ({ input }) => reduction(input, (kept) => (kept.length > 0 ? kept : undefined));

const fewerWords: Reduction<Puzzle[]> = ({ input }) => {
  const lexicons = [...new Set(input.map(({ words }) => words))];
  return reduction([...new Set(lexicons.flat())], (kept) => {
    const set = new Set(kept);
    const smaller = lexicons.map((words) => words.filter((word) => set.has(word)));
    return input.map((puzzle) => ({ ...puzzle, words: smaller[lexicons.indexOf(puzzle.words)] }));
  });
};

/** On a random board, the other squares show a letter that no word has. */
const fewerLetters: Reduction<Puzzle[]> = ({ input: [puzzle, ...later] }) => {
  const blank = [..."xzjkvw"].find((letter) => !puzzle.words.join("").includes(letter));
  const letters = puzzle.board.join("");
  return reduction("isRandom" in puzzle && blank && later.length === 0 ? SQUARES : [], (kept) => [
    { ...puzzle, board: boardOf(SQUARES.map((square) => (kept.includes(square) ? letters[square] : blank)).join("")) },
  ]);
};
