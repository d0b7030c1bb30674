import { describe, expect, test } from "@jest/globals";
import { expectSampleSolved } from "../public-sample.ts";
import { boggleWords, boggleWordsWithReuse } from "../words/searchers.ts";
import { duplicatesMistake } from "./remove-duplicates.ts";

describe("sample", () => {
  test("reuse", () => expectSampleSolved(boggleWordsWithReuse));
  test("no-reuse", () => expectSampleSolved(boggleWords));
  test("duplicates", async () => expect(await duplicatesMistake([["a", "b", "a"]])).toShowNoMistake());
});
