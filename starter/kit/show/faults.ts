// Where a search of a sample went wrong.
import { directionOf } from "#core";
import type { Fault, Replay, Step } from "../page/data.ts";

type Seen = Pick<Replay, "steps" | "given" | "faces" | "isCut">;

export function faultsIn(seen: Seen, answer: Map<string, number[]>): Fault[] {
  const missed = [...answer].filter(([word]) => !seen.given.includes(word));
  const wrong = seen.given.filter((word) => !answer.has(word));
  return [
    ...missed.map(([word, path]) => whereMissed(seen, word, path)),
    ...wrong.map((word) => whereWrong(seen, word)),
  ];
}

/** The step that gets furthest along the word's path. */
function whereMissed({ steps, faces, isCut }: Seen, word: string, path: number[]): Fault {
  const isOnTheWay = (step: Step): boolean =>
    step.kind !== "drop" && word.startsWith(step.letters) && step.path.every((square, index) => square === path[index]);
  const furthest = steps
    .filter(isOnTheWay)
    .reduce((best, step) => (step.letters.length > best.letters.length ? step : best));
  const fault = { kind: "missed", word, step: steps.indexOf(furthest) } as const;
  const { letters, path: walked } = furthest;
  if (letters === word)
    return { ...fault, says: `The search gets to the end of “${word}” here, but never gives the word.` };
  const lead = `“${word}” is lost here${isCut ? ", as far as the recording goes" : ""}:`;
  if (letters.endsWith("q") && faces[walked[walked.length - 1]] === "Qu")
    return { ...fault, says: `${lead} the search takes the q of this square, and never its u.` };
  const next = path[walked.length];
  if (letters === "") return { ...fault, next, says: `${lead} the search never starts from the ${faces[next]}.` };
  const direction = directionOf([walked[walked.length - 1], next]);
  return {
    ...fault,
    next,
    says: `${lead} from “${letters}” the search never goes on ${direction} to the ${faces[next]}.`,
  };
}

function whereWrong({ steps }: Seen, word: string): Fault {
  const step = steps.findIndex(({ kind, letters }) => kind === "enter" && letters === word);
  const says = `“${word}” is given, but it is not a word of the lexicon that this board spells.`;
  if (step === -1) return { kind: "wrong", word, step: steps.length - 1, says };
  const { path } = steps[step];
  return {
    kind: "wrong",
    word,
    step,
    says: new Set(path).size < path.length ? `${says} Its path uses a square twice.` : says,
  };
}
