// `npm run show` and `npm run scratch` as a student runs them, and show.html in a real browser.
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, rightSubmissions, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../fixtures/wrong/backtracking.ts";
import { showCommand } from "../../starter/kit/show/command.ts";
import { describeInBrowser, launchBrowser } from "./harness/browser.ts";
import { LED_BY_LEXICON, lookUpsIn, RIGHT_SEARCHES, truthOf } from "./harness/replay.ts";
import { folderOf, npm, ROOT, run } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const MARK = "square.isOnPath = true;";
const NEW_NODE = "node.children[slot] ??= new Trie();";
const wrongPart3 = (name) => solutionWith(...WRONG_BACKTRACKING.find((it) => it.name === name).edits);

const kit = folderOf();
for (const name of ["kit", "support", "samples", "package.json"])
  cpSync(join(ROOT, "starter", name), join(kit, name), { recursive: true });
symlinkSync(join(ROOT, "node_modules"), join(kit, "node_modules"), "junction");

const tool = (files, ...args) => run(process.execPath, ["kit/start.js", ...args], { cwd: writeFiles(kit, files) });
const pageData = () => JSON.parse(/id="data">(.*?)<\/script>/.exec(readFileSync(join(kit, "show.html"), "utf8"))[1]);

async function record(files, line = "") {
  const { status, stdout, stderr } = await tool(files, "show", ...line.split(" ").filter(Boolean));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const data = pageData();
  return { ...data, stdout, replay: data.replays[0] };
}

describe("the recording of a search", () => {
  const puzzle = {
    board: ["qite", "este", "tnsi", "aetq"],
    words: ["quit", "quite", "quest", "qi", "test", "tests", "net", "nest", "set", "ten", "ants", "zen"],
  };

  test.each(RIGHT_SEARCHES.map((it) => [it.owner, it.search.name, it]))(
    "of %s's %s has the real path or none, and no complaint",
    async (owner, name, right) => {
      const { replay } = await record(right.files, showCommand(name, puzzle).split(" -- ")[1]);
      expect([replay.problems, replay.causes, replay.trouble]).toEqual([[], [], undefined]);
      expect(replay.words.map(({ word }) => word)).toContain("nest");
      if (LED_BY_LEXICON.includes(owner)) {
        expect(replay.steps.filter(({ path }) => path)).toEqual([]);
        expect(replay.whyNoPath).toMatch(/cannot be known/);
      } else expect(lookUpsIn(replay.steps, right.search)).toEqual((await truthOf(right))(puzzle).steps);
    },
  );

  test.each([
    ["one-diagonal-lost", "missed", "tin", /from “t” the search never goes on down-left to the I/],
    ["prefixes-count", "wrong", "ti", /not a word of the lexicon/],
    ["reuses-squares", "wrong", "tit", /does not spell it. Its path uses a square twice/],
    ["duplicates", "repeated", "be", /given 2 times/],
  ])("checks the student's own words: %s", async (name, kind, word, says) => {
    const { replay } = await record(wrong(name), "board=xtxx/inxx/xxeb/xxxe tin tit be");
    expect(replay.problems).toContainEqual(expect.objectContaining({ kind, word, says: expect.stringMatching(says) }));
  });

  test("tells a square that stays marked from a missing direction", async () => {
    const marked = await record(wrong("marks-never-cleared"), "board=murals");
    expect(marked.replay.problems[0].next).toEqual({ square: 5, isStillMarked: true });
    expect(marked.stdout).toMatch(/skips the R, which it used at step 4 and left marked.\nMeasured cause: .*marked/);
    const direction = await record(wrong("one-diagonal-lost"), "board=murals");
    expect(direction.replay.problems[0].next).toEqual({ square: 4, isStillMarked: false });
    expect(direction.stdout).toMatch(/Measured cause: .*down-left/);
  });

  test("names a missing return", async () => {
    const { stdout } = await record(solutionWith(["solver", "return found;", ""]), "board=pun");
    expect(stdout).toContain("findWords returns undefined, not a collection of words. Is a return missing?");
  });

  test.each([
    ["never ends", "while (true) {}", /loop never ends/],
    ["uses up the memory", "for (const all = []; ; ) all.push(new Array(1e5).fill(0.5));", /out of memory/],
  ])("keeps the steps before a loop that %s", async (_, loop, says) => {
    const { replay } = await record(
      solutionWith(["solver", MARK, `if (prefix.length === 2) ${loop} ${MARK}`]),
      "board=murals",
    );
    expect(replay.trouble).toMatchObject({ says: expect.stringMatching(says), line: expect.stringContaining(loop) });
    expect(replay.steps.at(-1)).toEqual({ kind: "enter", letters: "tra", path: [0, 5, 9] });
  });

  test("has each yield when it happens", async () => {
    const order = ({ steps }) =>
      steps.filter(({ kind }) => kind === "word" || kind === "yield").map(({ kind }) => kind);
    const lazy = await record(solutionWith(), "boggleWords board=heft erg hue");
    expect(order(lazy.replay)).toEqual(["word", "yield", "word", "yield"]);
    const eager = await record(wrongPart3("eager"), "boggleWords board=heft erg hue");
    expect(order(eager.replay)).toEqual(["word", "word", "yield", "yield"]);
    expect(eager.stdout).toContain("The first yield comes only here, after the whole search.");
  });

  test("checks a given word, and claims no squares for it", async () => {
    const right = await record(rightSubmissions()["part3-stack-once-each"], "boggleWords board=heft given=hat");
    expect(right.replay).toMatchObject({ problems: [], words: [], whyNoPath: expect.stringMatching(/word to check/) });
    const { stdout } = await record(wrongPart3("ignores-the-given-word"), "boggleWords board=heft given=her");
    expect(stdout).toContain("but the word to check is “her”");
  });
});

