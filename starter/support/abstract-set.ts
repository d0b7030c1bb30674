/** A set. A subclass writes the five abstract methods and gets the rest. */
export abstract class AbstractSet<T> implements Iterable<T> {
  /** Adds the item. True exactly when the set changed. */
  abstract add(item: T): boolean;
  abstract contains(item: T): boolean;
  abstract isEmpty(): boolean;
  abstract size(): number;
  abstract iterator(): Iterator<T>;

  /** Makes `for (const item of set)` and `[...set]` work. */
  [Symbol.iterator](): Iterator<T> {
    return this.iterator();
  }

  /** Adds every item. True if any of them changed the set. */
  addAll(items: Iterable<T>): boolean {
    let changed = false;
    for (const item of items) {
      if (this.add(item)) changed = true;
    }
    return changed;
  }

  containsAll(items: Iterable<T>): boolean {
    for (const item of items) {
      if (!this.contains(item)) return false;
    }
    return true;
  }

  /** True if both sets hold the same items. It only iterates, so it works on a `ProvidedTrie` too. */
  equals(other: AbstractSet<T>): boolean {
    const mine = new Set(this);
    const theirs = new Set(other);
    return mine.size === theirs.size && [...mine].every((item) => theirs.has(item));
  }

  toArray(): T[] {
    return [...this];
  }
}
