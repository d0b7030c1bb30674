import type { Problem, Replay, Step } from "./data.ts";
import { svg } from "./dom.ts";

const CELL = 100;
const DIE = 74;

/** The board with a step's path on it, if that is known, and the square that the search should have gone to. */
export function drawBoard({ faces, width }: Replay, { kind, path: known }: Step, problem?: Problem): SVGElement {
  const path = known ?? [];
  const wanted = problem?.next?.square;
  const centre = (square: number): number[] => [
    ((square % width) + 0.5) * CELL,
    (Math.floor(square / width) + 0.5) * CELL,
  ];
  const link = (from: number, to: number, look: string): SVGElement => {
    const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
    return svg("line", { class: `link ${look}`, x1, y1, x2, y2 });
  };
  const dropped = kind === "drop" ? path.at(-1) : undefined;
  const walked = dropped === undefined ? path : path.slice(0, -1);
  const last = walked.at(-1);
  const links = [
    ...walked.slice(1).map((square, index) => link(walked[index], square, "walked")),
    last !== undefined && dropped !== undefined && link(last, dropped, "dropped"),
    last !== undefined && wanted !== undefined && link(last, wanted, "wanted"),
  ];
  const lookOf = (square: number): [look: string, badge: string] => {
    if (square === dropped) return ["dropped", "✕"];
    if (square === wanted) return problem?.next?.isStillMarked ? ["wanted marked", "marked"] : ["wanted", "?"];
    const order = walked.flatMap((other, index) => (other === square ? index + 1 : [])).join(",");
    return [order && (square === last ? "walked here" : "walked"), order];
  };
  const dice = faces.map((face, square) => drawDie(face, centre(square), ...lookOf(square)));
  const letters = path.map((square) => faces[square]).join(", ") || "empty";
  const described = known ? `The board. The path is ${letters}.` : "The board, with no path drawn.";
  const frame = {
    class: `dice at-${problem ? "problem" : kind}`,
    viewBox: `0 0 ${width * CELL} ${(faces.length / width) * CELL}`,
  };
  return svg("svg", { ...frame, role: "img", "aria-label": described }, ...links, ...dice);
}

function drawDie(face: string, [x, y]: number[], look: string, badge: string): SVGElement {
  const badgeWidth = 15 + 11 * badge.length;
  return svg(
    "g",
    { class: `die ${look}` },
    svg("rect", { class: "face", x: x - DIE / 2, y: y - DIE / 2, width: DIE, height: DIE, rx: 16 }),
    svg("text", { class: "capital", x, y }, face),
    badge && svg("rect", { class: "badge", x: x - 45, y: y - 45, width: badgeWidth, height: 26, rx: 13 }),
    badge && svg("text", { class: "order", x: x - 45 + badgeWidth / 2, y: y - 32 }, badge),
  );
}