describe("the recording of a Trie", () => {
  const bugsIn = ({ growth }) => growth.frames.flatMap(({ bugs }) => bugs).join("\n");

  test("finds no bug in a right one that is too large to draw", async () => {
    const data = await record(solutionWith(), [..."abcdefghijklmnopqrst"].map((it) => it.repeat(20)).join(" "));
    expect(data.growth.frames.at(-1).size).toBe("over 300 nodes");
    expect(bugsIn(data)).toBe("");
  });

  test.each(["counting-lazy-trie", "recursive-throwing-trie", "textbook", "undoing-trie"])(
    "finds no bug in %s",
    async (name) => {
      const data = await record(rightSubmissions()[name], "Trie");
      expect([data.growth.frames.length, bugsIn(data), data.growth.trouble]).toEqual([10, "", undefined]);
    },
  );

  test.each([
    ["add-unguarded", /children\[-32\]/],
    ["half-a-branch-left", /Leftover.*“don”/],
    ["children-shared", /Shared/],
    ["add-marks-prefixes", /Extra: isWord is true at “b”/],
    ["add-clears-prefixes", /Missing: “a”/],
    ["add-always-true", /should return false/],
  ])("opens on the bug of %s", async (name, pattern) => {
    const data = await record(wrong(name));
    expect(data.first).toBe("Trie");
    expect(bugsIn(data)).toMatch(pattern);
  });

  test("opens on the part that is started", async () => {
    expect((await record({ ...solutionWith(), "src/solver.ts": filesIn("starter")["src/solver.ts"] })).first).toBe(
      "Trie",
    );
  });
});

test("a printed command goes through a shell and npm unchanged", async () => {
  const words = ["don't", "", "Trie", "a b&$x%é"];
  const result = await run(showCommand("Trie", { words }), [], { cwd: writeFiles(kit, solutionWith()), shell: true });
  expect(result.status).toBe(0);
  expect(
    pageData()
      .growth.frames.slice(1)
      .map(({ call }) => call),
  ).toEqual(words.map((it) => `add(${JSON.stringify(it)})`));
});

test("wrong arguments get the usage", async () => {
  expect(await tool({}, "show", "--help")).toMatchObject({ status: 2, stderr: expect.stringMatching(/Usage/) });
});

test("npm run scratch makes a file, runs it with the student's code, and names the line of an error", async () => {
  const scratch = (files = {}) => npm(writeFiles(kit, files), "run", "--silent", "scratch");
  expect(existsSync(join(kit, "src", "scratch.ts"))).toBe(false);
  expect((await scratch(solutionWith())).stdout).toMatch(/^Made src\/scratch.ts/);
  expect((await scratch()).stdout.trim().split("\n")).toHaveLength(4);
  const code = 'import { Trie } from "./trie";\nconsole.log(new Trie().add("a"));\nwhile (true) {}';
  const stderr = expect.stringMatching(/src\/scratch.ts:3.*never ends/s);
  expect(await scratch({ "src/scratch.ts": code })).toEqual({ status: 1, stdout: "true\n", stderr });
});

