import {
  ask,
  askWith,
  below,
  boggle,
  boggleWords,
  boggleWordsWithReuse,
  findWords,
  lookup,
  onOther,
  put,
  type Work,
} from "#core";
import { isAsked } from "../assignment.ts";
import { Lab, workOnDisk } from "../run/lab.ts";
import { expectInReadme, expectNoTypeErrors } from "./handin.ts";
import * as rules from "./rules.ts";
import * as stored from "./stored.ts";

/** The files of tests share one analysis, until the work changes in watch mode. */
let latest: Lab | undefined;

const hashesOf = ({ sources, readmes }: Work): string =>
  String([...sources, ...readmes].map((it) => it.path + it.sha256));

function labFor(work: Work): Lab {
  if (!latest || hashesOf(latest.work) !== hashesOf(work)) latest = new Lab(work);
  return latest;
}

/** What one file of public tests works with. The student's code is read when a test first needs it. */
export class Checks {
  #lab: Promise<Lab> | undefined;

  readonly forTests = {
    ...{
      isSet: isAsked,
      ask,
      askWith,
      below,
      onOther,
      put,
      findWords,
      boggleWords,
      boggleWordsWithReuse,
      boggle,
      lookup,
    },
    expectSearchKeeps: this.#onLab(rules.expectSearchKeeps),
    expectWords: this.#onLab(rules.expectWords),
    expectSolved: this.#onLab(stored.expectSolved),
    expectLikeSolution: this.#onLab(stored.expectLikeSolution),
    expectSameResults: this.#onLab(stored.expectSameResults),
    expectTrieKeeps: this.#onLab(rules.expectTrieKeeps),
    expectLikeASet: this.#onLab(rules.expectLikeASet),
    expectRightAtScale: this.#onLab(rules.expectRightAtScale),
    expectProgramKeeps: this.#onLab(rules.expectProgramKeeps),
    expectCleanOutput: this.#onLab(rules.expectCleanOutput),
    expectRemovalKeeps: this.#onLab(rules.expectRemovalKeeps),
    expectUnique: this.#onLab(rules.expectUnique),
    expectNoTypeErrors: this.#onLab(expectNoTypeErrors),
    expectInReadme: this.#onLab(expectInReadme),
  };

  async close(): Promise<void> {
    await this.#lab?.then(
      (lab) => lab.close(),
      () => {},
    );
  }

  #onLab<Args extends unknown[]>(check: (lab: Lab, ...args: Args) => Promise<void>): (...args: Args) => Promise<void> {
    return async (...args) => {
      this.#lab ??= workOnDisk().then(labFor);
      await check(await this.#lab, ...args);
    };
  }
}
