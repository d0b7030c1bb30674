// The search's smallest edits, made the other way round: to right code, so as to see whether the checks notice.
import { parseSource, type SourceFile, type Work } from "#core";
import { Candidates } from "./candidates.ts";
import { Lines } from "./lines.ts";
import { withFileText } from "./versions.ts";

export interface Mutant {
  file: string;
  line: number;
  before: string;
  after: string;
  work(): Work;
}

/** The other kinds seldom change what right code does, or only stop it from compiling. */
const KINDS = /^(A wrong (number|operator)|True and false|A line too many|Return, break|A missing !)/;

/** `==` for `===` and `||` for `??` nearly always mean the same. */
const loosely = (line: string): string => line.replace(/([=!])==?/g, "$1=").replaceAll("??", "||");

/** Only on lines that `stub` lacks, since students are given the others. */
export function mutantsOf(work: Work, { path, text }: SourceFile, stub: string): Mutant[] {
  const lines = new Lines(text);
  const given = new Set(new Lines(stub).texts);
  const candidates = new Candidates(parseSource(text), text, { families: [], importable: new Map() });
  const near = candidates.ofSize(1, () => true);
  const negations = candidates.ofSize(2, () => true).filter(({ kind }) => kind === "A missing !");
  return [...near, ...negations]
    .map(({ kind, line, after }) => ({ kind, line, after, before: lines.texts[line - 1] }))
    .filter(({ kind, before, after }) => KINDS.test(kind) && !given.has(before) && loosely(before) !== loosely(after))
    .sort((a, b) => a.line - b.line)
    .map(({ line, before, after }) => ({
      ...{ file: path, line, before, after },
      work: () => withFileText(work, path, lines.with(line, after)),
    }));
}
