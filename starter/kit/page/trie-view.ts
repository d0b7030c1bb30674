import type { Growth } from "./data.ts";
import { button, card, fill, html } from "./dom.ts";
import { Player } from "./player.ts";
import { drawTree, extentOf, showDrawing } from "./tree.ts";
import { caption, troubleNotice, type View } from "./view.ts";

const LEGEND =
  "These are the fields isWord and children, as they really are. * marks a word, and a heavy outline a new node.";

export function trieView({ frames, limits, trouble }: Growth): View {
  const extents = frames.map(({ tree }) => extentOf(tree));
  const room = {
    columns: Math.min(10, Math.max(4, ...extents.map((it) => it.columns))),
    rows: Math.max(3, ...extents.map((it) => it.rows)),
  };
  const [holder, bugList] = [html("div", { class: "scroller" }), html("ul", { class: "bugs" })];
  const said = html("p", { class: "caption", "aria-live": "polite" });
  const hasNewBug = (index: number): boolean =>
    frames[index].bugs.some((bug) => !frames[index - 1]?.bugs.includes(bug));
  const chips = frames.map(({ call }, index) =>
    button({ class: "chip call" }, () => player.goTo(index), call, hasNewBug(index) && html("small", {}, " bug")),
  );

  const draw = (index: number): void => {
    if (frames.length === 0) return;
    const { call, outcome, size, tree, bugs } = frames[index];
    fill(bugList, ...bugs.map((bug) => html("li", {}, bug)));
    showDrawing(holder, drawTree(tree, room, `The trie after ${call}, with ${size}.`));
    const rest = outcome ? ` ${outcome}. The trie has ${size}.` : ` has ${size}.`;
    fill(said, ...caption("", "+", html("code", {}, call), rest));
    for (const [at, chip] of chips.entries()) chip.ariaCurrent = at === index ? "step" : null;
  };
  const buggy = frames.flatMap((_, index) => (hasNewBug(index) ? index : []));
  const last = Math.max(0, frames.length - 1);
  const player: Player = new Player(
    last,
    draw,
    buggy.map((index) => [index, "!"]),
  );
  const parts = [
    card("trie nodes", "The nodes after each add", holder, bugList),
    html("div", { class: "card controls" }, said, player.element),
    html("div", { class: "chips" }, html("h2", {}, "Calls"), ...chips),
    html("p", { class: "small" }, [LEGEND, ...limits].join(" ")),
  ];
  const element = html(
    "div",
    { class: "view" },
    trouble && troubleNotice(trouble),
    ...(frames.length > 0 ? parts : []),
  );
  return { element, player, start: trouble ? last : (buggy[0] ?? last) };
}
