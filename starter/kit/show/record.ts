import { isLegal, type Mistake, Search, type Searcher, TRIE } from "#core";
import type { Board } from "#support";
import type { Frame, Growth, Replay, Step, Trouble } from "../page/data.ts";
import { hasFailed, type Lab } from "../run/lab.ts";
import { faultsIn } from "./faults.ts";
import { recordGrowth, recordSearch, type SearchNote } from "./probes.ts";
import { answerOf, type Sample } from "./samples.ts";
import { stepsOf } from "./steps.ts";

export interface Scene {
  title: string;
  board: Board;
  words: string[];
  /** Only a sample's right answer is known. */
  sample?: Sample;
}

const MAX_STEPS = 5000;
const MAX_WHOLE_TRIE = 60;
const MAX_ADDS = 20;
const MAX_NODES = 120;

export async function replayOf(lab: Lab, searcher: Searcher, { title, board, words, sample }: Scene): Promise<Replay> {
  const legal = words.filter(isLegal);
  const input = { searcher, board, words: legal, maxNotes: MAX_STEPS + 1 };
  const { result, reply } = await lab.attempt((code) => new Search(code, searcher).call(recordSearch, input));
  const notes = (reply?.notes ?? []) as SearchNote[];
  const steps = stepsOf(notes.slice(0, MAX_STEPS), board, searcher.isQu);
  const isCut = notes.length > MAX_STEPS;
  if (!hasFailed(result) && !isCut) steps.push({ kind: "end", letters: "", path: [], isOnBoard: false });
  const seen = {
    faces: [...board.join("")].map((letter) => (letter === "q" && searcher.isQu ? "Qu" : letter.toUpperCase())),
    steps,
    isCut,
    given: hasFailed(result) ? [] : (result.value as string[]),
  };
  return {
    name: searcher.name,
    title,
    width: board[0].length,
    ...seen,
    ...nodesOf(legal, steps),
    faults: sample && !hasFailed(result) ? faultsIn(seen, answerOf(sample, searcher)) : [],
    trouble: hasFailed(result) ? troubleOf(lab, result) : undefined,
  };
}

/** Of a large trie, only the nodes that the search reaches, and their children. */
function nodesOf(words: string[], steps: Step[]): Pick<Replay, "nodes" | "isWhole"> {
  const startsOf = (word: string): string[] => [...word].map((_, index) => word.slice(0, index + 1));
  const isWhole = words.length <= MAX_WHOLE_TRIE && new Set(words.flatMap(startsOf)).size <= MAX_WHOLE_TRIE;
  const reached = new Set(["", ...steps.map(({ letters }) => letters)]);
  const nodes = new Map([["", false]]);
  for (const word of words) {
    for (let end = 1; end <= word.length && (isWhole || reached.has(word.slice(0, end - 1))); end++) {
      const prefix = word.slice(0, end);
      nodes.set(prefix, nodes.get(prefix) || end === word.length);
    }
  }
  return { nodes: [...nodes].sort(([a], [b]) => (a < b ? -1 : 1)), isWhole };
}

export async function growthOf(lab: Lab, words: string[]): Promise<Growth> {
  const input = { words: words.slice(0, MAX_ADDS), maxNodes: MAX_NODES };
  const { result, reply } = await lab.attempt((code) => code.call({ ...TRIE, probe: recordGrowth, input }));
  return {
    frames: (reply?.notes ?? []) as Frame[],
    leftOut: words.length - input.words.length,
    trouble: hasFailed(result) ? troubleOf(lab, result) : undefined,
  };
}

function troubleOf(lab: Lab, { outcome: { summary = "", diagnosis, thrown, location } }: Mistake): Trouble {
  const said = diagnosis?.startsWith(summary) ? [diagnosis] : [summary, diagnosis];
  return {
    says: [...said, thrown].filter(Boolean).join(" "),
    place: location && `${location.file}:${location.line}`,
    line: location && lab.lineAt(location),
  };
}
