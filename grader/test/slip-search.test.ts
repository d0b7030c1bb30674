import { afterAll, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { parseSource, SURROUNDINGS } from "#core";
import { filesIn, rightSubmissions } from "../../fixtures/sample-submission.ts";
import { Candidates } from "../src/repair/candidates.ts";
import { credited } from "../src/repair/credit.ts";
import { MOST_LINES } from "../src/repair/edits/table.ts";
import { Lines } from "../src/repair/lines.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { askVersions } from "../src/sandbox/versions.ts";
import { Workspace } from "../src/sandbox/workspace.ts";

const candidatesFor = (text) => {
  const candidates = new Candidates(parseSource(text), text, { families: [], importable: new Map() });
  return [1, 2, 3, 4, 5, 6].flatMap((size) => candidates.ofSize(size, () => true));
};

test("a candidate changes one line, and what is screened is what would be proved", async () => {
  const texts = new Set(
    Object.values(rightSubmissions()).flatMap((files) => [files["src/solver.ts"], files["src/trie.ts"]]),
  );
  const bare = (text) => text.replace(/[\s;]/g, "");
  for (const text of [...texts].slice(0, 4)) {
    const lines = new Lines(text);
    const property = fc.property(fc.constantFrom(...candidatesFor(text)), ({ line, after, swap, kind }) => {
      const fixed = new Lines(lines.with(line, after)).texts;
      const changed = fixed.flatMap((it, index) => (it === lines.texts[index] ? [] : index + 1));
      expect([changed[0], fixed.length]).toEqual([line, lines.texts.length]);
      expect(changed.at(-1) - line).toBeLessThan(MOST_LINES[kind] ?? 1);
      if (swap)
        expect(bare(text.slice(0, swap.site.start) + swap.text + text.slice(swap.site.end))).toBe(bare(fixed.join("")));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  }
});

test("nothing is put into a stub", () => {
  const text = filesIn("starter")["src/trie.ts"];
  const stubs = text.split("\n").flatMap((it, index) => (it.includes("not implemented") ? [index + 1, index + 2] : []));
  expect(stubs.length).toBeGreaterThan(10);
  expect(candidatesFor(text).filter(({ line }) => stubs.includes(line))).toEqual([]);
});

test("credit leaves every kind of slip costing something, and no more than the rubric says", async () => {
  const repair = fc.record({
    file: fc.constantFrom("a", "b"),
    after: fc.constantFrom("x", "y"),
    regains: fc.integer({ min: 1, max: 50 }),
  });
  const property = fc.property(
    fc.array(repair, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 30 }),
    (repairs, most) => {
      const slips = credited(
        repairs.map((it) => ({ ...it, kind: "", line: 1, before: "", mends: [] })),
        most,
      );
      const cost = slips.reduce((total, { regains, credit }) => total + regains - credit, 0);
      expect(slips.every(({ credit }) => credit >= 0)).toBe(true);
      expect(cost).toBeGreaterThan(0);
      expect(cost).toBeLessThanOrEqual(most * new Set(repairs.map(({ file, after }) => file + after)).size);
    },
  );
  await fc.assert(property, { seed: 1 });
});

const workspace = new Workspace();
const sandbox = new Sandbox(workspace, 400, true);
afterAll(() => sandbox.close().then(() => workspace.close()));

test.each([
  ["empties its input", "input.length = 0"],
  ["replaces a built-in", "Array.isArray = () => false"],
  ["never ends", "(function again() { again(); })()"],
  ["waits for ever", "await new Promise(() => {})"],
  ["ends the process", "Deno.exit(0)"],
  ["takes all the memory", "for (const all = []; ; ) all.push(new Array(1e6).fill(1))"],
])("a version that %s does not spoil the next", async (_, harm) => {
  const code = `__labExports = { async f(input) { if (${SURROUNDINGS}.version === 2) { ${harm}; } return Array.isArray(input) && input.length; } };`;
  const request = {
    kind: "call",
    code,
    exportName: "f",
    probe: "((f, input) => f(input))",
    input: [7],
    limits: { steps: 1e4, rounds: 1e4 },
  } as const;
  const endings = [];
  while (endings.length < 3) {
    const { replies } = await askVersions(sandbox, request, [1, 2, 3].slice(endings.length));
    endings.push(...replies.map((it) => it.reply().ending));
  }
  const right = { how: "returned", value: 1 };
  expect(endings).toEqual([right, expect.not.objectContaining(right), right]);
});
