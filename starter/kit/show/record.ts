// The replay of one search on one board.
import { isRequired } from "#core";
import { buildDictionary, type Dictionary } from "#support";
import { ASSIGNMENT } from "../assignment.ts";
import type { Replay, Step, Trouble } from "../page/data.ts";
import { measuredCauses } from "./causes.ts";
import { checkWords, type Run, whereMissed } from "./faults.ts";
import { recordSearch, type SearchFunction, type SearchInput, type SearchResult } from "./probes.ts";
import type { Recorded, Recorder } from "./recorder.ts";
import { facesOf, type Puzzle, type Search } from "./searches.ts";
import { stepsWithPaths, withoutRepeats } from "./steps.ts";

/** Room for a right search of the full lexicon, and the grader's own limit for one loop. */
const LIMITS = { steps: 30_000_000, rounds: 2_000_000 };
const MAX_STEPS = 5000;
const MAX_PROBLEMS = 40;
const MAX_WHOLE_LEXICON = 60;

export async function replayOf(recorder: Recorder, search: Search, title: string, asked: Puzzle): Promise<Replay> {
  const fits = (word: string): boolean => search.lexicon === "dictionary" || !/[^a-z]/.test(word);
  const puzzle = { ...asked, words: asked.words.filter(fits) };
  const { run, trouble, isOutOfSteps, whyNoPath } = await observe(recorder, search, puzzle);
  const { right, problems, missed, unchecked } = checkWords(run);
  const wanted = missed.filter(([word]) => isRequired(word, search, ASSIGNMENT));

  const count = wanted.length + problems.length;
  const { lab } = recorder;
  const isWrong = count > 0 || isOutOfSteps;
  const causes = isWrong ? await lab.once(`causes ${search.name}`, () => measuredCauses(lab, search.name)) : [];
  const leavesMarks = causes.some((cause) => cause.leavesMarks);
  const located = wanted.slice(0, MAX_PROBLEMS).map(([word, ways]) => whereMissed(run, word, ways, leavesMarks));
  const shown = [...located, ...problems.slice(0, MAX_PROBLEMS)];

  const { nodes, isWhole } = nodesOf(search, puzzle, run.steps);
  const refused = asked.words.filter((word) => !fits(word));
  const limits = [
    run.isCut &&
      `This search is long, so only its first ${(run.steps.length - 1).toLocaleString("en")} steps are shown.`,
    run.result?.isComplete === false && "It gives too many words to wait for, so missed words are not looked for.",
    count > shown.length && `${count - shown.length} more words that are missed or wrong are not listed.`,
    unchecked.length > 0 && `Not checked, as there are too many paths to try: ${someOf(unchecked)}.`,
    refused.length > 0 && `Left out of the lexicon, for a character outside a to z: ${someOf(refused)}.`,
    !isWhole && `The ${search.lexicon} is large, so it is drawn only around the search.`,
  ];
  return {
    name: search.name,
    title,
    lexicon: search.lexicon,
    faces: facesOf(puzzle.board, search),
    width: puzzle.board[0].length,
    nodes,
    isWhole,
    steps: run.steps,
    whyNoPath,
    words: right,
    problems: shown,
    causes: causes.map(({ says, location }) => recorder.troubleAt(says, location)),
    trouble,
    limits: limits.filter((it) => it !== false),
  };
}

const someOf = (words: string[]): string => [...words.slice(0, 5), ...(words.length > 5 ? ["…"] : [])].join(", ");

interface Observed {
  run: Run;
  trouble?: Trouble;
  isOutOfSteps: boolean;
  whyNoPath?: string;
}

async function observe(recorder: Recorder, search: Search, puzzle: Puzzle): Promise<Observed> {
  const record = (input: SearchInput): Promise<Recorded<Step>> =>
    recorder.record<Step, SearchFunction, SearchInput>({
      file: search.file,
      exportName: search.name,
      probe: recordSearch,
      input,
      limits: LIMITS,
    });
  const input = { ...puzzle, search, maxNotes: MAX_STEPS + 1 };
  const { notes, value, isOutOfSteps, ...stopped } = await record(input);
  const answer = value as SearchResult | undefined;
  const trouble = stopped.trouble ?? troubleWith(search, answer?.returned);
  const result = trouble ? undefined : answer;

  const isWhole = notes.length <= MAX_STEPS && result?.isComplete === true;
  const withPaths =
    notes.length > 0 && puzzle.given === undefined
      ? await stepsWithPaths({ input, notes, isWhole }, async (relabelled) => (await record(relabelled)).notes)
      : undefined;
  const seen = withoutRepeats(withPaths ?? notes);
  const isCut = Math.max(notes.length, seen.length) > MAX_STEPS;
  const edge = { letters: "", path: withPaths && [] };
  const steps: Step[] = [{ kind: "start", ...edge }, ...seen.slice(0, MAX_STEPS)];
  if (isWhole && !isCut) steps.push({ kind: "end", ...edge });
  return {
    run: { search, puzzle, steps, isCut, result },
    trouble,
    isOutOfSteps,
    whyNoPath: withPaths || notes.length === 0 ? undefined : whyUnknown(search, puzzle),
  };
}

function troubleWith({ name }: Search, returned?: string): Trouble | undefined {
  if (returned === undefined) return undefined;
  const hint = returned === "undefined" ? " Is a return missing?" : "";
  return { says: `${name} returns ${returned}, not a collection of words.${hint}` };
}

function whyUnknown({ lexicon }: Search, { given }: Puzzle): string {
  const reason =
    given === undefined
      ? `Your search takes other steps when the squares are given other letters, as one that goes through the ${lexicon}'s letters does.`
      : "With a word to check, a letter that your search looks up may come from that word and not from a square.";
  return `No path is drawn, as the squares cannot be known. ${reason}`;
}

/** Of a large lexicon, only the nodes that the search reaches, and their children. */
function nodesOf({ lexicon }: Search, { words }: Puzzle, steps: Step[]): Pick<Replay, "nodes" | "isWhole"> {
  const dictionary = buildDictionary(words);
  const listed = (isOpen: (prefix: string, count: number) => boolean): Replay["nodes"] => {
    const queue: [string, boolean, Dictionary][] = [["", words.includes(""), dictionary]];
    for (const [prefix, , down] of queue)
      for (let node = isOpen(prefix, queue.length) ? down : null; node; node = node.side)
        queue.push([prefix + node.letter, node.isWord, node.down]);
    const nodes: Replay["nodes"] = queue.map(([prefix, isWord]) => [prefix, isWord]);
    return lexicon === "trie" ? nodes.sort(([a], [b]) => (a < b ? -1 : 1)) : nodes;
  };
  const whole = listed((_, count) => count <= MAX_WHOLE_LEXICON);
  if (whole.length <= MAX_WHOLE_LEXICON) return { nodes: whole, isWhole: true };
  const reached = new Set(steps.map(({ letters }) => letters));
  return { nodes: listed((prefix) => reached.has(prefix)), isWhole: false };
}
