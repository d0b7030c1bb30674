import type { Frame, FrameNode, Growth } from "./data.ts";
import { button, card, fill, html } from "./dom.ts";
import { Player } from "./player.ts";
import { drawTree, extentOf, showTree, type Tree } from "./tree.ts";
import { caption, troubleNotice, type View } from "./view.ts";

interface Picture {
  tree: Tree;
  /** What no right trie has, in words. */
  flaws: string[];
}

export function trieView({ frames, leftOut, trouble }: Growth): View {
  // A little deeper than the longest word, for an `add` that never stops.
  const maxDepth = Math.max(6, ...frames.map(({ call }) => call.length - 'add("")'.length + 1));
  const pictures = frames.map((frame, index) => pictureOf(frame, frames[index - 1], maxDepth));
  const extents = pictures.map(({ tree }) => extentOf(tree));
  const room = {
    columns: Math.max(6, ...extents.map((it) => it.columns)),
    rows: Math.max(3, ...extents.map((it) => it.rows)),
  };
  const [holder, flawList] = [html("div", { class: "scroller" }), html("ul", { class: "flaws" })];
  const said = html("p", { class: "caption", "aria-live": "polite" });
  const hasNewFlaw = (index: number): boolean =>
    pictures[index].flaws.some((flaw) => !pictures[index - 1]?.flaws.includes(flaw));
  const chips = frames.map(({ call }, index) =>
    button({ class: "chip call" }, () => player.goTo(index), call, hasNewFlaw(index) && html("small", {}, " flaw")),
  );

  const draw = (index: number): void => {
    if (frames.length === 0) return;
    const [{ call, outcome, nodes, isCut }, { tree, flaws }] = [frames[index], pictures[index]];
    const count = `${isCut ? "over " : ""}${nodes.length} node${nodes.length === 1 ? "" : "s"}`;
    showTree(holder, drawTree(tree, room, `The trie after ${call}, with ${count}.`));
    fill(
      said,
      ...caption("", "+", html("code", {}, call), outcome ? ` ${outcome}. The trie has ${count}.` : ` has ${count}.`),
    );
    fill(flawList, ...flaws.map((flaw) => html("li", {}, flaw)));
    for (const [at, chip] of chips.entries()) chip.ariaCurrent = at === index ? "step" : null;
  };
  const flawed = frames.flatMap((_, index) => (hasNewFlaw(index) ? index : []));
  const player: Player = new Player(
    Math.max(0, frames.length - 1),
    draw,
    flawed.map((index) => [index, "!"]),
  );
  const notes = [
    "These are the fields isWord and children, as they really are. * marks a word, and a heavy outline a new node.",
    frames.some(({ isCut }) => isCut) && `Only the first ${frames.at(-1)?.nodes.length} nodes are drawn.`,
    leftOut > 0 && `${leftOut.toLocaleString("en")} more words were not added.`,
  ];
  const parts = [
    card("trie nodes", "The nodes after each add", holder, flawList),
    html("div", { class: "card controls" }, said, player.element),
    html("div", { class: "chips" }, html("h2", {}, "Calls"), ...chips),
    html("p", { class: "small" }, notes.filter(Boolean).join(" ")),
  ];
  const element = html(
    "div",
    { class: "view" },
    trouble && troubleNotice(trouble),
    ...(frames.length > 0 ? parts : []),
  );
  return { element, player, start: trouble ? frames.length - 1 : (flawed[0] ?? frames.length - 1) };
}

function pictureOf({ nodes }: Frame, before: Frame | undefined, maxDepth: number): Picture {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const flaws = new Set<string>();
  const drawnAt = new Map<number, string>();
  const arrayOwners = new Map<number, string>();
  const nameOf = (path: string): string => (path ? `“${path}”` : "the root");

  /** Breadth first, so that a shared node is drawn in full where it is nearest the root. */
  const root: Tree = { letter: "", sign: "", looks: [], children: [] };
  const queue: [FrameNode, Tree, string, number][] = [[nodes[0], root, "", 0]];
  for (const [node, tree, path, depth] of queue) {
    const twin = drawnAt.get(node.id);
    const owner = arrayOwners.get(node.arrayId);
    tree.sign = node.isWord ? "*" : "";
    if (before && !before.nodes.some(({ id }) => id === node.id)) tree.looks.push("new");
    if (twin !== undefined || owner !== undefined) {
      tree.looks.push("shared");
      tree.note = twin === undefined ? "shared" : `= ${twin || "root"}`;
      flaws.add(
        twin === undefined
          ? `Shared: other nodes have the very same children as ${nameOf(owner ?? "")}.`
          : `Shared: the node at ${nameOf(twin)} is in more than one slot.`,
      );
      continue;
    }
    drawnAt.set(node.id, path);
    if (node.arrayId === -1) flaws.add("A node has no field called children, so nothing below it can be drawn.");
    else arrayOwners.set(node.arrayId, path);
    if (depth === maxDepth && node.slots.length > 0) tree.note = "and on";
    for (const [key, id] of depth < maxDepth ? node.slots : []) {
      const isLetter = /^\d+$/.test(key) && Number(key) < 26;
      const letter = isLetter ? String.fromCharCode(97 + Number(key)) : `[${key}]`;
      const child: Tree = { letter, sign: "", looks: isLetter ? [] : ["stray"], children: [] };
      if (!isLetter) flaws.add(`Stray: ${nameOf(path)} has a node in children[${key}], which is no slot from 0 to 25.`);
      tree.children.push(child);
      queue.push([byId.get(id) as FrameNode, child, path + letter, depth + 1]);
    }
  }

  const holdsWord = (tree: Tree): boolean =>
    tree.sign === "*" || tree.note !== undefined || tree.children.some(holdsWord);
  const leftovers = queue.filter(([, tree]) => tree !== root && !holdsWord(tree));
  for (const [, tree, path] of leftovers) {
    tree.looks.push("leftover");
    if (tree.children.length > 0) continue;
    tree.note = "leftover";
    flaws.add(`Leftover: the branch to ${nameOf(path)} leads to no word.`);
  }
  return { tree: root, flaws: [...flaws].slice(0, 6) };
}
