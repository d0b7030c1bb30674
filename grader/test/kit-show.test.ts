import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { boardOf, boggleWords, boggleWordsWithReuse, findWords } from "#core";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { answerOf, SAMPLES } from "../../starter/kit/show/samples.ts";
import { pathOf, wordsOnBoard } from "../suites/helpers/words/oracle.ts";
import { describeInBrowser, launchBrowser } from "./harness/browser.ts";
import { borrowedKit } from "./harness/kit.ts";
import { wrong } from "./harness/samples.ts";

const GUARD = "if (/[^a-z]/.test(word)) return false;";

let kit = null;
beforeAll(async () => {
  kit = await borrowedKit();
});

test.each(Object.entries(SAMPLES))("the sample %s has the right words and paths", (_, sample) => {
  const board = boardOf(sample.letters);
  for (const rules of [findWords, boggleWords, boggleWordsWithReuse]) {
    const answer = answerOf(sample, rules);
    expect([...answer.keys()]).toEqual(wordsOnBoard(board, Object.keys(sample.paths), rules));
    for (const [word, path] of answer) expect(path).toEqual(pathOf(board, word, rules));
  }
});

test("on boards full of repeated letters, the squares drawn are those that the search was on", async () => {
  const telling = solutionWith(
    ["solver", "const word = prefix + square.letters;", "const word = prefix + square.letters; at.push(square);"],
    ["solver", "const found =", "const at = []; const found ="],
    ["solver", "for (const square of squaresOf(board))", "const all = squaresOf(board); for (const square of all)"],
    ["solver", "return found;", "return at.map((square, index) => `${index} ${all.indexOf(square)}`);"],
  );
  await kit.tool(telling, "show", "part1", "tees/seta/taes/rsta", "sea", "seat", "test", "tease", "state", "rat");
  const [{ steps, given }] = JSON.parse(
    /id="data">(.*?)<\/script>/.exec(readFileSync(join(kit.folder, "show.html"), "utf8"))[1],
  ).replays;
  const drawn = steps.filter(({ kind }) => kind === "enter").map(({ path }, index) => `${index} ${path.at(-1)}`);
  expect(drawn.length).toBeGreaterThan(50);
  expect(drawn).toEqual(given);
});

test.each([
  [["no-such-board.txt"], /no such file/],
  [["abc/def"], /sixteen letters/],
  [["--help"], /Usage/],
])("show %j is refused", async (args, pattern) => {
  expect(await kit.tool({}, "show", ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(pattern) });
});

describeInBrowser("show.html", () => {
  const troubles = [];
  let browser = null;
  let page = null;
  const caption = () => page.locator(".caption").innerText();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const step = async () => Number(await page.getByRole("slider").inputValue());

  async function show(files, ...args) {
    expect(await kit.tool(files, "show", ...args)).toMatchObject({ status: 0 });
    await page.goto(pathToFileURL(join(kit.folder, "show.html")).href);
  }

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => request.url().endsWith("show.html") || troubles.push(request.url()));
  });
  afterEach(async () => {
    expect(troubles).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
  afterAll(() => browser?.close());

  test("plays, pauses and steps through a search, from the keyboard too", async () => {
    await show(solutionWith());
    await page.keyboard.press("ArrowRight");
    expect(await caption()).toMatch(/Some word starts with t,/);
    await page.keyboard.press("ArrowRight");
    expect(await caption()).toMatch(/No word starts with tm/);
    await page.keyboard.press("Space");
    await press("Pause");
    expect(await step()).toBeGreaterThan(2);
    await press("quay");
    expect(await caption()).toMatch(/quay is a word/);
    expect(await page.getByRole("img").first().getAttribute("aria-label")).toContain("Qu, A, Y");
    await page.keyboard.press("End");
    expect(await caption()).toMatch(/gives 7 words/);
  });

  test("opens at the step where a sample's word is lost", async () => {
    await show(wrong("one-diagonal-lost"));
    expect(await caption()).toMatch(/“mural” is lost here: from “m” .* down-left to the U/);
  });

  test("shows a search that throws up to that point, with the line, and its text as text", async () => {
    const code = 'if (word === "mur") throw new Error("</script><img src=x>");';
    await show(solutionWith(["solver", "square.isOnPath = true;", code]));
    expect(await page.locator(".trouble").innerText()).toMatch(/<\/script><img src=x>.*src\/solver.ts:\d+ +if \(word/s);
    expect(await caption()).toMatch(/starts with mur,/);
  });

  test("cuts a long search at a stated length", async () => {
    await show(solutionWith(), "part1", "aaaaaaaaaaaaaaaa", "aaaaaa");
    expect(await page.locator(".small").innerText()).toContain("first 5,000 steps");
  });

  test("draws Part 3", async () => {
    await show(solutionWith(), "part3", "samples/board-heft.txt");
    expect(await page.locator(".chip").allInnerTexts()).toContain("here");
    await press("boggleWords");
    expect(await page.locator(".chip").allInnerTexts()).not.toContain("here");
  });

  test.each([
    ["no flaw", solutionWith(), /^$/],
    ["a stray slot", solutionWith(["trie", GUARD, ""]), /children\[-32\]/],
    ["leftover nodes", wrong("half-a-branch-left"), /Leftover.*“don”/],
    ["shared children", wrong("children-shared"), /Shared/],
  ])("a Trie with %s", async (_, files, pattern) => {
    await show(files, "part2");
    await page.keyboard.press("End");
    expect((await page.locator(".flaws li").allInnerTexts()).join()).toMatch(pattern);
    expect(await page.locator(".tree .star").count()).toBeGreaterThan(0);
  });

  test("an add that never ends is drawn as far as it got", async () => {
    await show(
      solutionWith(["trie", "const isNew =", "while (node) node = node.children[0] = new Trie(); const isNew ="]),
      "part2",
      "b",
    );
    expect(await page.locator(".trouble").innerText()).toMatch(/loop.*src\/trie.ts:\d+/s);
    expect(await caption()).toMatch(/add\("b"\) does not return/);
  });
});
