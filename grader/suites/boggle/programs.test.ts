import { describe, expect, test } from "@jest/globals";
import { submission } from "#grader";
import "../matcher.ts";
import { boggle } from "../programs/boggle.ts";
import { lookup } from "../programs/lookup.ts";
import { errorHandlingMistake, strayOutputMistake } from "../programs/manners.ts";
import { type Program, tryProgram } from "../programs/program.ts";
import {
  askingInCapitals,
  askingNothing,
  plain,
  type Scenario,
  untidy,
  withIllegalWords,
} from "../programs/scenarios.ts";

async function expectRightOutput(program: Program, ...scenarios: Scenario[]): Promise<void> {
  for (const scenario of scenarios) expect((await tryProgram(program, scenario)).mistake).toShowNoMistake();
}

describe("programs", () => {
  test("boggle-words", () => expectRightOutput(boggle, plain));
  test("boggle-lexicon", () => expectRightOutput(boggle, untidy));
  test("boggle-skips", () => expectRightOutput(boggle, withIllegalWords));
  test("boggle-errors", async () => expect(await errorHandlingMistake(boggle)).toShowNoMistake());

  test("lookup-words", () => expectRightOutput(lookup, plain));
  test("lookup-lexicon", () => expectRightOutput(lookup, untidy, askingNothing));
  test("lookup-skips", () => expectRightOutput(lookup, withIllegalWords, askingInCapitals));
  test("lookup-errors", async () => expect(await errorHandlingMistake(lookup)).toShowNoMistake());

  test("clean-output", async () => {
    for (const [name, program] of Object.entries({ boggle, lookup })) {
      if (submission().hasPassed(`programs.${name}-words`)) expect(await strayOutputMistake(program)).toShowNoMistake();
    }
  });
});
