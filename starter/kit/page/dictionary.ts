// A dictionary in the handout's notation: a letter in each node, `down` drawn downwards and `side` to the right.
import type { Tree } from "./data.ts";
import { svg } from "./dom.ts";
import { drawing, droppedTag, type Extent, extentOf } from "./tree.ts";

const COLUMN = 72;
const ROW = 62;
const RADIUS = 16;
const MARGIN = 32;

/** The root has no node of its own: its children are the top row. */
export function drawDictionary(root: Tree, room: Extent, description: string): SVGElement {
  const [links, nodes, tags]: SVGElement[][] = [[], [], []];
  const placeRow = (parent: Tree, left: number, y: number): void => {
    // The search came along the sides up to the node that it took, or to their end if it found none.
    const taken = parent.children.findIndex(({ looks }) => looks.includes("walked"));
    const passed = parent.dropped ? parent.children.length : taken;
    const isGoingDown = passed >= 0 || parent.looks.includes("at-down");
    let [x, before] = [left, left];
    for (const [index, tree] of parent.children.entries()) {
      if (index > 0) links.push(link("side", [before, y], [x, y], index <= passed));
      else if (parent !== root) links.push(link("down", [x, y - ROW], [x, y], isGoingDown));
      nodes.push(node(tree, x, y));
      placeRow(tree, x, y + ROW);
      [x, before] = [x + extentOf(tree).columns * COLUMN, x];
    }
    if (parent.dropped) tags.push(droppedTag(before, y, parent.dropped));
  };
  placeRow(root, MARGIN, MARGIN);
  if (root.children.length === 0) nodes.push(svg("text", { class: "letter", x: MARGIN, y: MARGIN }, "null"));
  const { columns, rows } = extentOf(root);
  const width = Math.max(room.columns, columns) * COLUMN + MARGIN;
  const height = Math.max(room.rows - 1, rows - 1, 1) * ROW;
  return drawing(width, height, description, [...links, ...nodes, ...tags]);
}

/** In each row that the search has come through, one "…" stands for each run of the nodes that it did not take. */
export function shortened(tree: Tree): Tree {
  const taken = tree.children.findIndex(({ looks }) => looks.includes("walked"));
  if (taken === -1) return tree;
  const gap = (run: Tree[]): Tree[] =>
    run.length > 1 ? [{ letter: "…", isWord: false, looks: [], children: [] }] : run;
  const [before, after] = [tree.children.slice(0, taken), tree.children.slice(taken + 1)];
  return { ...tree, children: [...gap(before), shortened(tree.children[taken]), ...gap(after)] };
}

function node({ letter, isWord, looks }: Tree, x: number, y: number): SVGElement {
  return svg(
    "g",
    { class: looks.join(" ") },
    svg("circle", { class: "node", cx: x, cy: y, r: RADIUS }),
    svg("text", { class: "letter inside", x, y: y - 1 }, isWord ? `${letter}*` : letter),
  );
}

function link(field: "down" | "side", [x1, y1]: number[], [x2, y2]: number[], isWalked: boolean): SVGElement {
  const [x, y] = field === "side" ? [x1 + COLUMN / 2, y1 - 11] : [x1 + 23, y1 + ROW / 2];
  return svg(
    "g",
    { class: `${field} ${isWalked ? "walked" : ""}` },
    svg("path", { class: "edge", d: `M${x1} ${y1}L${x2} ${y2}` }),
    svg("text", { class: "note field", x, y }, field),
  );
}
