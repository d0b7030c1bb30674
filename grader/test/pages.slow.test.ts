import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { describeInBrowser, launchBrowser } from "./harness/browser.ts";
import { folderOf, grade, under } from "./harness/run.ts";
import { inSize, wrong } from "./harness/samples.ts";

describeInBrowser("in a browser", () => {
  const NAME = `<img src=x onerror=alert(1)> & ${"long".repeat(20)}`;
  const out = folderOf();
  const work = (id, name, files) => under(`${name}_${id}_assignsubmission_file/`, files);
  const download = folderOf({
    ...work(1, "ann", wrong("no-diagonals")),
    ...work(2, "bo", wrong("no-diagonals")),
    ...work(3, "cy", solutionWith()),
    ...work(4, NAME, inSize('if (Date.now()) throw new Error("</pre><script>alert(1)</script>")')),
    ...work(5, "ed", { "lab.pdf": "" }),
    ...work(6, "flo", solutionWith(["solver", '- "a".charCodeAt(0)', "- 96"])),
  });
  const roster = [
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed",
    "Participant 2,bo,Submitted for grading - 2 hours late,,100.00,Yes",
    ...Object.entries({ 1: "ann", 3: "cy", 4: NAME, 5: "ed", 6: "flo" }).map(
      ([id, name]) => `Participant ${id},${name},Submitted for grading,,100.00,Yes`,
    ),
  ];
  const requests = [];
  let [browser, page, printed] = [null, null, ""];
  const open = (name) => page.goto(pathToFileURL(join(out, name)).href);
  const textsOf = (selector) => page.locator(selector).allInnerTexts();
  const ids = () => textsOf("#students tbody tr:visible .id");
  const endOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    return { right: x + width, bottom: y + height };
  };

  beforeAll(async () => {
    const rosterFile = join(folderOf({ "roster.csv": roster.join("\n") }), "roster.csv");
    await grade("class", folderOf(work(1, "ann", solutionWith())), "--out", out, "--roster", rosterFile);
    writeFileSync(join(out, "adjustments.csv"), "id,points,reason\n2,-200,Copied\n6,-10%,One day late\n");
    for (const name of ["gradebook.csv", "index.html"]) appendFileSync(join(out, name), "edited");
    printed = (await grade("class", download, "--out", out)).stdout;
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 390, height: 660 } });
    page.on("request", (request) => requests.push(request.url()));
  });
  afterAll(() => browser?.close());

  test("the page and the terminal give the same worklist, edited files too", async () => {
    await open("index.html");
    const tasks = (await page.locator(".tasks li > div").allTextContents()).map((text) => text.trim());
    expect(tasks).toEqual([
      expect.stringMatching(/^ed \(5\).*nothing to grade.*Ask for the work again/),
      expect.stringMatching(/^gradebook.csv: It was edited/),
      expect.stringMatching(/^index.html: It was edited/),
    ]);
    const lines = [tasks[0], `  ${join(out, "reports", "5.html")}`, ...tasks.slice(1)];
    expect(printed).toContain(["Needs a person (3)", ...lines].join("\n  "));
    await page.locator(".tasks a").click();
    expect(await page.innerText("body")).toMatch(/ed 5.*The class.*Needs a person.*lab.pdf.*no grade yet/s);
  });

  test("mistakes come with a count and an example but no name, and the weakest checks come first", async () => {
    await open("index.html");
    expect((await textsOf(".mistakes li"))[0]).toMatch(/^2 students\s.*diagonal.*findWords\(.*Expected/s);
    expect(await page.textContent("#mistakes")).not.toMatch(/\b(ann|bo|flo)\b|<img|<script/);
    const rates = (await page.locator(".rates .number").allTextContents()).map((text) => Number.parseInt(text, 10));
    expect([rates[0] < 100, rates]).toEqual([true, rates.toSorted((a, b) => a - b)]);
  });

  test("the table's columns add up to the score, which a long name leaves in view", async () => {
    await open("index.html");
    for (const row of await page.locator("#students tbody tr").all()) {
      const [score, ...parts] = (await row.locator(".number").allTextContents()).map(Number);
      expect(parts.reduce((a, b) => a + b)).toBeCloseTo(score);
    }
    expect(await textsOf("#students th")).toEqual(expect.arrayContaining(["Slip credit", "Adjusted"]));
    expect((await endOf("#students .total")).right).toBeLessThan(390);
  });

  test("the table sorts, and its filters combine and survive Back", async () => {
    await open("index.html");
    await page.getByRole("button", { name: "Score" }).click();
    expect((await ids()).slice(-2)).toEqual(["3", "5"]);
    await page.getByRole("button", { name: "Score" }).click();
    expect([(await ids())[0], (await ids())[5]]).toEqual(["3", "5"]);
    await page.locator(".mistakes a").first().click();
    expect(await ids()).toEqual(["1", "2"]);
    await page.getByLabel("Lateness").selectOption("Late");
    await page.getByRole("searchbox").fill("ANN");
    expect(await ids()).toEqual([]);
    await page.getByRole("searchbox").fill("B");
    await page.getByRole("link", { name: "bo", exact: true }).click();
    await page.goBack();
    expect([await ids(), await page.getByRole("searchbox").inputValue()]).toEqual([["2"], "B"]);
    await page.getByRole("button", { name: "Show all" }).click();
    expect((await ids())[0]).toBe("3");
    expect(await ids()).toHaveLength(6);
  });

  test("on a phone, the score, the sum and the first item are on the first screen", async () => {
    await open("feedback/6.html");
    expect(await page.innerText(".score")).toMatch(/75\/100.*Checks\s+\d+.*slips\s+\+\d+.*One day late.*-10/s);
    expect(await page.innerText(".causes > li")).toMatch(/15 points.*src\/solver.ts:\d+.*- 96;.*fixes it/s);
    expect(await page.innerText("body")).not.toContain("- 97");
    expect((await endOf(".causes > li")).bottom).toBeLessThan(660);
    await open("feedback/2.html");
    expect(await page.innerText(".score")).toMatch(/Copied\s+-200\s+A score stops at 0\s+\+1\d\d/);
    expect(await page.locator("svg, pre, .work, a:not([href^='#'])").count()).toBe(0);
  });

  test("a staff report has the input, the id, the earlier submission and a way back", async () => {
    await open("reports/1.html");
    const board = page.locator("#cause-1 svg");
    expect(await board.locator(".on-path").count()).toBeGreaterThan(1);
    expect(await page.innerText("#cause-1")).toMatch(/Tried.*findWords.*Expected.*Found/s);
    expect(await page.innerText("h1")).toBe("ann 1");
    expect(await page.innerText(".submissions")).toMatch(/Earlier: submissions\/1\/1, which scored 100/);
    await page.getByRole("link", { name: "The class" }).click();
    expect(page.url()).toMatch(/index.html$/);
  });

  test("a cause's place leads to its line in the code, and the note there leads back", async () => {
    await open("reports/4.html");
    expect(await page.innerText('[data-file="README.md"]')).toMatch(/Honor code/);
    await page.locator("#cause-1 .place a").click();
    expect(await textsOf(".row:has(+ .note:target)")).toEqual([expect.stringMatching(/throw new/)]);
    await page.locator(".note:target a").click();
    expect(await page.locator("#cause-1:target").count()).toBe(1);
  });

  test.each(["index.html", "feedback/4.html", "feedback/6.html", "reports/1.html", "reports/4.html", "reports/6.html"])(
    "%s fits a phone, its links lead somewhere, and nothing in it is run or fetched",
    async (name) => {
      await open(name);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
      const lost = "[...document.links].filter((a) => a.hash && !document.getElementById(a.hash.slice(1))).map(String)";
      expect(await page.evaluate(lost)).toEqual([]);
      expect(await page.locator("img, script").count()).toBe(name === "index.html" ? 1 : 0);
      expect(requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
    },
  );

  test("names and errors stay text", async () => {
    await open("reports/4.html");
    expect(await page.innerText("h1")).toContain(NAME);
    expect(await page.innerText("#cause-1")).toContain("</pre><script>");
  });

  test("in print, what a long list has folded away is there, in dark ink", async () => {
    await open("index.html");
    const isShown = () => page.locator(".rates li").last().isVisible();
    expect(await isShown()).toBe(false);
    const ink = () => page.evaluate("getComputedStyle(document.body).color");
    const onLightScreen = await ink();
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    expect([await isShown(), await ink()]).toEqual([true, onLightScreen]);
    await page.emulateMedia({ media: null, colorScheme: null });
  });

  test("--format html gives the same findings and code", async () => {
    const alone = join(folderOf(), "alone.html");
    await grade(folderOf(wrong("no-diagonals")), "--format", "html", "--out", alone);
    await page.goto(pathToFileURL(alone).href);
    const findings = await page.innerHTML("main > .stack");
    await open("reports/1.html");
    expect(await page.innerHTML("main > .stack")).toBe(findings);
  });
});
