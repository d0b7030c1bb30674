// Sorts and filters the table of students. The choices are kept in the address, so that Back and reloading keep them.
import { find, findAll } from "./find.ts";

type Filter = HTMLInputElement | HTMLSelectElement;

const byText = new Intl.Collator("en", { numeric: true }).compare;
const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const textOf = (cells: HTMLElement[]): string => cells.map((cell) => cell.textContent).join(" ");

function addSortingAndFilters(section: HTMLElement): void {
  const filters = findAll<Filter>(".filters [name]", section);
  const headers = findAll("th", section);
  const rows = findAll<HTMLTableRowElement>("tbody tr", section);
  const texts = new Map(rows.map((row) => [row, folded(textOf(findAll(".name, .id", row)))]));
  const clear = find(".filters button", section);
  /** A column's number, counted from 1. It is negative for the highest first, and 0 for the page's own order. */
  let sortedBy = 0;

  const fits = (row: HTMLTableRowElement, { name, value }: Filter): boolean =>
    name === "text"
      ? folded(value)
          .split(/\s+/)
          .every((word) => texts.get(row)?.includes(word))
      : (row.dataset[name] ?? "").split(" ").includes(value);

  const filter = (): void => {
    const inUse = filters.filter(({ value }) => value !== "");
    for (const row of rows) row.hidden = !inUse.every((it) => fits(row, it));
    find("output", section).textContent = `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length}`;
    clear.hidden = inUse.length === 0;
  };

  const sort = (): void => {
    const column = Math.abs(sortedBy) - 1;
    const direction = sortedBy > 0 ? "ascending" : "descending";
    for (const [index, header] of headers.entries()) header.ariaSort = index === column ? direction : null;
    const cellOf = (row: HTMLTableRowElement): string => row.cells[column]?.textContent ?? "";
    const compare = headers[column]?.matches(".number") ? (a: string, b: string) => Number(a) - Number(b) : byText;
    // No grade is not a low grade, so an empty cell comes last either way.
    const order = (a: string, b: string): number =>
      Number(a === "") - Number(b === "") || Math.sign(sortedBy) * compare(a, b);
    find("tbody", section).append(...rows.toSorted((a, b) => order(cellOf(a), cellOf(b))));
  };

  const save = (): void => {
    const address = new URL(location.href);
    for (const { name, value } of [...filters, { name: "sort", value: String(sortedBy || "") }]) {
      if (value === "") address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    filter();
    history.replaceState(null, "", address);
  };

  const restore = (): void => {
    const saved = new URLSearchParams(location.search);
    for (const it of filters) {
      it.value = saved.get(it.name) ?? "";
      // A choice that the page no longer has would leave the menu blank.
      it.value ||= "";
    }
    sortedBy = Number(saved.get("sort")) || 0;
    sort();
    filter();
  };

  for (const [index, header] of headers.entries()) {
    header.addEventListener("click", () => {
      sortedBy = sortedBy === index + 1 ? -sortedBy : index + 1;
      sort();
      save();
    });
  }
  clear.addEventListener("click", () => {
    for (const it of filters) it.value = "";
    save();
  });
  for (const link of findAll("a[data-cause]")) {
    link.addEventListener("click", () => {
      find<Filter>("[name=cause]", section).value = link.dataset.cause ?? "";
      save();
    });
  }
  section.addEventListener("input", save);
  addEventListener("popstate", restore);
  restore();
}

for (const section of findAll("#students")) addSortingAndFilters(section);
