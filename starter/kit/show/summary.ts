// What matters most in a recording: the page opens on it, and the terminal says it.
import type { Growth, PageData, Replay, Trouble } from "../page/data.ts";

type Recorded = Omit<PageData, "first">;

/** What is broken comes first, then what works, and last what is not started. */
export function firstOf({ replays, growth }: Recorded): PageData["first"] {
  const rankOf = (isBroken: boolean, trouble?: Trouble): number => {
    if (trouble) return trouble.isNotStarted ? 2 : 0;
    return isBroken ? 0 : 1;
  };
  const ranks = replays.map(({ problems, trouble }) => rankOf(problems.length > 0, trouble));
  if (growth) ranks.push(rankOf(firstBugIn(growth) !== undefined, growth.trouble));
  const best = ranks.indexOf(Math.min(...ranks));
  return best < replays.length ? best : "Trie";
}

/** The first thing that is wrong with each function, and with the Trie. */
export function linesAbout({ replays, growth }: Recorded): string[] {
  const lineOf = ({ place, says }: Trouble): string => (place ? `${place}: ${says}` : says);
  const linesOf = ({ name, trouble, problems, causes }: Replay): string[] => [
    trouble ? lineOf(trouble) : `${name}: ${problems[0].says}`,
    ...causes.map((cause) => `Measured cause: ${lineOf(cause)}`),
  ];
  const broken = replays.filter(({ trouble, problems }) => trouble || problems.length > 0);
  const firsts = broken.filter((replay) => replay === broken.find(({ name }) => name === replay.name));
  const trie = growth?.trouble ? lineOf(growth.trouble) : growth && firstBugIn(growth);
  return [...new Set([...firsts.flatMap(linesOf), ...(trie ? [trie] : [])])];
}

function firstBugIn({ frames }: Growth): string | undefined {
  const frame = frames.find(({ bugs }) => bugs.length > 0);
  return frame && `Trie, after ${frame.call}: ${frame.bugs[0]}`;
}
