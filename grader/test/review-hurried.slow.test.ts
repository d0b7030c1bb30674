// Two markers press random keys as fast as they can, against a slow server. The test keeps its own account of whom
// each mark was meant for, and compares that with the marks on disk.
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { describeInBrowser } from "./harness/browser.ts";
import { part3, quickRubric, RIGHT, scoresIn } from "./harness/class.ts";
import { classToMark } from "./harness/marking.ts";
import { under } from "./harness/run.ts";

const IDS = ["a", "b", "c", "d"];
const CHECKS = ["style.names", "style.notes"];
const ROUNDS = 30;
const SEEDS = (process.env.SEEDS ?? "1,2").split(",").map(Number);

/** Each number and text is used once, so that a mark on the wrong student cannot pass for a right one. */
const STEPS = {
  comment: (n) => [{ keys: ["c", ...`an ${n}`, "Tab", ...`-0.0${(n % 9) + 1}`, "Enter"], text: `an ${n}` }],
  unsigned: (n) => [{ keys: ["c", ...`up ${n}`, "Tab", "2", "Enter"], isInvalid: true }],
  points: (n) => [
    { keys: ["h", ...String(n / 100), "Enter"], check: CHECKS[0], points: n / 100 },
    { keys: [...String(n / 100), "Enter"], check: CHECKS[1], points: n / 100 },
  ],
  tooMany: () => [{ keys: ["h", ..."99", "Enter"], isInvalid: true }],
  reuse: () => [{ keys: ["Escape", "1"], toggles: true }],
  line: () => [{ keys: ["j", "j"] }],
  done: () => [{ keys: ["Enter"], isDone: true, turns: true }],
  next: () => [{ keys: ["n"], turns: true }],
  right: () => [{ keys: ["ArrowRight"], turns: true }],
  left: () => [{ keys: ["ArrowLeft"], turns: true }],
};
const USUAL = ["comment", "points", "reuse", "line", "done", "next", "right", "left"];
const KINDS = [...USUAL, ...USUAL, ...USUAL, "done", "unsigned", "tooMany"];

