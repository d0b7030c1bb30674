/** As in "up, down and left". */
export function inWords(items: string[], joiner = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}` : items.join("");
}

/** As in "1 word" and "12,000 words". `toLocaleString` would first load its tables, which takes 15 ms. */
export function counted(count: number, thing: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${thing}${count === 1 ? "" : "s"}`;
}