describeInBrowser.each([390, 1280])("show.html, %i px wide", (width) => {
  const troubles = [];
  let browser = null;
  let page = null;
  const caption = () => page.locator(".caption").innerText();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const step = async () => Number(await page.getByRole("slider").inputValue());
  const boxOf = (selector) => page.locator(selector).first().boundingBox();

  async function show(files, line) {
    await record(files, line);
    await page.goto(pathToFileURL(join(kit, "show.html")).href);
  }

  async function expectInItsCard(selector) {
    const [it, frame] = [await boxOf(selector), await boxOf(".scroller")];
    expect([it.x >= frame.x, it.x + it.width <= frame.x + frame.width]).toEqual([true, true]);
    expect([it.y >= frame.y, it.y + it.height <= frame.y + frame.height]).toEqual([true, true]);
  }

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width, height: 800 } });
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => request.url().endsWith("show.html") || troubles.push(request.url()));
  });
  afterEach(async () => {
    expect(troubles).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    const sizes = await page.$$eval(".tree .letter", (letters) =>
      letters.map((it) => it.getScreenCTM().a * Number.parseFloat(getComputedStyle(it).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThan(13.9);
    const [player, nodes] = [await boxOf(".controls"), await boxOf(".scroller")];
    expect(player.y >= nodes.y + nodes.height || nodes.y >= player.y + player.height).toBe(true);
  });
  afterAll(() => browser?.close());

  test("keeps its keys and its place, whatever was clicked last", async () => {
    await show(solutionWith());
    await page.keyboard.press("ArrowRight");
    expect(await caption()).toMatch(/Some word starts with t,/);
    await press("quay");
    expect(await page.getByRole("img").first().getAttribute("aria-label")).toContain("Qu, A, Y");
    const start = await step();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    expect(await step()).toBeGreaterThanOrEqual(start + 2);
    const paused = await step();
    await press("1×");
    for (let count = 0; count < 10; count++) await page.keyboard.press("ArrowLeft");
    expect([await step(), await page.locator(".speed").innerText()]).toEqual([paused - 10, "3×"]);
    await press("Trie");
    await press("findWords");
    expect(await step()).toBe(paused - 10);
    await press("pun");
    await page.keyboard.press("End");
    expect(await caption()).toMatch(/gives 6 right words/);
  });

  test("opens where a word is lost, with the square that stays marked", async () => {
    await show(wrong("marks-never-cleared"));
    expect(await caption()).toMatch(/“mural” is lost here/);
    expect(await page.locator(".die.marked").textContent()).toBe("Rmarked");
    await expectInItsCard(".tree .here .node");
  });

  test("gives no star to a word that the board does not spell", async () => {
    await show(wrong("reuses-squares"), "board=pun pup pun");
    expect(await page.locator(".dice.at-word").count()).toBe(0);
    await page.keyboard.press("End");
    expect(await page.locator(".chip.found").allInnerTexts()).toEqual(["pun"]);
    expect(await page.locator(".chip.problem").innerText()).toMatch(/wrong pup/i);
  });

  test("shows a search that throws up to that point, with the line, and its text as text", async () => {
    await show(
      solutionWith(["solver", MARK, 'if (word === "mur") throw new Error("</script><img src=x>");']),
      "board=murals",
    );
    expect(await page.locator(".trouble").innerText()).toMatch(/<\/script><img src=x>.*src\/solver.ts:\d+ +if \(word/s);
    expect(await caption()).toMatch(/starts with mur,/);
  });

  test("stays where it is for a word that comes after the recording's end", async () => {
    await show(solutionWith(), "board=aaaa/aaaa/aaaa/aabe aaaaaa be");
    expect(await page.locator(".small").innerText()).toContain("first 5,000 steps");
    await press("be");
    expect([await step(), await caption()]).toEqual([0, expect.stringMatching(/“be” is given. The recording ends/)]);
  });

  test("says why it draws no path", async () => {
    await show(rightSubmissions()["trie-led-search"], "board=pun");
    await press("pun");
    expect(await page.locator(".no-path").innerText()).toMatch(/No path is drawn/);
    expect(await page.locator(".link, .die.walked").count()).toBe(0);
  });

  test("draws Part 3 with down, side, named drops and yields", async () => {
    await show(solutionWith(), "part3 board=heft");
    await page.keyboard.press("ArrowRight");
    expect(await caption()).toMatch(/No word starts with s: there is no s along the sides/);
    await press("here");
    expect(await caption()).toMatch(/It yields here to its caller/);
    expect([await page.locator(".down.walked").count(), await page.locator(".side.walked").count()]).toEqual([3, 2]);
    await expectInItsCard(".tree .here .node");
    await press("boggleWords");
    expect(await page.locator(".chip").allInnerTexts()).not.toContain("here");
  });

  test("says when a yield is held back", async () => {
    await show(wrongPart3("eager-for-each-start"), "boggleWords board=heft");
    await press("erg");
    expect(await caption()).toMatch(/yields erg only now, \d+ steps after it found that word/);
  });

  test("opens on an untouched starter", async () => {
    await show(filesIn("starter"));
    expect(await page.locator(".trouble").innerText()).toMatch(
      /^Not started\. findWords is still a stub\.\s+src\/solver\.ts:8 /,
    );
  });

  test("draws a Trie whose slots all hold one node", async () => {
    await show(
      solutionWith(["trie", NEW_NODE, "if (!node.children[slot]) node.children.fill(new Trie());"]),
      "cat cot",
    );
    expect(await page.locator(".bugs").innerText()).toContain("26 slots of the root hold the very same node");
    await expectInItsCard(".tree .shared .node");
  });

  test("draws an add that never ends as far as it got", async () => {
    await show(
      solutionWith(["trie", "const isNew =", "while (node) node = node.children[0] = new Trie(); const isNew ="]),
      "b",
    );
    expect(await page.locator(".trouble").innerText()).toMatch(/src\/trie.ts:\d+/);
    expect(await caption()).toMatch(/add\("b"\) does not return/);
  });
});
