// From the questions that a search asked of its lexicon to its steps on the board.
import type { Board } from "#support";
import type { Step } from "../page/data.ts";
import type { SearchNote } from "./probes.ts";

/** How unlikely each thing is, where a letter is on several squares and one has to be picked. */
const ODDS = { jump: 100, stay: 60, unexplainedQuestion: 30, reuse: 20, secondTry: 8, unaskedNeighbour: 1 };

const ROOT: Step = { kind: "start", letters: "", path: [], isOnBoard: false };

/** One step for each note, after one for the start. */
export function stepsOf(notes: SearchNote[], board: Board, isQu: boolean): Step[] {
  const letters = [...board.join("")];
  const width = board[0].length;
  const distance = (a: number, b: number): number =>
    Math.max(Math.abs(Math.floor(a / width) - Math.floor(b / width)), Math.abs((a % width) - (b % width)));

  const askedAfter = notes.map((): string[] => []);
  for (const note of notes) if (note.kind !== "word" && note.letter) askedAfter[note.from]?.push(note.letter);

  const oddsAgainst = (square: number, path: number[], asked: string[], tried: number[]): number => {
    const away = path.length > 0 ? distance(square, path[path.length - 1]) : 1;
    const around = letters.filter((_, other) => distance(square, other) === 1);
    return (
      (away > 1 ? ODDS.jump : away === 0 ? ODDS.stay : 0) +
      (path.includes(square) ? ODDS.reuse : 0) +
      tried.filter((other) => other === square).length * ODDS.secondTry +
      new Set(asked.filter((letter) => !around.includes(letter))).size * ODDS.unexplainedQuestion +
      (asked.length > 0 ? around.filter((letter) => !asked.includes(letter)).length * ODDS.unaskedNeighbour : 0)
    );
  };

  const steps: Step[] = [];
  const triedFrom = new Map<number, number[]>();
  for (const [index, note] of notes.entries()) {
    const before = steps[note.from] ?? ROOT;
    if (note.kind === "word") {
      steps.push({ ...before, kind: "word" });
      continue;
    }
    const step = { kind: note.kind, letters: before.letters + (note.letter || "?") };
    if (isQu && note.letter === "u" && before.letters.endsWith("q") && before.isOnBoard) {
      steps.push({ ...before, ...step });
      continue;
    }
    const tried = triedFrom.get(note.from) ?? [];
    const odds = (square: number): number => oddsAgainst(square, before.path, askedAfter[index], tried);
    const [square] = letters
      .flatMap((letter, at) => (letter === note.letter ? at : []))
      .sort((a, b) => odds(a) - odds(b));
    const isOnBoard = square !== undefined;
    if (isOnBoard) triedFrom.set(note.from, [...tried, square]);
    steps.push({ ...step, isOnBoard, path: isOnBoard ? [...before.path, square] : before.path });
  }
  return [ROOT, ...steps];
}
