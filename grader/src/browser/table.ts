// Sorts and filters the table of students. A link to `#diagnosis-3` leaves the rows that have that diagnosis.
import { find, findAll } from "./find.ts";

const byText = new Intl.Collator("en", { numeric: true }).compare;
const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function enliven(section: HTMLElement): void {
  const search = find<HTMLInputElement>("input", section);
  const headers = findAll("th", section);
  const rows = findAll<HTMLTableRowElement>("tbody tr", section);
  const texts = rows.map(({ cells }) => folded([...cells].map((cell) => cell.textContent).join(" ")));

  const filter = (): void => {
    const words = folded(search.value).split(/\s+/);
    const diagnosis = /^#diagnosis-(\d+)$/.exec(location.hash)?.[1];
    for (const [index, row] of rows.entries()) {
      const hasIt = !diagnosis || row.dataset.diagnoses?.split(" ").includes(diagnosis);
      row.hidden = !hasIt || !words.every((word) => texts[index].includes(word));
    }
    const link = diagnosis && find(`a[href="#diagnosis-${diagnosis}"]`);
    const count = `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length}`;
    find("output", section).textContent = link ? `${count} with: ${link.textContent}` : count;
    find("#everyone").hidden = !diagnosis;
    if (diagnosis) section.scrollIntoView();
  };

  const sortBy = (header: HTMLElement): void => {
    const sign = header.ariaSort === "ascending" ? -1 : 1;
    for (const other of headers) other.ariaSort = null;
    header.ariaSort = sign === 1 ? "ascending" : "descending";
    const cellOf = (row: HTMLTableRowElement): string => row.cells[headers.indexOf(header)].textContent ?? "";
    const compare = header.matches(".number") ? (a: string, b: string) => Number(a) - Number(b) : byText;
    // No grade is not a low grade, so an empty cell comes last either way.
    const order = (a: string, b: string): number => Number(a === "") - Number(b === "") || sign * compare(a, b);
    find("tbody", section).append(...rows.toSorted((a, b) => order(cellOf(a), cellOf(b))));
  };

  for (const header of headers) header.querySelector("button")?.addEventListener("click", () => sortBy(header));
  search.addEventListener("input", filter);
  addEventListener("hashchange", filter);
  filter();
}

for (const section of findAll("#students")) enliven(section);
