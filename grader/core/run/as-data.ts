const MOST = { items: 20_000, characters: 100_000, depth: 8 };

/**
 * Any result as JSON, so that it can leave the sandbox and be compared. An iterable becomes a list, a Set or a Map becomes
 * `{ "(set)": items }`, and a value that JSON lacks becomes its name in brackets, such as `"(undefined)"`.
 */
export function asData(result: unknown): unknown {
  // One allowance for the whole result puts an end to an endless generator, and to an object that holds itself.
  let room = MOST.items;
  const convert = (value: unknown, depth: number): unknown => {
    if (typeof value === "string") return value.slice(0, MOST.characters);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value === "function") return "(function)";
    if (typeof value !== "object") return `(${String(value)})`;
    if (depth > MOST.depth || room < 0) return "(too large)";
    const iterator: Partial<Iterator<unknown>> = Object(value)[Symbol.iterator]?.() ?? value;
    if (typeof iterator.next !== "function") {
      const entries = Object.entries(value).filter(() => room-- > 0);
      return Object.fromEntries(entries.map(([key, item]) => [key, convert(item, depth + 1)]));
    }
    const items = itemsOf(iterator as Iterator<unknown>, depth + 1);
    return value instanceof Set || value instanceof Map ? { "(set)": items } : items;
  };
  const itemsOf = (iterator: Iterator<unknown>, depth: number): unknown[] => {
    const items: unknown[] = [];
    for (let item = iterator.next(); !item.done && room-- > 0; item = iterator.next())
      items.push(convert(item.value, depth));
    return items;
  };
  return convert(result, 0);
}
