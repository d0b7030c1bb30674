// A trie in the handout's notation: a letter on each edge, and * in a node that ends a word.
import type { Tree } from "./data.ts";
import { svg } from "./dom.ts";

export interface Extent {
  columns: number;
  rows: number;
}

const COLUMN = 56;
const ROW = 62;
const RADIUS = 15;
/** A large drawing scrolls rather than shrink beyond this, so that its letters stay 14 px high. */
const LEAST_SCALE = 0.875;

export function extentOf({ children }: Tree): Extent {
  const below = children.map(extentOf);
  return {
    columns: Math.max(
      1,
      below.reduce((total, { columns }) => total + columns, 0),
    ),
    rows: 1 + Math.max(0, ...below.map(({ rows }) => rows)),
  };
}

export function drawTree(root: Tree, room: Extent, description: string): SVGElement {
  const [edges, nodes, tags]: SVGElement[][] = [[], [], []];
  const draw = (tree: Tree, x: number, y: number, from?: [number, number]): void => {
    const looks = { class: tree.looks.join(" ") };
    if (from) edges.push(svg("g", looks, ...edge(from, [x, y], tree.letter)));
    const note = tree.note && svg("text", { class: "note", x, y: y + RADIUS + 13 }, tree.note);
    const sign = tree.isWord && svg("text", { class: "star", x, y }, "*");
    nodes.push(svg("g", looks, svg("circle", { class: "node", cx: x, cy: y, r: RADIUS }), sign, note));
    if (tree.dropped) tags.push(droppedTag(x, y, tree.dropped));
  };
  const place = (tree: Tree, left: number, row: number, from?: [number, number]): void => {
    const [x, y] = [(left + extentOf(tree).columns / 2) * COLUMN, RADIUS + 14 + row * ROW];
    draw(tree, x, y, from);
    let next = left;
    for (const child of tree.children) {
      place(child, next, row + 1, [x, y]);
      next += extentOf(child).columns;
    }
  };
  const columns = Math.max(room.columns, extentOf(root).columns) + 0.8;
  place(root, (columns - extentOf(root).columns) / 2, 0);
  return drawing(columns * COLUMN, room.rows * ROW + 6, description, [...edges, ...nodes, ...tags]);
}

export function drawing(width: number, height: number, description: string, parts: SVGElement[]): SVGElement {
  const least = `min-width: ${width * LEAST_SCALE}px; min-height: ${height * LEAST_SCALE}px`;
  const frame = { class: "tree", viewBox: `0 0 ${width} ${height}`, style: `${least}; max-width: ${width * 1.5}px` };
  return svg("svg", { ...frame, role: "img", "aria-label": description }, ...parts);
}

/** An arc that comes down on its child, so that the letters of a wide fan stay apart. */
function edge([x1, y1]: number[], [x2, y2]: number[], letter: string): SVGElement[] {
  const [bend, along] = [y1 + 12, 0.68];
  const x = x2 + (1 - along) ** 2 * (x1 - x2);
  const y = (1 - along) ** 2 * y1 + 2 * along * (1 - along) * bend + along ** 2 * y2;
  const width = 7 + 9 * letter.length;
  return [
    svg("path", { class: "edge", d: `M${x1} ${y1}Q${x2} ${bend} ${x2} ${y2}` }),
    svg("rect", { class: "plate", x: x - width / 2, y: y - 9, width, height: 18, rx: 7 }),
    svg("text", { class: "letter", x, y: y - 1 }, letter),
  ];
}

export function droppedTag(x: number, y: number, letter: string): SVGElement {
  const width = 30 + 10 * letter.length;
  return svg(
    "g",
    { class: "dropped" },
    svg("rect", { class: "node", x: x + 11, y: y - 25, width, height: 24, rx: 12 }),
    svg("text", { class: "letter", x: x + 11 + width / 2, y: y - 14 }, `${letter}\u200a✕`),
  );
}

/** Scrolls a drawing that is larger than its card, so that the node in question is in view. */
export function showDrawing(holder: HTMLElement, picture: SVGElement): void {
  const { scrollLeft, scrollTop } = holder;
  holder.replaceChildren(picture);
  holder.scrollTo(scrollLeft, scrollTop);
  const wanted = [".dropped", ".here", ".shared", ".stray", ".leftover", ".new", "g"];
  const node = wanted.map((look) => picture.querySelector(`${look} .node`)).find(Boolean);
  if (!node) return;
  const [it, frame] = [node.getBoundingClientRect(), holder.getBoundingClientRect()];
  if (it.left < frame.left + RADIUS || it.right > frame.right - RADIUS)
    holder.scrollLeft += it.left - frame.left - (frame.width - it.width) / 2;
  if (it.top < frame.top || it.bottom > frame.bottom - RADIUS)
    holder.scrollTop += it.top - frame.top - frame.height / 2;
}
