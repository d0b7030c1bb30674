// Which squares a search was on.
//
// A lexicon only sees letters, and a letter may be on several squares. So the search is run again on a relabelled
// board, where each square has a letter of its own, with a lexicon that translates them back. There, each question
// names its square. If that run asks just what the real run asked, those are the real run's squares too.
import type { Board } from "#support";
import type { Step } from "../page/data.ts";
import type { Label, SearchInput } from "./probes.ts";
import type { Search } from "./searches.ts";

/** In no order, so that a search which goes through the alphabet shows itself. Code mistreats the last few most often. */
const LABELS = "hcmxjfrdwkoevbtlyngspiazu";
/** A relabelled dictionary also notes each square that has no node, once for each time that a field of it is read. */
const EXTRA_NOTES = { trie: 2, dictionary: 20 };

export interface Recording {
  input: SearchInput;
  notes: Step[];
  /** Whether the notes go up to the search's end. */
  isWhole: boolean;
}

export type RunSearch = (input: SearchInput) => Promise<Step[]>;

/** The recording's steps with their paths, or undefined if those cannot be known. */
export async function stepsWithPaths(real: Recording, run: RunSearch): Promise<Step[] | undefined> {
  const { search, board } = real.input;
  const relabelled = (labels: Label[]): Promise<Step[]> => {
    const letters = [...labels].sort((a, b) => a.square - b.square).map(({ letter }) => letter);
    const rows = board.map((row) => letters.splice(0, row.length).join(""));
    const maxNotes = (real.notes.length + 100) * EXTRA_NOTES[search.lexicon];
    return run({ ...real.input, board: rows, labels, maxNotes });
  };
  if (search.lexicon === "dictionary") {
    const labels = labelsFor(board, "q");
    const notes = await relabelled(labels);
    // If the order of the sides matters, the dictionary leads the search, and the extra nodes would lead it astray.
    const isLedByBoard = JSON.stringify(notes) === JSON.stringify(await relabelled(labels.reverse()));
    return isLedByBoard ? merged(real, notes) : undefined;
  }
  const steps = merged(real, await relabelled(labelsFor(board, "qu")));
  // For a search that reads a Q as a plain q.
  return steps ?? (/q.*q/.test(board.join("")) ? merged(real, await relabelled(labelsFor(board, "q"))) : undefined);
}

/** The first Q stays a `q`, as the code treats that letter specially. The label of any other means `otherQ`. */
function labelsFor(board: Board, otherQ: string): Label[] {
  const letters = [...board.join("")];
  const firstQ = letters.indexOf("q");
  const free = [...LABELS];
  // The real board and the relabelled one must differ.
  if (letters.find((letter) => letter !== "q") === free[0]) free.splice(0, 2, free[1], free[0]);
  return letters.map((letter, square) =>
    square === firstQ
      ? { letter, square, means: letter }
      : { letter: free.shift() as string, square, means: letter === "q" ? otherQ : letter },
  );
}

/** A question that must be the same in both runs, and the other notes since the one before. The last has no question. */
interface Stretch {
  others: Step[];
  question?: Step;
}

/**
 * The other notes may differ between the runs. A search that gives each word once sees more words on the relabelled
 * board, and it takes the `q` and the `u` of a relabelled Qu in one call.
 */
function stretchesOf(notes: Step[], { lexicon }: Search): Stretch[] {
  const isQuestion = ({ kind, letters }: Step): boolean =>
    lexicon === "trie"
      ? kind === "drop" || (kind === "enter" && !letters.endsWith("q"))
      : kind === "enter" || kind === "word" || kind === "down";
  const stretches: Stretch[] = [{ others: [] }];
  for (const note of notes) {
    const last = stretches[stretches.length - 1];
    if (isQuestion(note)) {
      last.question = note;
      stretches.push({ others: [] });
    } else last.others.push(note);
  }
  return stretches;
}

const isAlike = (a?: Step, b?: Step): boolean => a?.kind === b?.kind && a?.letters === b?.letters;

function merged({ input, notes, isWhole }: Recording, relabelledNotes: Step[]): Step[] | undefined {
  const [real, relabelled] = [notes, relabelledNotes].map((it) => stretchesOf(it, input.search));
  const steps: Step[] = [];
  for (const [index, { others, question }] of real.entries()) {
    const twin = relabelled[index];
    const isLastOfMany = !question && !isWhole;
    if (!twin || (!isLastOfMany && !isAlike(question, twin.question))) return undefined;
    steps.push(...mergedOthers(others, isLastOfMany ? twin.others.filter(({ kind }) => kind !== "drop") : twin.others));
    if (question) steps.push(twin.question as Step);
  }
  return steps;
}

/** The real notes, each with its twin's path. The relabelled run's drops, which name a square, replace `last-side`. */
function mergedOthers(real: Step[], relabelled: Step[]): Step[] {
  const steps: Step[] = [];
  let next = 0;
  const takeDropsUpTo = (end: number): void => {
    for (; next < end; next++) if (relabelled[next].kind === "drop") steps.push(relabelled[next]);
  };
  for (const note of real.filter(({ kind }) => kind !== "last-side")) {
    const at = relabelled.findIndex((twin, index) => index >= next && isAlike(note, twin));
    takeDropsUpTo(at + 1);
    steps.push(relabelled[at] ?? (isAlike(note, steps.at(-1)) ? steps[steps.length - 1] : note));
  }
  takeDropsUpTo(relabelled.length);
  return steps;
}

/** Reading the same thing twice running, on the same path, is one step. */
export function withoutRepeats(steps: Step[]): Step[] {
  return steps.filter((step, index) => {
    const before = steps[index - 1];
    const mayBeRepeat = step.kind === "down" || (step.path !== undefined && step.kind !== "yield");
    return !(mayBeRepeat && isAlike(step, before) && String(step.path) === String(before.path));
  });
}
