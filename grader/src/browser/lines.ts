// The chosen line of code, which is where a comment goes.
import { findAll } from "./find.ts";

export interface Place {
  file: string;
  line: number;
}

const chosenRow = (): HTMLElement | undefined => findAll(".row.chosen")[0];

export function choose(row: Element | undefined): void {
  chosenRow()?.classList.remove("chosen");
  row?.classList.add("chosen");
  row?.scrollIntoView({ block: "nearest" });
}

export function chosenPlace(): Place | undefined {
  const row = chosenRow();
  return row && { file: row.parentElement?.dataset.file ?? "", line: Number(row.dataset.line) };
}

/** After the page has been drawn again, with the same lines. */
export function chooseAgain({ file, line }: Place): void {
  const section = findAll("[data-file]").find(({ dataset }) => dataset.file === file);
  section?.querySelector(`[data-line="${line}"]`)?.classList.add("chosen");
}

/** With no line chosen, it starts from the first that is in sight. */
export function moveBy(step: number): void {
  const rows = findAll(".row");
  const at = rows.indexOf(chosenRow() as HTMLElement);
  const top = findAll("#code nav")[0].getBoundingClientRect().bottom;
  if (at === -1) choose(rows.find((row) => row.getBoundingClientRect().top >= top));
  else choose(rows[Math.max(0, Math.min(rows.length - 1, at + step))]);
}

export function toNextNote(): void {
  const rows = findAll(".row.noted, .row.chosen");
  choose(rows[(rows.indexOf(chosenRow() as HTMLElement) + 1) % rows.length]);
}
