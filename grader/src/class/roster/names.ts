/** Without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/\p{M}|['’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Ann Sample", "Sample, Ann" and Canvas's "sampleann" have a key in common. */
export function nameKeys(name: string): string[] {
  const words = wordsOf(name).slice(0, 12);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

/** A spreadsheet drops leading zeros or adds `.0`, and people change letter case. */
export function looseId(id: string): string {
  return id
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^['#]?0*(?=.)/, "")
    .replace(/^(\d+)\.0+$/, "$1");
}

/** Finds things by any of their keys. */
export class Index<T> {
  readonly #byKey = new Map<string, Set<T>>();

  constructor(items: Iterable<T>, keysOf: (item: T) => string[]) {
    for (const item of items) {
      for (const key of keysOf(item).filter(Boolean))
        this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(item));
    }
  }

  get(keys: string[]): T[] {
    return [...new Set(keys.flatMap((key) => [...(this.#byKey.get(key) ?? [])]))];
  }

  groups(): T[][] {
    return [...this.#byKey.values()].map((items) => [...items]);
  }
}

interface Named {
  id: string;
  name: string;
  aliases: string[];
}

/** Finds who staff mean. It tries the exact id, then any id or email loosely (`042` finds `42`), then the name. */
export function finderOf<T extends Named>(all: T[]): (typed: string) => T[] {
  const exact = new Index(all, ({ id }) => [id]);
  const loose = new Index(all, ({ id, aliases }) =>
    [id, ...aliases].filter(Boolean).flatMap((alias) => [alias, alias.split("@")[0]].map(looseId)),
  );
  const named = new Index(all, ({ name }) => nameKeys(name));
  return (typed) =>
    [exact.get([typed]), loose.get([looseId(typed)]), named.get(nameKeys(typed).slice(0, 1))].find(
      (it) => it.length > 0,
    ) ?? [];
}
