import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { describeInBrowser, launchBrowser } from "./harness/browser.ts";
import { scoresIn, textIn } from "./harness/class.ts";
import { startReview } from "./harness/review.ts";
import { folderOf, grade, readJson, rubricWith, under } from "./harness/run.ts";

describeInBrowser("the review page", () => {
  const MARKUP = "</script><img src=x onerror=alert(1)>";
  const out = folderOf();
  const careless = solutionWith(["trie", "private toList", "toList"], ["trie", "Array(ALPHABET_SIZE)", "Array(26)"]);
  careless["README.md"] += `\n${MARKUP}\n`;
  careless["src/trie.ts"] += `// ${MARKUP}\n`;
  const download = folderOf({
    ...under("ann/", solutionWith()),
    ...under("bo/", careless),
    ...under("cy/", solutionWith()),
  });
  const rubric = rubricWith((it) => {
    const byHand = (id) => ({ id, title: `Good ${id}`, points: 2, byHand: true });
    const trie = it.sections.find(({ id }) => id === "trie");
    it.samples = [];
    it.sections = [
      { ...trie, checks: [{ id: "size", title: "Size", points: 6 }] },
      { id: "style", title: "Style", checks: [byHand("names"), byHand("notes")] },
    ];
  });
  const errors = [];
  let browser = null;
  let review = null;
  let page = null;
  const open = async (path) => {
    const tab = await browser.newPage();
    tab.on("pageerror", (error) => errors.push(error));
    tab.setDefaultTimeout(30_000);
    await tab.goto(review.address + path);
    return tab;
  };
  const sees = (selector, hasText, tab = page) => tab.locator(selector, { hasText }).first().waitFor();
  const press = async (...keys) => {
    for (const key of keys)
      await (/^(Enter|Tab|Escape)$/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
  };

  beforeAll(async () => {
    expect((await grade("class", download, "--out", out, "--rubric", rubric)).stderr).not.toMatch(/sound/);
    [browser, review] = await Promise.all([launchBrowser(), startReview(out)]);
    page = await open("");
  });
  afterAll(() => Promise.all([browser?.close(), review?.stop()]));

  test("a clean submission takes one key, and the next shows its work as text", async () => {
    await sees("h1", "ann");
    expect(await page.locator(".note").count()).toBe(0);
    await press("Enter");
    await sees("h1", "bo");
    expect(readJson(out, "marks/ann.json")).toMatchObject({ isRead: true, checks: { "style.names": { points: 2 } } });
    expect(await page.locator(".note").allInnerTexts()).toEqual([
      expect.stringMatching(/bare 26/),
      expect.stringMatching(/toList is public/),
    ]);
    expect(await page.locator(".row", { hasText: MARKUP }).count()).toBe(2);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("the keyboard gives points and comments, and a reusable one changes for everyone", async () => {
    await press("h", "1", "Enter", "0.5", "Enter");
    await sees("#score", /^Score: 7.5\/10/);
    await press("m", "r", "Name the 26.", "Tab", "-1", "Enter");
    await sees(".note.comment", "Name the 26. (-1)");
    await press("j", "c", `see ${MARKUP}`, "Enter");
    await sees(".note.comment", MARKUP);
    expect(readJson(out, "marks/bo.json").comments[0].place.code).toContain("Array(26)");
    await press("Enter");
    await sees("h1", "cy");
    await press("1");
    await sees("#comments", "Name the 26.");
    await page.locator("#reusables").getByRole("button", { name: "Edit" }).click();
    await page.locator("[name=points]").fill("-3");
    await press("Enter");
    await sees("#comments", "(-3)");
    await press("Enter");
    await sees("p", "3 of 3 read");
    await review.settled();
    expect(scoresIn(out)).toEqual({ ann: "10", bo: "4.5", cy: "7" });
    expect(textIn(out, "feedback/bo.html")).toMatch(/Name the 26\. \(-3\).*see &lt;\/script>/s);
    expect(textIn(out, "feedback/bo.html")).not.toMatch(/To judge|toList is public/);
  });

  test("a second tab is told of the first one's change, and keeps its words", async () => {
    const first = await open("student?id=ann");
    page = await open("student?id=ann");
    await first.keyboard.type("cFirst\n");
    await sees("#comments", "First", first);
    await press("c", "Second", "Enter");
    await sees("dialog .warning", /Not saved.*changed elsewhere/);
    await sees("#comments", "First");
    await press("Enter");
    await sees("#comments", "Second");
    expect(readJson(out, "marks/ann.json").comments.map(({ text }) => text)).toEqual(["First", "Second"]);
  });

  test("a click straight after typing points is not lost", async () => {
    await press("h", "1");
    await page.getByRole("button", { name: "Remove" }).first().click({ delay: 400 });
    await page.locator("#comments", { hasNotText: "First" }).waitFor();
    await sees("#score", "9/10");
  });

  test("an output that cannot be written is named, and caught up with", async () => {
    await review.settled();
    rmSync(join(out, "gradebook.csv"));
    mkdirSync(join(out, "gradebook.csv"));
    await press("1");
    await sees("#outputs", /behind.*gradebook\.csv/);
    rmSync(join(out, "gradebook.csv"), { recursive: true });
    await sees("#outputs", "up to date");
    expect(scoresIn(out).ann).toBe("6");
  });

  test("a failed save is shown, and the page stays on that student", async () => {
    await press("h", "9", "Enter");
    await sees("#alert", /Not saved.*from 0 to 2/);
    await page.locator('[data-check="style.names"]:focus').waitFor();
    await press("Escape");
    renameSync(join(out, "marks"), join(out, "moved"));
    writeFileSync(join(out, "marks"), "");
    await page.reload();
    await press("Enter");
    await sees("#alert", /Not saved.*marks/);
    await review.stop();
    await press("Enter");
    await sees("#alert", /Not saved.*does not answer/);
    expect(await page.innerText("h1")).toBe("ann");
    expect(errors).toEqual([]);
  });
});
