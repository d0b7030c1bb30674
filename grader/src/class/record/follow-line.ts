import { diffArrays } from "diff";

/** Lines added and removed. A lab has about 300 lines, and a diff's time grows with the square of this. */
const MAX_EDITS = 2000;

const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
const indentOf = (line: string): number => line.search(/\S/);

/** Where the line at `index` of `before` is in `after`. Nothing, if it has changed or cannot be told from others. */
export function followLine(before: string[], after: string[], index: number): number | undefined {
  const [trimmedBefore, trimmedAfter] = [before, after].map((lines) => lines.map((line) => line.trim()));
  // Indentation tells one `}` from another, so it is ignored only where the line is not found with it.
  return (
    matchOf(index, before, matchingLines(before, after)) ??
    matchOf(index, before, matchingLines(trimmedBefore, trimmedAfter)) ??
    movedLine(trimmedBefore, trimmedAfter, index)
  );
}

function matchingLines(before: string[], after: string[]): Map<number, number> {
  const matches = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.set(from + step, to + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return matches;
}

/** A diff pairs any two lines that are just `}`. They are the same only if the block's first or last line is kept too. */
function matchOf(index: number, before: string[], matches: Map<number, number>): number | undefined {
  if (hasWords(before[index])) return matches.get(index);
  const above = before.slice(0, index);
  const first = above.findLastIndex((line) => hasWords(line) && indentOf(line) <= indentOf(before[index]));
  const last = above.findLastIndex(hasWords);
  return last === -1 || matches.has(first) || matches.has(last) ? matches.get(index) : undefined;
}

/** A diff sees a moved function as deleted. Its lines are still found if no other line reads the same. */
function movedLine(before: string[], after: string[], index: number): number | undefined {
  const text = before[index];
  const isUnique = [before, after].every((lines) => lines.filter((line) => line === text).length === 1);
  return isUnique && hasWords(text) ? after.indexOf(text) : undefined;
}
