import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { edited, solutionWith } from "../../fixtures/sample-submission.ts";
import { describeInBrowser } from "./harness/browser.ts";
import { scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { classToMark } from "./harness/marking.ts";
import { folderOf, grade, gradebookIn, readJson, rubricWith, under } from "./harness/run.ts";

const FILE = "src/trie.ts";
const RIGHT_SIZE = `let count = this.isWord ? 1 : 0;
    for (const child of this.children) count += child?.size() ?? 0;
    return count;`;
/** No one-line change of the search's makes this right. */
const WRONG_SIZE = "return Math.floor(Math.sqrt(this.children.filter(Boolean).length + 900));";
const wrongSize = solutionWith(["trie", RIGHT_SIZE, WRONG_SIZE]);
const WORK = {
  ann: wrongSize,
  // The search finds this second bug, which lies below the first.
  bo: edited(wrongSize, [["trie", "CODE_OF_A + slot", "CODE_OF_A - slot"]]),
  // It does not find this one.
  cy: edited(wrongSize, [["trie", "return String.fromCharCode(CODE_OF_A + slot);", 'throw new RangeError("no");']]),
  // Until this one is fixed, no fix of size wins anything.
  di: edited(wrongSize, [["trie", "node.isWord = true;", "node.isWord = true;)"]]),
};
const lineOf = (id, text) => WORK[id][FILE].split("\n").findIndex((line) => line.includes(text)) + 1;
const rubricOf = (slips) =>
  rubricWith((it) => {
    const checks = ["size", "iterator"].map((id) => ({ id, title: `Check ${id}`, points: 10 }));
    Object.assign(it, { slips, samples: [], sections: [{ ...it.sections.find(({ id }) => id === "trie"), checks }] });
    it.studentView.failingInputs = true;
  });

describeInBrowser("a marker's fix", () => {
  const serve = classToMark(
    Object.assign({}, ...Object.entries(WORK).map(([id, files]) => under(`${id}/`, files))),
    rubricOf({ mostLost: 2 }),
  );
  const fixOf = (out, id, text = WORK[id][FILE].replace(WRONG_SIZE, RIGHT_SIZE)) => {
    const { sha256 } = readJson(out, `results/${id}.json`).files.find(({ path }) => path === FILE);
    return { kind: "fix", file: FILE, sha256, text };
  };
  const slipsOf = (out, id) => readJson(out, `results/${id}.json`).slips;
  const notesOf = (out, id) => gradebookIn(out).find((row) => row.id === id).notes;

  test("is typed in the page, run, accepted, and told to the student as a slip", async () => {
    const { open, out, marksOf, settled } = await serve();
    const before = { scores: scoresIn(out), stored: snapshotOf(join(out, "submissions")) };
    const line = lineOf("ann", WRONG_SIZE);
    const { page, press, sees, refusal, closeRefusal } = await open("student?id=ann", { width: 720, delay: () => 100 });
    await press("f");
    expect((await refusal()).reason).toMatch(/First choose the line/);
    await closeRefusal();
    await page.locator(`[data-file="${FILE}"] .row[data-line="${line}"]`).click();
    await press("f", "return (1;", "Control+Enter");
    await sees("#trial", `does not compile. Line ${line}`);
    await press("Backspace", ");", "Control+Enter");
    await sees("#trial", "wins no points back");
    await press("Escape", "f", RIGHT_SIZE, "Control+Enter", "Control+Enter");
    expect((await refusal()).reason).toMatch(/Not accepted/);
    await closeRefusal();
    await sees("#trial", /wins back 10 points.*costs 2.*changes by \+8.*Check size/s);
    expect(marksOf("ann").fixes).toBeUndefined();
    await press("Control+Enter");
    await sees("#score", "18/20");
    await sees("#fixes", "By a marker: wins back 10, credit 8");
    await settled();
    expect([before.scores.ann, scoresIn(out).ann]).toEqual(["10", "18"]);
    expect(slipsOf(out, "ann")).toMatchObject([{ file: FILE, line, regains: 10, credit: 8 }]);
    expect(textIn(out, "feedback/ann.html")).toMatch(
      /let count.*Because the fix is so small, it costs 2 points instead of 10/s,
    );
    expect(textIn(out, "work/ann", FILE)).toBe(WORK.ann[FILE]);
    expect(snapshotOf(join(out, "submissions"))).toEqual(before.stored);
    await page.locator("#fixes").getByRole("button", { name: "Remove" }).click();
    await sees("#score", "10/20");
  });

  test("leaves other bugs on the student's own line numbers, and counts when another bug hid it", async () => {
    const { out, save, stop } = await serve();
    for (const id of ["bo", "cy", "di"]) expect(await save(id, fixOf(out, id))).toMatchObject({ status: 200 });
    expect((await save("bo", fixOf(out, "bo"))).text).toMatch(/a fix at line \d+ already/);
    await stop();
    const linesOf = (id) => slipsOf(out, id).map(({ line }) => line);
    expect(linesOf("bo")).toEqual([lineOf("bo", WRONG_SIZE), lineOf("bo", "CODE_OF_A - slot")]);
    expect(readJson(out, "results/cy.json").causes.map(({ location }) => location.line)).toEqual([
      lineOf("cy", "RangeError"),
      lineOf("cy", WRONG_SIZE),
    ]);
    expect(linesOf("di")).toEqual([lineOf("di", "true;)"), lineOf("di", WRONG_SIZE)]);
    expect(scoresIn(out)).toMatchObject({ bo: "16", cy: "8", di: "16" });
  });

  test("a repair of the search's can be rejected, also below a fix that adds lines, and restored", async () => {
    const { open, out, save, settled } = await serve();
    const line = lineOf("bo", "CODE_OF_A - slot");
    await save("bo", fixOf(out, "bo"));
    const { page, sees, idle } = await open("student?id=bo");
    await page.getByRole("button", { name: "Reject" }).click();
    await sees("#fixes", "Rejected");
    await settled();
    expect(slipsOf(out, "bo").map((it) => it.line)).not.toContain(line);
    await page.getByRole("button", { name: "Restore" }).click();
    await idle();
    await settled();
    expect(slipsOf(out, "bo").map((it) => it.line)).toContain(line);

    expect(scoresIn(out).di).toBe("8");
    await save("di", { kind: "reject", file: FILE, line: lineOf("di", "true;)") });
    await settled();
    expect(scoresIn(out).di).toBe("0");
  });

  test("is proved again after a merge or a regrade, follows its lines, and is flagged when they change", async () => {
    const [theirs, mine] = [await serve(), await serve()];
    await theirs.save("ann", fixOf(theirs.out, "ann"));
    await theirs.stop();
    const { out } = mine;
    cpSync(join(theirs.out, "marks"), join(out, "marks"), { recursive: true });
    await mine.stop();
    expect(scoresIn(out).ann).toBe("18");
    for (const id of ["bo", "cy", "di"]) rmSync(join(out, "submissions", id), { recursive: true });

    const run = async (...args) => expect(await grade("class", "--out", out, ...args)).toMatchObject({ status: 0 });
    const resubmit = (text) => run(folderOf(under("ann/", { ...WORK.ann, [FILE]: text })));
    await run("--rubric", rubricOf(false));
    expect(slipsOf(out, "ann")).toMatchObject([{ regains: 10, credit: 0 }]);
    await run("--rubric", rubricOf({ mostLost: 3 }));
    expect(scoresIn(out).ann).toBe("17");
    await resubmit(`// One\n// Two\n${WORK.ann[FILE]}`.replaceAll("\n", "\r\n"));
    expect(slipsOf(out, "ann")).toMatchObject([{ line: lineOf("ann", WRONG_SIZE) + 2, credit: 7 }]);
    await resubmit(WORK.ann[FILE].replace("900", "961"));
    expect(scoresIn(out).ann).toBe("10");
    expect(notesOf(out, "ann")).toMatch(/The code under the marker's fix of src\/trie.ts:\d+ has changed/);
    expect(existsSync(join(out, "kept"))).toBe(false);
  });
});
