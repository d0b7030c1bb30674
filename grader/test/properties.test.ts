import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { printable } from "#core";
import { frameSplitter } from "../src/sandbox/frames.ts";
import { sumPoints } from "../src/score/score.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

test("frames and printed text are told apart wherever a stream is cut", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "\u0001", "m", "\n") });
  const parts = (pieces, cuts) => {
    const mark = "\u0001mark";
    const seen = { printed: "", frames: [] };
    const split = frameSplitter(
      mark,
      (printed) => Object.assign(seen, { printed: seen.printed + printed }),
      (frame) => seen.frames.push(frame),
    );
    let rest = pieces.map(([printed, frame]) => printed + mark + frame + mark).join("");
    for (const cut of [...cuts, rest.length]) {
      split(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    expect(seen).toEqual({
      printed: pieces.map(([printed]) => printed).join(""),
      frames: pieces.map(([, frame]) => frame),
    });
  };
  await fc.assert(fc.property(fc.array(fc.tuple(text, text)), fc.array(fc.nat(9), { maxLength: 40 }), parts));
});

test("points add up exactly", async () => {
  const isExact = (hundredths) =>
    sumPoints(hundredths.map((it) => it / 100)) === hundredths.reduce((a, b) => a + b, 0) / 100;
  await fc.assert(fc.property(fc.array(fc.integer({ min: -9999, max: 9999 })), isExact));
});

test("printable text has no control character but newline and tab, and stays as it is", async () => {
  const isSafe = (text) =>
    !/\p{Cc}/u.test(printable(text).replace(/[\n\t]/g, "")) && printable(printable(text)) === printable(text);
  await fc.assert(fc.property(fc.string({ unit: "binary-ascii" }), isSafe));
});