describeInBrowser("marking at full speed", () => {
  const serve = classToMark(
    Object.assign({}, ...IDS.map((id) => under(`${id}/`, part3(RIGHT, id)))),
    quickRubric((rubric) => {
      const checks = ["names", "notes"].map((id) => ({ id, title: id, points: 10, byHand: true }));
      rubric.sections.push({ id: "style", title: "Style", checks });
    }),
  );

  /** Presses the keys, and gives the steps that were not refused, each with the student it was meant for. */
  async function burst(window, steps, tally) {
    const { page } = window;
    await page.evaluate(() => {
      globalThis.shown = [document.querySelector("h1").textContent];
      globalThis.watcher ??= new MutationObserver(() => shown.push(document.querySelector("h1").textContent));
      watcher.observe(document.body, { childList: true });
    });
    const keys = steps.flatMap((step) => step.keys);
    await window.pressEvery(5, keys);
    const refusal = await window.refusal();
    const shown = await page.evaluate(() => globalThis.shown);
    // The key that was refused is the one before those that are listed as unused.
    const used = refusal ? keys.length - refusal.unused.length - 1 : keys.length;
    if (refusal) expect(refusal.unused).toEqual(keys.slice(used + 1));
    return stepsCarriedOut(window, steps, { shown, used, refusal }, tally);
  }

  /** `shown` lists the students in the order that they were on screen, and `used` counts the keys before the refusal. */
  async function stepsCarriedOut(window, steps, { shown, used, refusal }, tally) {
    const carriedOut = [];
    let [pressed, turns] = [0, 0];
    for (const step of steps) {
      pressed += step.keys.length;
      const student = shown[turns];
      if (pressed > used) {
        await dealWith(window, step, refusal, tally);
        // That Done was saved, and only the keys after it were refused.
        const wasSaved = step.isDone && /last one/.test(refusal.reason);
        return wasSaved ? [...carriedOut, { ...step, student }] : carriedOut;
      }
      expect(step.isInvalid).toBeUndefined();
      carriedOut.push({ ...step, student });
      if (step.turns) turns++;
      else tally.afterTurn += Number(turns > 0);
    }
    return carriedOut;
  }

  async function dealWith({ page, closeRefusal, press, idle }, step, { reason }, tally) {
    const why = /changed elsewhere|was on screen|last one|from 0 to 10|Type -2/.exec(reason)?.[0];
    expect(why ?? reason).toBe(why);
    tally.refusals.add(why);
    await closeRefusal();
    if (step.text) expect(await page.locator("[name=text]").inputValue()).toBe(step.text);
    if (step.check) expect(await page.locator("[data-check]:focus").inputValue()).toBe(String(step.points));
    await press("Escape");
    await idle();
  }

  /** The two windows' steps may have come in either order. */
  function expectMarks(id, before, after, byWindow) {
    const own = byWindow.map((steps) => steps.filter(({ student }) => student === id));
    const all = own.flat();
    const texts = ({ comments }) => comments.flatMap(({ text, reuses }) => (reuses ? [] : text));
    expect(texts(after).sort()).toEqual([...texts(before), ...all.flatMap(({ text }) => text ?? [])].sort());
    const hasReusable = ({ comments }) => comments.some(({ reuses }) => reuses);
    expect(hasReusable(after) !== hasReusable(before)).toBe(all.filter(({ toggles }) => toggles).length % 2 === 1);
    const isDone = all.some((step) => step.isDone);
    expect(after.isRead ?? false).toBe(isDone);
    for (const check of CHECKS) {
      const typed = own.flatMap((steps) => steps.findLast((step) => step.check === check)?.points ?? []);
      const untyped = before.checks[check]?.points ?? (isDone ? 10 : undefined);
      expect(typed.length > 0 ? typed : [untyped]).toContain(after.checks[check]?.points);
    }
  }

  test.each(SEEDS)("every mark reaches its student or is refused in view (seed %i)", async (seed) => {
    const { open, marksOf, save, stop, out } = await serve();
    await save("a", { kind: "comment", text: "Say why", points: "-1", isReusable: true });
    const delays = await fc.sample(fc.noBias(fc.nat(90)), { seed, numRuns: 5000 });
    const delay = () => delays.pop();
    const windows = [await open("student?id=a", { delay }), await open("student?id=a", { delay, width: 720 })];
    const kinds = fc.array(fc.noBias(fc.constantFrom(...KINDS)), { minLength: 2, maxLength: 5 });
    const tally = { afterTurn: 0, refusals: new Set() };
    let count = 0;
    for (const round of await fc.sample(fc.tuple(kinds, kinds), { seed, numRuns: ROUNDS })) {
      for (const id of IDS) if (marksOf(id).isRead) await save(id, { kind: "unread" });
      const before = IDS.map(marksOf);
      // The last key moves a line. Without it, the last unread student's Done would open the list.
      const plans = round.map((it) => [...it, "line"].flatMap((kind) => STEPS[kind](++count)));
      const byWindow = await Promise.all(windows.map((window, index) => burst(window, plans[index], tally)));
      for (const [index, id] of IDS.entries()) expectMarks(id, before[index], marksOf(id), byWindow);
    }
    expect(tally.afterTurn).toBeGreaterThan(10);
    expect([...tally.refusals]).toEqual(expect.arrayContaining(["changed elsewhere", "was on screen"]));

    for (const id of IDS) await save(id, { kind: "done" });
    await stop();
    for (const id of IDS) {
      const { checks, comments } = marksOf(id);
      const sum = [...Object.values(checks), ...comments].reduce((total, { points }) => total + points, 10);
      expect(Number(scoresIn(out)[id])).toBeCloseTo(sum);
    }
  });
});
