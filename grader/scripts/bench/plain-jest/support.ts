// The least support code that the solution needs, so that the baseline compiles as little as it can.
import { readFileSync } from "node:fs";

export type Board = readonly string[];

export interface TrieView {
  containsEmptyString(): boolean;
  getChild(n: number): TrieView | null;
}

export abstract class AbstractSet<T> {
  abstract add(item: T): boolean;

  addAll(items: T[]): void {
    for (const item of items) this.add(item);
  }
}

export function readLexicon(path: string): string[] {
  return readFileSync(path, "utf8").trim().split("\n");
}

export const readBoard = readLexicon;
