const NEWLINE = /\r\n?|\n/;

/** A file as lines, for changes that move no other line. */
export class Lines {
  readonly texts: string[];
  readonly #starts: number[];

  constructor(private readonly text: string) {
    this.texts = text.split(NEWLINE);
    this.#starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((it) => it.index + it[0].length)];
  }

  /** The text of as many lines as `like` has, from this one on. */
  from(line: number, like: string): string {
    return this.texts.slice(line - 1, line - 1 + like.split("\n").length).join("\n");
  }

  /** The whole file with `count` lines replaced. The line endings around them stay as they are. */
  with(line: number, after: string, count: number = after.split("\n").length): string {
    const last = line - 2 + count;
    return (
      this.text.slice(0, this.#starts[line - 1]) + after + this.text.slice(this.#starts[last] + this.texts[last].length)
    );
  }

  /** Nothing if that changes no line, more than `mostLines`, or the number of lines. */
  replacing(from: number, to: number, replacement: string, mostLines = 1): { line: number; after: string } | undefined {
    const { start, removed, added } = difference(this.text.slice(from, to), replacement);
    const count = removed.split(NEWLINE).length;
    if (removed === added || count > mostLines || count !== added.split(NEWLINE).length) return undefined;
    const index = this.#starts.findLastIndex((it) => it <= from + start);
    const end = this.#starts[index + count - 1] + this.texts[index + count - 1].length;
    const after =
      this.text.slice(this.#starts[index], from + start) + added + this.text.slice(from + start + removed.length, end);
    return { line: index + 1, after: after.trim() ? after.split(NEWLINE).join("\n") : "" };
  }

  /** Puts a statement between two positions: at the head of the line where it is missing, if they are on different ones. */
  inserting(from: number, to: number, statement: string): { line: number; after: string; added?: string } | undefined {
    const index = this.#starts.findIndex((start) => start > from && start <= to);
    if (index === -1 || /\/\*/.test(this.text.slice(from, this.#starts[index]))) {
      return this.replacing(from, from, `${/[;{}]/.test(this.text[from - 1]) ? "" : ";"} ${statement}`);
    }
    return {
      line: index + 1,
      added: statement,
      after: this.texts[index].replace(/^\s*/, (indent) => `${indent}${statement} `).trimEnd(),
    };
  }
}

/** What is left of two texts without their common start and end. */
export function difference<Text extends string | string[]>(
  before: Text,
  after: Text,
): { start: number; removed: Text; added: Text } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  const middle = (text: Text): Text => text.slice(start, text.length - end) as Text;
  return { start, removed: middle(before), added: middle(after) };
}
