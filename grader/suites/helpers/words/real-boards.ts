// The points for doing the job: the share of right words on real boards.
import { type Bug, distinctCauses, type Loss, Mistake, reportOf, type SearchAnalysis, type Searcher } from "#core";
import { submission } from "#submission";
import { lostTo, mistakeFrom } from "../rules.ts";
import {
  askedAnswerTo,
  bugsBehind,
  firstWrongCall,
  smallestBug,
  type WrongCall,
  wrongWordsIn,
} from "./expect-solved.ts";
import { randomPuzzles, realPuzzles, unsortedPuzzles } from "./random-puzzles.ts";

/** In tenths of the points. The last three are for getting every word right on every board. */
const MOST_WITH_A_WRONG_WORD = 7;

/** Earns right / (right + missed + false) of the points, on two boards with real words, rounded down to a tenth. */
export async function expectRightWords(searcher: Searcher): Promise<void> {
  const analysis = await submission().search(searcher);
  const { bugs, seen, isCutShort } = analysis;
  const answers = Object.values(seen.fresh).some((given) => !(given instanceof Mistake));
  if (isCutShort || !answers)
    throw lostTo(
      bugs
        .filter(({ rules }) => rules.includes("finds-words") || isCutShort)
        .slice(0, 1)
        .concat(bugs)
        .slice(0, 1),
    );

  const { share, wrongCalls } = await onRealBoards(analysis);
  const further =
    seen.pace.kind === "quick"
      ? await firstWrongCall(
          analysis.search,
          furtherPuzzles(searcher),
          Math.min(submission().steps, analysis.search.limits.steps),
        )
      : undefined;
  const saw = `${Math.floor(share * 100)}% of its words are right on two real boards.`;
  if (wrongCalls.length === 0 && seen.pace.kind === "quick" && !further)
    return submission().saw(
      `It gets every word right on two real boards and ${furtherPuzzles(searcher).length} others.`,
    );

  const tenths = Math.min(Math.floor(share * 10), MOST_WITH_A_WRONG_WORD);
  const onReal = await causesOf(wrongCalls.slice(0, 1), analysis);
  const elsewhere =
    seen.pace.kind === "quick"
      ? await causesOf(further ? [further] : [], analysis, onReal)
      : bugs.filter(({ rules }) => rules.includes("pruning"));
  const losses: Loss[] = [
    { share: (MOST_WITH_A_WRONG_WORD - tenths) / 10, causes: onReal },
    { share: (10 - MOST_WITH_A_WRONG_WORD) / 10, causes: distinctCauses([...onReal, ...elsewhere]) },
  ];
  const onOthers = further ? "it goes wrong on another" : "it is too slow to be tried on many others";
  const summary = share < 1 ? saw : `It is right on two real boards, but ${onOthers}.`;
  throw mistakeFrom({
    ...reportOf(losses[1].causes),
    status: "failed",
    summary,
    seen: share < 1 ? saw : summary,
    losses: losses.filter((it) => it.share > 0),
  });
}

const furtherPuzzles = ({ lexicon }: Searcher): ReturnType<typeof randomPuzzles> =>
  lexicon === "dictionary" ? [...randomPuzzles(), ...unsortedPuzzles()] : randomPuzzles();

/** Each board gets a fresh copy of the code, as in a run of the program. */
async function onRealBoards({ search }: SearchAnalysis): Promise<{ share: number; wrongCalls: WrongCall[] }> {
  const wrongCalls: WrongCall[] = [];
  let [right, all] = [0, 0];
  for (const puzzle of realPuzzles()) {
    const [given] = (await search.solve([puzzle])).given;
    const wrong = given instanceof Mistake ? [] : wrongWordsIn(given, puzzle, search.searcher);
    const count = (kind: string): number => wrong.filter((it) => it.kind === kind).length;
    const { length } = askedAnswerTo(puzzle, search.searcher);
    right += given instanceof Mistake ? 0 : length - count("missed");
    all += length + count("extra");
    if (given instanceof Mistake || wrong.length > 0) wrongCalls.push({ puzzles: [puzzle], given, wrong });
  }
  return { share: right / all, wrongCalls };
}

/** A difference is shrunk only if nothing at all is known that could cause it. */
async function causesOf([call]: WrongCall[], analysis: SearchAnalysis, otherwise: Bug[] = []): Promise<Bug[]> {
  if (!call) return [];
  const known = bugsBehind(call, analysis);
  return known.length > 0 ? known : otherwise.length > 0 ? otherwise : [await smallestBug(analysis, call)];
}
