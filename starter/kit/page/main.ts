// The script of show.html.
import type { PageData, Replay } from "./data.ts";
import { button, fill, html } from "./dom.ts";
import { searchView } from "./search-view.ts";
import { trieView } from "./trie-view.ts";
import type { View } from "./view.ts";

const { replays, growth, first }: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

interface Sheet {
  name: string;
  title: string;
  isBroken: boolean;
  makeView(): View;
  /** Kept, so that coming back to it does not lose the place. */
  view?: View;
}

const sheetOf = (replay: Replay): Sheet => ({
  name: replay.name,
  title: replay.title,
  isBroken: replay.problems.length > 0 || (replay.trouble !== undefined && !replay.trouble.isNotStarted),
  makeView: () => searchView(replay),
});
const sheets = replays.map(sheetOf);
if (growth) {
  const isBroken = growth.trouble ? !growth.trouble.isNotStarted : growth.frames.some(({ bugs }) => bugs.length > 0);
  sheets.push({ name: "Trie", title: "", isBroken, makeView: () => trieView(growth) });
}

const main = html("main");
const boards = html("nav", { class: "boards", "aria-label": "Board" });
const lastOpened = new Map<string, Sheet>();
let current: Sheet | undefined;

const sheetsOf = (name: string): Sheet[] => sheets.filter((sheet) => sheet.name === name);
const tabFor = (text: string, isBroken: boolean, onClick: () => void): HTMLElement =>
  button(isBroken ? { class: "broken", title: "Something goes wrong here" } : {}, onClick, text);
const boardTabs = new Map(sheets.map((sheet) => [sheet, tabFor(sheet.title, sheet.isBroken, () => open(sheet))]));
const codeTabs = [...new Set(sheets.map(({ name }) => name))].map((name) => {
  const broken = sheetsOf(name).find(({ isBroken }) => isBroken);
  return tabFor(name, broken !== undefined, () => open(lastOpened.get(name) ?? broken ?? sheetsOf(name)[0]));
});

function open(sheet: Sheet): void {
  current?.view?.player.pause();
  if (current?.name !== sheet.name) {
    const own = sheetsOf(sheet.name);
    fill(boards, ...(own.length > 1 ? [html("h2", {}, "Board"), ...own.map((it) => boardTabs.get(it))] : []));
  }
  current = sheet;
  lastOpened.set(sheet.name, sheet);
  for (const tab of codeTabs) tab.ariaPressed = String(tab.textContent === sheet.name);
  for (const [other, tab] of boardTabs) tab.ariaPressed = String(other === sheet);
  const step = sheet.view?.player.step;
  sheet.view ??= sheet.makeView();
  fill(main, sheet.view.element);
  sheet.view.player.goTo(step ?? sheet.view.start);
}

const key = (name: string): HTMLElement => html("kbd", {}, name);
const title = html("h1", {}, "What your code does");
document.body.append(
  html("header", {}, title, html("nav", { "aria-label": "Your code" }, ...codeTabs), boards),
  main,
  html(
    "footer",
    {},
    ...[key("Space"), " play or pause "],
    ...[key("←"), key("→"), " step "],
    ...[key("Home"), key("End"), " first and last "],
    ...[key("Enter"), " press a button"],
  ),
);
document.addEventListener("keydown", (event) => current?.view?.player.onKey(event));
// Some browsers press the focused button when Space comes up.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

open(sheets[first === "Trie" ? sheets.length - 1 : first]);
