import { drawBoard } from "./board.ts";
import type { Fault, Replay, Step } from "./data.ts";
import { button, card, fill, html } from "./dom.ts";
import { Player } from "./player.ts";
import { drawTree, type Extent, extentOf, showTree, type Tree } from "./tree.ts";
import { caption, troubleNotice, type View } from "./view.ts";

const MAX_MARKS = 30;

export function searchView(replay: Replay): View {
  const { steps, faults, given, trouble, isWhole } = replay;
  const [board, trie] = [html("div"), html("div", { class: "scroller" })];
  const said = html("p", { class: "caption", "aria-live": "polite" });
  const firstSteps = new Map<string, number>();
  for (const [index, { kind, letters }] of steps.entries())
    if (kind === "word" && !firstSteps.has(letters)) firstSteps.set(letters, index);
  const found = (trouble ? [...firstSteps.keys()] : given).filter(
    (word) => !faults.some((fault) => fault.word === word),
  );
  const stepOf = (word: string): number => firstSteps.get(word) ?? steps.length - 1;
  const roomFor = ({ letters }: Step): Extent =>
    isWhole ? extentOf(treeAt(replay, steps[0])) : { columns: 8, rows: Math.max(6, letters.length + 2) };

  let chosen: Fault | undefined;
  const wordChips = found
    .sort((a, b) => stepOf(a) - stepOf(b))
    .map((word) => button({ class: "chip" }, () => player.goTo(stepOf(word)), word));
  const faultChips = faults.map((fault) => {
    const jump = (): void => {
      chosen = fault;
      player.goTo(fault.step);
    };
    return button({ class: "chip fault" }, jump, html("small", {}, fault.kind), ` ${fault.word}`);
  });

  const draw = (index: number): void => {
    const step = steps[index];
    const fault = chosen?.step === index ? chosen : faults.find((it) => it.step === index);
    fill(board, drawBoard(replay, step, fault?.next));
    showTree(trie, drawTree(treeAt(replay, step), roomFor(step), `The trie, at “${step.letters}”.`));
    fill(said, ...(fault ? caption("wanted", "?", fault.says) : captionFor(replay, step)));
    for (const [at, chip] of wordChips.entries()) chip.classList.toggle("found", stepOf(found[at]) <= index);
  };
  const marks = [
    ...(found.length > MAX_MARKS ? [] : found).map((word): [number, string] => [stepOf(word), "★"]),
    ...faults.map(({ step }): [number, string] => [step, "?"]),
  ];
  const player: Player = new Player(steps.length - 1, draw, marks);
  const element = html(
    "div",
    { class: "view" },
    trouble && troubleNotice(trouble),
    html(
      "div",
      { class: "stage" },
      card("board", "The path on the board", board),
      card("trie", "The node in the trie", trie),
    ),
    html("div", { class: "card controls" }, said, player.element),
    html(
      "div",
      { class: "chips" },
      html("h2", {}, trouble ? "Words reached" : "Words"),
      ...faultChips,
      ...wordChips,
      wordChips.length + faultChips.length === 0 && "none",
    ),
    html("p", { class: "small" }, smallPrint(replay)),
  );
  return { element, player, start: trouble ? steps.length - 1 : (faults[0]?.step ?? 0) };
}

function smallPrint({ isCut, isWhole, steps, faces }: Replay): string {
  const notes = [
    isCut && `This search is long, so only its first ${(steps.length - 1).toLocaleString("en")} steps are shown.`,
    !isWhole && "The trie is large, so it is drawn only around the search.",
    "Each step is a question that your code asks of the lexicon.",
    new Set(faces).size < faces.length &&
      "Where a letter is on several squares, the square is inferred from what it asks next.",
  ];
  return notes.filter(Boolean).join(" ");
}

function treeAt({ nodes, isWhole }: Replay, { kind, letters }: Step): Tree {
  const lost = kind === "drop" ? (/\[.*\]$|.$/.exec(letters)?.[0] ?? "") : "";
  const here = letters.slice(0, letters.length - lost.length);
  const trees = new Map<string, Tree>();
  for (const [prefix, isWord] of nodes) {
    const isWalked = here.startsWith(prefix) && kind !== "end";
    if (!isWhole && !here.startsWith(prefix) && prefix.slice(0, -1) !== here) continue;
    const looks = isWalked ? ["walked", `at-${kind}`, ...(prefix === here ? ["here"] : [])] : [];
    const tree = {
      letter: prefix.slice(-1),
      sign: isWord ? "*" : "",
      looks,
      children: [],
      dropped: prefix === here ? lost : "",
    };
    if (prefix) trees.get(prefix.slice(0, -1))?.children.push(tree);
    trees.set(prefix, tree);
  }
  return trees.get("") as Tree;
}

function captionFor({ name, given }: Replay, { kind, letters }: Step): Node[] {
  const quoted = (text: string): HTMLElement => html("code", {}, text);
  if (kind === "start") return caption("", "▸", quoted(name), " starts at the root of the trie.");
  if (kind === "end")
    return caption(
      "word",
      "✓",
      quoted(name),
      ` is done, and gives ${given.length} word${given.length === 1 ? "" : "s"}.`,
    );
  if (kind === "word") return caption("word", "★", quoted(letters), " is a word.");
  if (kind === "enter")
    return caption("", "→", "Some word starts with ", quoted(letters), ", so the search can go on.");
  if (letters.endsWith("]"))
    return caption(
      "dropped",
      "✕",
      quoted(`getChild(${/\[(.*)\]$/.exec(letters)?.[1]})`),
      " names no letter: a is 0 and z is 25.",
    );
  if (!letters.endsWith("?"))
    return caption("dropped", "✕", "No word starts with ", quoted(letters), ", so this path is dropped.");
  return caption("dropped", "✕", "The sides run out with no match for a square, so that path is dropped.");
}
