import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { describeInBrowser, launchBrowser } from "./harness/browser.ts";
import { folderOf, grade, under } from "./harness/run.ts";
import { inSize, wrong } from "./harness/samples.ts";

describeInBrowser("in a browser", () => {
  const NAME = "<img src=x onerror=alert(1)> & co";
  const out = folderOf();
  const download = folderOf({
    ...under("a_1_assignsubmission_file/", wrong("no-diagonals")),
    ...under("b_2_assignsubmission_file/", wrong("no-diagonals")),
    ...under("c_3_assignsubmission_file/", solutionWith()),
    ...under(
      `${NAME}_4_assignsubmission_file/`,
      inSize('if (Date.now()) throw new Error("</pre><script>alert(1)</script>")'),
    ),
    "e_5_assignsubmission_file/lab.pdf": "",
  });
  const requests = [];
  let browser = null;
  let page = null;
  const open = (name) => page.goto(pathToFileURL(join(out, name)).href);
  const rowsUnder = (heading) => page.locator("section", { hasText: heading }).locator("tbody tr").allInnerTexts();

  beforeAll(async () => {
    await grade("class", download, "--out", out);
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 400, height: 800 } });
    page.on("request", (request) => requests.push(request.url()));
  });
  afterAll(() => browser?.close());

  test("the staff page shows the spread, the pass rates and the diagnoses", async () => {
    await open("index.html");
    expect((await rowsUnder("full marks")).slice(0, 2)).toEqual([
      expect.stringMatching(/^100.*\t1/),
      expect.stringMatching(/^90.*\t3/),
    ]);
    expect((await rowsUnder("Commonest"))[0]).toMatch(/diagonal.*\t2/);
    expect(await rowsUnder("Pass rate")).toContainEqual(expect.stringMatching(/solver.diagonals, 2 failed\t50%/));
    expect(await rowsUnder("Needs a person")).toEqual([expect.stringMatching(/^e \(5\).*nothing to grade/)]);
  });

  test("its table leads to a full report, with the path drawn on the board", async () => {
    await open("index.html");
    await page.getByRole("link", { name: "a", exact: true }).click();
    const board = page.locator('[id="solver.diagonals"] svg');
    expect(await board.locator("rect").count()).toBe(16);
    expect(await board.locator("rect.on-path").count()).toBeGreaterThan(1);
    expect((await board.locator("polyline").boundingBox()).width).toBeGreaterThan(40);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(400);
  });

  test("the table sorts and filters, and a diagnosis leads to its students", async () => {
    await open("index.html");
    const ids = () => page.locator("#students tbody tr:visible td:nth-child(2)").allInnerTexts();
    await page.getByRole("button", { name: "Score" }).click();
    expect((await ids()).slice(-2)).toEqual(["3", "5"]);
    await page.getByRole("button", { name: "Score" }).click();
    expect([(await ids())[0], (await ids())[4]]).toEqual(["3", "5"]);
    await page.getByRole("searchbox").fill("UNGRAD");
    expect(await ids()).toEqual(["5"]);
    await page.getByRole("searchbox").fill("");
    await page.locator('[href="#diagnosis-0"]').click();
    await page.getByText("2 of 5 with").waitFor();
    expect(await ids()).toEqual(["1", "2"]);
  });

  test("a staff report shows the work, with a crash on its line", async () => {
    await open("reports/4.html");
    expect(await page.innerText('[data-file="README.md"]')).toMatch(/Honor code/);
    expect(await page.locator(".row:has(+ .note.fault)").allInnerTexts()).toEqual([expect.stringMatching(/throw new/)]);
    expect(await page.locator(".is-keyword").count()).toBeGreaterThan(50);
  });

  test("a feedback page has the diagnosis and no hidden input", async () => {
    await open("feedback/1.html");
    expect(await page.innerText("body")).toMatch(/95\/100.*Student view.*diagonally/s);
    expect(await page.locator("svg, pre, a, .work").count()).toBe(0);
  });

  test("names and errors stay text, and nothing is fetched", async () => {
    for (const name of ["index.html", "feedback/4.html", "reports/4.html"]) {
      await open(name);
      expect(await page.innerText("body")).toContain(NAME);
      expect(await page.locator("img, script").count()).toBe(name === "index.html" ? 1 : 0);
    }
    expect(await page.innerText("body")).toContain("</pre><script>");
    expect(requests.filter((url) => !/^file:.*\.html$/.test(url))).toEqual([]);
  });

  test("--format html gives the same page", async () => {
    const alone = join(folderOf(under("a/", wrong("no-diagonals"))), "a");
    expect((await grade(alone, "--format", "html")).stdout.trimEnd()).toBe(
      readFileSync(join(out, "reports/1.html"), "utf8"),
    );
  });
});
