import { describe, expect, test } from "@jest/globals";
import { submission } from "#grader";
import "../matcher.ts";
import { boggle } from "../programs/boggle.ts";
import { plain, untidy, withIllegalWords } from "../programs/lexicons.ts";
import { lookup } from "../programs/lookup.ts";
import { errorHandlingMistake, strayOutputMistake } from "../programs/manners.ts";
import { type Lexicon, type Program, tryProgram } from "../programs/program.ts";

async function expectRightOutput(program: Program, lexicon: Lexicon): Promise<void> {
  expect((await tryProgram(program, lexicon)).mistake).toShowNoMistake();
}

describe("programs", () => {
  for (const [name, program] of Object.entries({ boggle, lookup })) {
    test(`${name}-words`, () => expectRightOutput(program, plain));
    test(`${name}-lexicon`, () => expectRightOutput(program, untidy));
    test(`${name}-skips`, () => expectRightOutput(program, withIllegalWords));
    test(`${name}-errors`, async () => expect(await errorHandlingMistake(program)).toShowNoMistake());
  }

  test("clean-output", async () => {
    for (const [name, program] of Object.entries({ boggle, lookup })) {
      if (submission().hasPassed(`programs.${name}-words`)) expect(await strayOutputMistake(program)).toShowNoMistake();
    }
  });
});
