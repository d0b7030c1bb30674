export interface Insertion {
  at: number;
  code: string;
}

/** Insertions at the same position keep their order. */
export function withInsertions(text: string, insertions: Insertion[]): string {
  const sorted = [...insertions].sort((a, b) => a.at - b.at);
  const pieces = sorted.map(({ at, code }, index) => text.slice(sorted[index - 1]?.at ?? 0, at) + code);
  return pieces.join("") + text.slice(sorted.at(-1)?.at ?? 0);
}
