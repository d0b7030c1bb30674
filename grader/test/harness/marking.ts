import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import { launchBrowser } from "./browser.ts";
import { startReview } from "./review.ts";
import { folderOf, grade, readJson } from "./run.ts";

const NAMED_KEY = /^(Enter|Tab|Escape|Backspace|Home|Arrow\w+|\w+\+\w+)$/;
const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, ArrowLeft: 37, ArrowRight: 39 };

/** Grades a class once. Each call of the function that it gives serves a fresh copy, to open windows on. */
export function classToMark(download, rubric) {
  const graded = folderOf();
  const toClose = [];
  const errors = [];
  let browser = null;
  beforeAll(async () => {
    const ran = await grade("class", folderOf(download), "--out", graded, "--rubric", rubric);
    expect(ran.status === 0 || ran.stderr).toBe(true);
    browser = await launchBrowser();
  });
  afterEach(async () => {
    for (const close of toClose.splice(0).reverse()) await close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async () => {
    const out = folderOf();
    cpSync(graded, out, { recursive: true });
    const review = await startReview(out);
    toClose.push(review.stop);
    const marksOf = (id) =>
      existsSync(join(out, `marks/${id}.json`)) ? readJson(out, `marks/${id}.json`) : { checks: {}, comments: [] };
    const open = async (path, { width = 1280, delay = () => 0 } = {}) => {
      const page = await browser.newPage({ viewport: { width, height: 720 } });
      toClose.push(() => page.close());
      page.on("pageerror", (error) => errors.push(error));
      page.setDefaultTimeout(30_000);
      await page.route(/\/(student|next)\?/, (route) => pause(delay()).then(() => route.continue().catch(() => {})));
      await page.goto(review.address + path);
      return windowOn(page);
    };
    return { ...review, out, marksOf, open };
  };
}

function windowOn(page) {
  const idle = () => page.locator("body:not([aria-busy])").waitFor();
  return {
    page,
    idle,
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    /** Without waiting for the page. Each is a key's name, or text to type. */
    async press(...keys) {
      for (const key of keys) await (NAMED_KEY.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
    },
    /** Each key carries the time at which it was due, so a busy machine cannot turn steady typing into a pause. */
    async pressEvery(milliseconds, keys) {
      const session = await page.context().newCDPSession(page);
      const start = Date.now();
      for (const [index, key] of keys.entries()) {
        const time = start + (index + 1) * milliseconds;
        await pause(Math.max(0, time - Date.now()));
        const event = { key, windowsVirtualKeyCode: KEY_CODES[key], timestamp: time / 1000 };
        const text = key === "Enter" ? "\r" : key.length === 1 ? key : "";
        await session.send("Input.dispatchKeyEvent", { ...event, type: "keyDown", text });
        await session.send("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
      }
      await session.detach();
    },
    /** What the refusal says, if there is one. It must be wholly in the window, with nothing over it. */
    async refusal() {
      await idle();
      const shown = await page.locator("#alert").evaluate((dialog) => {
        const { top, left, right, bottom } = dialog.getBoundingClientRect();
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return {
          isOpen: dialog.open,
          isInView: top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight && dialog.contains(onTop),
          reason: dialog.querySelector("#reason").textContent,
          unused: [...dialog.querySelectorAll("samp > *")].map(({ textContent }) => textContent),
        };
      });
      if (shown.isOpen) expect(shown.isInView).toBe(true);
      return shown.isOpen ? shown : undefined;
    },
    /** After the time that it takes to read it. */
    async closeRefusal() {
      await page.locator("#alert").waitFor();
      await pause(520);
      await page.keyboard.press("Escape");
      await page.locator("#alert").waitFor({ state: "hidden" });
    },
  };
}
