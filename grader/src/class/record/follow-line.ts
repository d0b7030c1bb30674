import { diffArrays } from "diff";

/** Lines added and removed. A lab has about 300 lines, and a diff's time grows with the square of this. */
const MAX_EDITS = 2000;

/** For a line with no words, such as `}`: the index of the line that it belongs to, such as its `if`, or -1. */
type Anchor = (lines: string[], index: number) => number;

const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
const indentOf = (line: string): number => line.search(/\S/);

const startOfBlock: Anchor = (lines, index) =>
  lines.slice(0, index).findLastIndex((line) => hasWords(line) && indentOf(line) <= indentOf(lines[index]));
const lineAbove: Anchor = (lines, index) => lines.slice(0, index).findLastIndex(hasWords);

/** Where the line at `index` of `before` is in `after`. Undefined if it has changed or cannot be told from others. */
export function followLine(before: string[], after: string[], index: number): number | undefined {
  // A diff pairs any two lines that are just `}`, so such a line follows the code that it closes.
  if (!hasWords(before[index]))
    return byAnchor(before, after, index, startOfBlock) ?? byAnchor(before, after, index, lineAbove);
  const [old, now] = [before, after].map((lines) => lines.map((line) => line.trim()));
  // A diff sees a moved function as deleted, but a line that reads like no other is the same wherever it is.
  const isUnique = [old, now].every((lines) => lines.filter((line) => line === old[index]).length === 1);
  return isUnique ? now.indexOf(old[index]) : (byDiff(before, after, index) ?? byDiff(old, now, index));
}

function byDiff(before: string[], after: string[], index: number): number | undefined {
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && index < from + count) return removed ? undefined : to + index - from;
    if (!added) from += count;
    if (!removed) to += count;
  }
  return undefined;
}

function byAnchor(before: string[], after: string[], index: number, anchorOf: Anchor): number | undefined {
  const anchor = anchorOf(before, index);
  const followed = anchor === -1 ? undefined : followLine(before, after, anchor);
  if (followed === undefined) return undefined;
  const alike = (lines: string[], at: number): number[] =>
    [...lines.keys()].filter((it) => lines[it].trim() === before[index].trim() && anchorOf(lines, it) === at);
  return alike(after, followed)[alike(before, anchor).indexOf(index)];
}
