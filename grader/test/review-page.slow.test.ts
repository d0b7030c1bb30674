import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { describeInBrowser } from "./harness/browser.ts";
import { scoresIn, textIn } from "./harness/class.ts";
import { classToMark } from "./harness/marking.ts";
import { rubricWith, under } from "./harness/run.ts";

describeInBrowser("the review page", () => {
  const MARKUP = "</script><img src=x onerror=alert(1)>";
  const careless = solutionWith(["trie", "private toList", "toList"]);
  careless["README.md"] += `\n${MARKUP}\n`;
  careless["src/trie.ts"] += `// ${MARKUP}\n`;
  const rubric = rubricWith((it) => {
    const byHand = (id) => ({ id, title: `Good ${id}`, points: 2, byHand: true });
    const trie = it.sections.find(({ id }) => id === "trie");
    it.samples = [];
    it.sections = [
      { ...trie, checks: [{ id: "size", title: "Size", points: 6 }] },
      { id: "style", title: "Style", checks: [byHand("names"), byHand("notes")] },
    ];
  });
  const serve = classToMark(
    { ...under("ann/", solutionWith()), ...under("bo/", careless), ...under("cy/", solutionWith()) },
    rubric,
  );
  const slowly = { delay: () => 200 };
  const comment = (text, points, isReusable = false) => ({ kind: "comment", text, points, isReusable });
  const pointsIn = ({ checks }) => Object.values(checks).map(({ points }) => points);

  test("the keyboard marks a class, and a reusable comment changes for everyone", async () => {
    const { open, out, marksOf, settled } = await serve();
    const { page, press, sees } = await open("");
    await press("Enter");
    await sees("h1", "bo");
    expect(marksOf("ann")).toMatchObject({ isRead: true, checks: { "style.names": { points: 2 } } });
    expect(await page.locator(".row", { hasText: MARKUP }).count()).toBe(2);
    await press("h", "1", "Enter", "0.5", "Enter", "m", "r", "Hide it.", "Tab", "-1", "Enter");
    await press("j", "c", `see ${MARKUP}`, "Enter");
    await sees(".note.comment", MARKUP);
    expect(await page.locator("img").count()).toBe(0);
    expect(marksOf("bo").comments[0].place.code).toContain("toList");
    await press("Enter", "1");
    await sees("h1", "cy");
    await sees("#given", "Hide it.");
    await page.locator("#reusables").getByRole("button", { name: "Edit" }).click();
    await page.locator("[name=points]").fill("-3");
    await press("Enter");
    await sees("#given", "(-3)");
    await press("Enter");
    await sees("p", "3 of 3 read");
    await settled();
    expect(scoresIn(out)).toEqual({ ann: "10", bo: "4.5", cy: "7" });
    expect(await page.locator("td.total").allInnerTexts()).toEqual(["10", "4.5", "7"]);
    expect(textIn(out, "feedback/bo.html")).toMatch(/Hide it\..*see &lt;\/script>/s);
    expect(textIn(out, "feedback/bo.html")).not.toMatch(/To judge|toList is public/);
  });

  test("keys that are pressed during a turn wait for the new student", async () => {
    const { open, marksOf } = await serve();
    const { press, sees, refusal, idle } = await open("", slowly);
    await press("j", "Enter", "h", "0", "Enter", "0", "Enter", "c", "Tooo", "Backspace", " long");
    await idle();
    await sees("#about", "For bo, on the whole work");
    await press("Tab", "-5", "Enter");
    expect(await refusal()).toBeUndefined();
    expect(marksOf("ann")).toMatchObject({ isRead: true, comments: [] });
    expect(marksOf("bo")).toMatchObject({ isRead: false, comments: [{ text: "Too long", points: -5 }] });
    expect(["ann", "bo", "cy"].map((id) => pointsIn(marksOf(id)))).toEqual([[2, 2], [0, 0], []]);
  });

  test("Done or a click during a turn is refused, and so are keys after the last student", async () => {
    const { open, marksOf, save } = await serve();
    const { page, press, refusal, closeRefusal } = await open("", { delay: () => 400 });
    await press("Enter", "Enter", "cNo", "Escape");
    expect(await refusal()).toMatchObject({
      reason: expect.stringMatching(/before bo was on screen/),
      unused: ["c", "N", "o", "Escape"],
    });
    await closeRefusal();
    await press("ArrowRight");
    await page.locator('[data-key="c"]').dispatchEvent("click");
    expect((await refusal()).reason).toMatch(/turning away from bo/);
    expect(marksOf("bo").isRead).toBeUndefined();
    await closeRefusal();
    await save("bo", { kind: "done" });
    await press("Enter", "1");
    expect(await refusal()).toMatchObject({ reason: expect.stringMatching(/last one/), unused: ["1"] });
  });

  test("a refused number stays in its box, takes no more keys, and stops Done", async () => {
    const { open, marksOf } = await serve();
    const { page, press, pressEvery, refusal, closeRefusal } = await open("", { ...slowly, width: 720 });
    await press("h", "9", "Enter", "1", "Enter", "Enter");
    expect(await refusal()).toMatchObject({ unused: ["1", "Enter", "Enter"] });
    // An Esc in the middle of steady typing is no answer to the refusal.
    await pressEvery(250, ["Enter", "j", "j", "Escape", "1"]);
    expect((await refusal()).reason).toMatch(/Not saved for ann.*from 0 to 2/);
    await closeRefusal();
    expect(await page.locator("[data-check]:focus").inputValue()).toBe("9");
    await page.getByRole("button", { name: "Done" }).click();
    await closeRefusal();
    expect(marksOf("ann").checks).toEqual({});
    await press("1", "Enter", "0", "Enter");
    expect(await refusal()).toBeUndefined();
    expect(pointsIn(marksOf("ann"))).toEqual([1, 0]);
  });

  test("an edit that meets a conflict keeps its words, and then replaces the comment", async () => {
    const { open, marksOf, save } = await serve();
    await save("ann", comment("First", "-1"));
    await save("ann", comment("Second", "-3"));
    const { page, press, refusal, closeRefusal, sees } = await open("student?id=ann", { width: 720 });
    await page.getByRole("button", { name: "Edit" }).last().click();
    await save("ann", { kind: "remove", id: marksOf("ann").comments[0].id });
    await press("Tab", "-2", "Enter");
    expect((await refusal()).reason).toMatch(/changed elsewhere/);
    await closeRefusal();
    await press("Enter");
    await sees("#given", "Second (-2)");
    expect(marksOf("ann").comments).toMatchObject([{ text: "Second", points: -2 }]);
  });

  test("a click straight after typing points is not lost, and a double click counts once", async () => {
    const { open, marksOf, save } = await serve();
    for (const text of ["First", "Second"]) await save("ann", comment(text, "+4"));
    const { page, press, sees, refusal } = await open("student?id=ann");
    await sees("header .chip", "above the maximum");
    await press("h", "1");
    await page.getByRole("button", { name: "Remove" }).first().dblclick({ delay: 200 });
    expect(await refusal()).toBeUndefined();
    expect(marksOf("ann")).toMatchObject({ checks: { "style.names": { points: 1 } }, comments: [{ text: "Second" }] });
  });

  test("a reusable comment lists who has it, and can be withdrawn and restored", async () => {
    const { open, save, marksOf, settled, out } = await serve();
    await save("ann", comment("Say why", "-1", true));
    await save("cy", { kind: "reuse", id: marksOf("ann").comments[0].reuses });
    await save("cy", { kind: "done" });
    const { page, sees, press, refusal, closeRefusal } = await open("student?id=bo");
    await page.getByRole("link", { name: "Who" }).click();
    await sees(".notice", "2 of 3 were given: Say why (-1)");
    expect(await page.locator("td.name").allInnerTexts()).toEqual(["ann", "cy"]);
    await page.getByRole("link", { name: "ann" }).click();
    await page.locator("#reusables").getByRole("button", { name: "Edit" }).click();
    await page.getByRole("button", { name: "Withdraw" }).click();
    await press("1");
    expect((await refusal()).reason).toMatch(/the key 1 does nothing/);
    await closeRefusal();
    await settled();
    expect(scoresIn(out).cy).toBe("10");
    expect(textIn(out, "feedback/cy.html")).not.toContain("Say why");
    await page.getByText("1 withdrawn").click();
    await page.getByRole("button", { name: "Restore" }).click();
    await sees("#given", "Say why");
    await settled();
    expect(scoresIn(out).cy).toBe("9");
  });

  test("a filter of the list chooses whom Done goes through", async () => {
    const { open, out, save, marksOf } = await serve();
    await save("cy", { kind: "done" });
    writeFileSync(join(out, "adjustments.csv"), "id,points,score,reason\nann,,1,Agreed\ncy,,2,Agreed\n");
    const { page, sees, press } = await open("all");
    await page.locator("[name=show]").selectOption("person");
    await page.getByRole("link", { name: "ann" }).click();
    await sees("#position", "1 of 2 chosen");
    await press("Enter");
    await sees("h1", "cy");
    await press("Enter");
    await sees("output", "2 of 3");
    expect(marksOf("bo").isRead).toBeUndefined();
  });

  test("shortcuts work with Caps Lock and on a Russian keyboard", async () => {
    const { open } = await serve();
    const { page, press, sees } = await open("");
    await press("N");
    await sees("h1", "bo");
    await page.locator("body").dispatchEvent("keydown", { key: "с", code: "KeyC" });
    await sees("#comment-box[open]", "For bo");
  });

  test("the foot names an output that cannot be written, and a failed save keeps the page on its student", async () => {
    const { open, out, settled, stop } = await serve();
    const { page, press, sees, refusal, closeRefusal } = await open("");
    await settled();
    rmSync(join(out, "gradebook.csv"));
    mkdirSync(join(out, "gradebook.csv"));
    writeFileSync(join(out, "adjustments.csv"), "id,points,score,reason\nann,,7,Agreed\n");
    await sees("#outputs", /behind.*gradebook\.csv/);
    rmSync(join(out, "gradebook.csv"), { recursive: true });
    await sees("#outputs", "up to date");
    expect(scoresIn(out).ann).toBe("7");
    writeFileSync(join(out, "marks"), "");
    await press("Enter");
    expect((await refusal()).reason).toMatch(/Not saved.*marks/);
    await closeRefusal();
    await stop();
    await press("Enter");
    expect((await refusal()).reason).toMatch(/Not saved.*does not answer/);
    expect(await page.innerText("h1")).toBe("ann");
  });
});
