import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { Counter, outline, printable } from "#core";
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

test("counting changes no result and moves no line, and counts each round and call", async () => {
  const { statement } = fc.letrec((tie) => ({
    statement: fc.oneof(
      { maxDepth: 4 },
      fc.constant("n++;"),
      fc.constant("n += ((x) => (steps++, x))(2)\n;"),
      tie("statement").map((it) => `for (let i = 0; i < 2 && ++steps; i++) ${it}`),
      tie("statement").map((it) => `if (n % 2) for (const _ of [++steps])\n${it} else n *= 2;`),
      tie("statement").map((it) => `(function () { a: b: do { steps++; ${it} continue a } while (0) }).call(steps++);`),
      fc.tuple(tie("statement"), tie("statement")).map(([a, b]) => `{${a}${b}}`),
    ),
  }));
  const isFaithful = (body) => {
    const text = `let n = 0, steps = 0; ${body}`;
    const { counted, error } = outline("a.ts", text);
    fc.pre(!error);
    const counter = new Counter({ steps: 1e6, rounds: 1e6 }, { onLimit() {} });
    const [plain, withCounter] = [text, counted].map((code) =>
      new Function("__lab", `${code}; return [n, steps]`)(counter),
    );
    expect([withCounter, counter.steps, counted.split("\n").length]).toEqual([
      plain,
      plain[1],
      text.split("\n").length,
    ]);
  };
  await fc.assert(fc.property(statement, isFaithful), { seed: 1, numRuns: 200 });
});
