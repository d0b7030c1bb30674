import { ask, below, extensions, put, spelling } from "#core";
import { isAsked } from "../chosen-assignment.ts";
import { Lab, workOnDisk } from "../run/lab.ts";
import { expectNewArray, expectUnique } from "./duplicates.ts";
import { expectLazy, expectUndisturbed, expectWalksWithBoard } from "./generators.ts";
import { expectErrors, expectNothingElse, expectOutput } from "./programs.ts";
import { expectSearch } from "./search.ts";
import { expectTrie } from "./trie.ts";

/** What one file of public tests works with. The student's code is read when a test first needs it. */
export class Checks {
  #lab: Promise<Lab> | undefined;

  readonly forTests = {
    isSet: isAsked,
    ask,
    below,
    put,
    /** What each path of that many squares spells, on a board of these sixteen letters. */
    everyWord: (letters: string, squares: number): string[] =>
      extensions([], squares).map((path) => spelling(path, letters)),
    expectSearch: this.#onLab(expectSearch),
    expectWalksWithBoard: this.#onLab(expectWalksWithBoard),
    expectLazy: this.#onLab(expectLazy),
    expectUndisturbed: this.#onLab(expectUndisturbed),
    expectTrie: this.#onLab(expectTrie),
    expectOutput: this.#onLab(expectOutput),
    expectErrors: this.#onLab(expectErrors),
    expectNothingElse: this.#onLab(expectNothingElse),
    expectUnique: this.#onLab(expectUnique),
    expectNewArray: this.#onLab(expectNewArray),
  };

  async close(): Promise<void> {
    await this.#lab?.then(
      (lab) => lab.close(),
      () => {},
    );
  }

  #onLab<Args extends unknown[]>(check: (lab: Lab, ...args: Args) => Promise<void>): (...args: Args) => Promise<void> {
    return async (...args) => {
      this.#lab ??= workOnDisk().then((work) => new Lab(work));
      await check(await this.#lab, ...args);
    };
  }
}
