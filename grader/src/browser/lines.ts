// The chosen line of code, which is where a comment goes.
import { find, findAll } from "./find.ts";

export interface ChosenLine {
  file: string;
  line: number;
  /** Of the file as it is on screen, since the student may hand in another before a comment is saved. */
  sha256: string;
}

const chosenRow = (): HTMLElement | undefined => findAll(".row.chosen")[0];
const checksumOf = (file: string): string => JSON.parse(find("#code").dataset.checksums ?? "{}")[file];

export function choose(row: Element | undefined, { scrolls = true } = {}): void {
  chosenRow()?.classList.remove("chosen");
  row?.classList.add("chosen");
  if (scrolls) row?.scrollIntoView({ block: "nearest" });
}

export function placeOf(row: HTMLElement): ChosenLine {
  const file = row.closest<HTMLElement>("[data-file]")?.dataset.file ?? "";
  return { file, line: Number(row.dataset.line), sha256: checksumOf(file) };
}

export function chosenPlace(): ChosenLine | undefined {
  const row = chosenRow();
  return row && placeOf(row);
}

/** Undefined if another version of the file is on screen now. */
export function rowAt({ file, line, sha256 }: ChosenLine): HTMLElement | undefined {
  const section = findAll("#code [data-file]").find(({ dataset }) => dataset.file === file);
  return section && checksumOf(file) === sha256 ? findAll(`.row[data-line="${line}"]`, section)[0] : undefined;
}

/** With no line chosen, it starts from the first that is in sight. */
export function moveBy(step: number): void {
  const rows = findAll("#code .row");
  const at = rows.indexOf(chosenRow() as HTMLElement);
  const top = find("#code nav").getBoundingClientRect().bottom;
  if (at === -1) choose(rows.find((row) => row.getBoundingClientRect().top >= top));
  else choose(rows[Math.max(0, Math.min(rows.length - 1, at + step))]);
}

export function toNextNote(): void {
  const rows = findAll("#code :is(.row.noted, .row.chosen)");
  choose(rows[(rows.indexOf(chosenRow() as HTMLElement) + 1) % rows.length]);
}
