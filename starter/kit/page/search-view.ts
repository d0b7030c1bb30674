import { drawBoard } from "./board.ts";
import { captionFor, isRightWord } from "./captions.ts";
import type { FoundWord, Problem, Replay, Step, Tree } from "./data.ts";
import { drawDictionary, shortened } from "./dictionary.ts";
import { button, card, fill, html } from "./dom.ts";
import { Player } from "./player.ts";
import { drawTree, extentOf, showDrawing } from "./tree.ts";
import { caption, notice, troubleNotice, type View } from "./view.ts";

const MAX_MARKS = 30;

export function searchView(replay: Replay): View {
  const { steps, problems, causes, trouble, lexicon, whyNoPath } = replay;
  const [board, nodes] = [html("div"), html("div", { class: "scroller" })];
  const said = html("p", { class: "caption", "aria-live": "polite" });
  const noPath = html(
    "p",
    { class: "no-path" },
    whyNoPath ?? "No path is drawn, as this step's squares are not known.",
  );
  // Two problems may show at one step, and then the one whose chip was pressed is told.
  let chosen: Problem | undefined;
  const onChip = (step: number | undefined, says: string, problem?: Problem): void => {
    chosen = problem;
    player.pause();
    if (step !== undefined) player.goTo(step);
    else fill(said, ...caption("wanted", "…", `${says} The recording ends too soon to show where.`));
  };
  const words = replay.words
    .filter(({ word }) => !problems.some((problem) => problem.word === word && problem.kind === "repeated"))
    .sort((a, b) => (a.step ?? steps.length) - (b.step ?? steps.length));
  const wordChips = words.map((found) =>
    button({ class: "chip" }, () => onChip(found.step, `“${found.word}” is given.`), ...labelOf(found)),
  );
  const problemChips = problems.map((problem) => {
    const label = [html("small", {}, problem.kind), ` ${problem.word || '""'}`];
    return button({ class: "chip problem" }, () => onChip(problem.step, problem.says, problem), ...label);
  });

  const draw = (index: number): void => {
    const problem = chosen?.step === index ? chosen : problems.find(({ step }) => step === index);
    const step = asDrawn(replay, steps[index]);
    fill(board, drawBoard(replay, step, problem));
    noPath.hidden = step.path !== undefined || steps.length === 1;
    showDrawing(nodes, drawLexicon(replay, step));
    fill(said, ...(problem ? caption("wanted", "?", problem.says) : captionFor(replay, index)));
    for (const [at, chip] of wordChips.entries()) chip.classList.toggle("found", (words[at].step ?? Infinity) <= index);
  };
  const marksOf = (items: { step?: number }[], sign: string): [number, string][] =>
    items.length > MAX_MARKS ? [] : items.flatMap(({ step }) => (step === undefined ? [] : [[step, sign]]));
  const player: Player = new Player(steps.length - 1, draw, [...marksOf(words, "★"), ...marksOf(problems, "?")]);
  const element = html(
    "div",
    { class: "view search" },
    trouble && troubleNotice(trouble),
    card("board", whyNoPath ? "The board" : "The path on the board", board, noPath),
    card("trie", `The node in the ${lexicon}`, nodes),
    html("div", { class: "card controls" }, said, player.element),
    ...causes.map((cause) => notice("cause", "Measured cause:", cause)),
    html(
      "div",
      { class: "chips" },
      html("h2", {}, trouble ? "Words reached" : "Words"),
      ...problemChips,
      ...wordChips,
      wordChips.length + problemChips.length === 0 && "none",
    ),
    html(
      "p",
      { class: "small" },
      [`Each step is a use that your code makes of the ${lexicon}.`, ...replay.limits].join(" "),
    ),
  );
  const start = trouble ? steps.length - 1 : (problems.find(({ step }) => step !== undefined)?.step ?? 0);
  return { element, player, start };
}

/** Only a right word is drawn in green. */
function asDrawn(replay: Replay, step: Step): Step {
  const isWord = step.kind === "word" || step.kind === "yield";
  return isWord && !isRightWord(replay, step.letters) ? { ...step, kind: "enter" } : step;
}

function labelOf({ word, times }: FoundWord): (Node | string)[] {
  return times > 1 ? [word, html("small", {}, ` ${times} times`)] : [word];
}

function drawLexicon(replay: Replay, step: Step): SVGElement {
  const full = treeAt(replay, step);
  const tree = replay.lexicon === "dictionary" && !replay.isWhole ? shortened(full) : full;
  const description = `The ${replay.lexicon}, at “${step.letters}”.`;
  const room = replay.isWhole ? extentOf(tree) : { columns: 8, rows: Math.max(6, extentOf(tree).rows) };
  return (replay.lexicon === "trie" ? drawTree : drawDictionary)(tree, room, description);
}

function treeAt({ nodes, isWhole, lexicon }: Replay, { kind, letters }: Step): Tree {
  const lost = kind === "drop" ? (/\[.*\]$|.$/.exec(letters)?.[0] ?? "") : "";
  const here = letters.slice(0, letters.length - lost.length);
  // The way to a node of a dictionary leads along the sides, so those must be drawn too.
  const isNear = (prefix: string, parent: string): boolean =>
    lexicon === "trie" ? here.startsWith(prefix) || parent === here : here.startsWith(parent);
  const looksOf = (prefix: string): string[] =>
    here.startsWith(prefix) && kind !== "end" ? ["walked", `at-${kind}`, prefix === here ? "here" : ""] : [];
  const trees = new Map<string, Tree>();
  for (const [prefix, isWord] of nodes) {
    const letter = [...prefix].at(-1) ?? "";
    const parent = prefix.slice(0, prefix.length - letter.length);
    if (!isWhole && !isNear(prefix, parent)) continue;
    const tree = { letter, isWord, looks: looksOf(prefix), children: [], dropped: prefix === here ? lost : "" };
    if (prefix) trees.get(parent)?.children.push(tree);
    trees.set(prefix, tree);
  }
  return trees.get("") as Tree;
}
