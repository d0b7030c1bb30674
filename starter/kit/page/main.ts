// The script of show.html.
import type { PageData, Replay } from "./data.ts";
import { button, fill, html } from "./dom.ts";
import { searchView } from "./search-view.ts";
import { trieView } from "./trie-view.ts";
import type { View } from "./view.ts";

const { replays, growth }: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

const isAmiss = ({ faults, trouble, steps }: Replay): boolean =>
  faults.length > 0 || (trouble !== undefined && steps.length > 1);
const main = html("main");
const boards = html("select", { "aria-label": "Board" });
let view: View | undefined;

function open(next: View): void {
  view?.player.pause();
  view = next;
  fill(main, next.element);
  next.player.goTo(next.start);
}

/** A search's tab opens at the first board on which it goes wrong. */
function choose(name: string): void {
  const own = replays.filter((replay) => replay.name === name);
  for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
  fill(boards, ...own.map((it) => html("option", {}, `Board: ${it.title}${isAmiss(it) ? " (goes wrong)" : ""}`)));
  boards.hidden = own.length < 2;
  boards.selectedIndex = Math.max(0, own.findIndex(isAmiss));
  boards.onchange = (): void => open(searchView(own[boards.selectedIndex]));
  if (own.length > 0) open(searchView(own[boards.selectedIndex]));
  else if (growth) open(trieView(growth));
}

const names = [...new Set(replays.map(({ name }) => name)), ...(growth ? ["Trie"] : [])];
const tabs = names.map((name) => button({}, () => choose(name), name));
const key = (name: string): HTMLElement => html("kbd", {}, name);

document.body.append(
  html(
    "header",
    {},
    html("h1", {}, "What your code does"),
    html("nav", { "aria-label": "Your code" }, ...tabs),
    boards,
  ),
  main,
  html(
    "footer",
    {},
    key("Space"),
    " play or pause ",
    key("←"),
    key("→"),
    " step ",
    key("Home"),
    key("End"),
    " first and last",
  ),
);
document.addEventListener("keydown", (event) => view?.player.onKey(event));

const isSearchUnwritten = replays.every(({ steps }) => steps.length === 1);
const isTrieFirst = growth && (growth.trouble?.place || (isSearchUnwritten && !growth.trouble));
choose(replays.find(isAmiss)?.name ?? (isTrieFirst ? "Trie" : names[0]));
