import type { ClassMistake, GradebookRow } from "../model/class.ts";

/** Each mistake by its id. A student who makes one twice is counted once. */
export function commonestFirst(rows: Pick<GradebookRow, "causes">[]): ClassMistake[] {
  const textsById = new Map<string, string[]>();
  for (const { causes } of rows) {
    for (const [id, text] of new Map(causes.toReversed().map(({ id, text }) => [id, text]))) {
      const texts = textsById.get(id) ?? [];
      textsById.set(id, texts);
      texts.push(text);
    }
  }
  return [...textsById]
    .map(([id, texts]) => ({ id, text: commonestOf(texts), isVaried: new Set(texts).size > 1, students: texts.length }))
    .sort((a, b) => b.students - a.students || a.id.localeCompare(b.id));
}

/** "For example" shows that the wording is not the same for every student. */
export function mistakeText({ text, isVaried }: ClassMistake): string {
  return isVaried ? `For example: ${text}` : text;
}

function commonestOf(texts: string[]): string {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([a, m], [b, n]) => n - m || a.length - b.length)[0][0];
}
