/** A file as lines, for changes that touch exactly one. */
export class Lines {
  readonly texts: string[];
  readonly #starts: number[];

  constructor(private readonly text: string) {
    this.texts = text.split(/\r\n?|\n/);
    this.#starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((it) => it.index + it[0].length)];
  }

  /** The whole file with one line changed. Its line endings stay as they are. */
  with(line: number, after: string): string {
    const start = this.#starts[line - 1];
    return this.text.slice(0, start) + after + this.text.slice(start + this.texts[line - 1].length);
  }

  /** Nothing if that changes no line, or more than one. */
  replacing(from: number, to: number, replacement: string): { line: number; after: string } | undefined {
    const { start, removed, added } = difference(this.text.slice(from, to), replacement);
    if (removed === added || /[\r\n]/.test(removed + added)) return undefined;
    const index = this.#starts.findLastIndex((it) => it <= from + start);
    const [before, column] = [this.texts[index], from + start - this.#starts[index]];
    const after = before.slice(0, column) + added + before.slice(column + removed.length);
    return { line: index + 1, after: after.trim() ? after : "" };
  }

  /** Puts a statement between two positions: at the head of the line where it is missing, if they are on different ones. */
  inserting(from: number, to: number, statement: string): { line: number; after: string } | undefined {
    const index = this.#starts.findIndex((start) => start > from && start <= to);
    if (index === -1 || /\/\*/.test(this.text.slice(from, this.#starts[index]))) {
      return this.replacing(from, from, `${/[;{}]/.test(this.text[from - 1]) ? "" : ";"} ${statement}`);
    }
    return {
      line: index + 1,
      after: this.texts[index].replace(/^\s*/, (indent) => `${indent}${statement} `).trimEnd(),
    };
  }
}

/** What is left of two texts without their common start and end. */
export function difference(before: string, after: string): { start: number; removed: string; added: string } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return { start, removed: before.slice(start, before.length - end), added: after.slice(start, after.length - end) };
}
