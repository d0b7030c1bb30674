// What each step of a search is, in words.
import type { Replay, Step } from "./data.ts";
import { html } from "./dom.ts";
import { caption } from "./view.ts";

const code = (text: string): HTMLElement => html("code", {}, text || '""');

export const isRightWord = ({ words }: Replay, letters: string): boolean => words.some(({ word }) => word === letters);

export function captionFor(replay: Replay, index: number): Node[] {
  const { name, lexicon, steps } = replay;
  const { kind, letters } = steps[index];
  const isRight = isRightWord(replay, letters);
  switch (kind) {
    case "start":
      return caption("", "▸", code(name), ` starts at the top of the ${lexicon}.`);
    case "enter":
      return lexicon === "trie"
        ? caption("", "→", "Some word starts with ", code(letters), ", so the search can go on.")
        : caption("", "→", "The search is at the node for ", code(letters), ", which is not a word.");
    case "word":
      return caption(isRight ? "word" : "", isRight ? "★" : "→", code(letters), ` is a word of the ${lexicon}.`);
    case "down":
      return caption("", "↓", "It reads ", code("down"), " at ", code(letters), ", for the letters that may follow.");
    case "last-side":
      return caption("dropped", "✕", "The ", code("side"), " of ", code(letters), " is null: no more letters here.");
    case "drop":
      return dropCaption(replay, letters);
    case "yield":
      return yieldCaption(steps, index, isRight);
    case "end":
      return endCaption(replay);
  }
}

function dropCaption({ lexicon }: Replay, letters: string): Node[] {
  const slot = /\[(.*)\]$/.exec(letters)?.[1];
  if (slot !== undefined)
    return caption("dropped", "✕", code(`getChild(${slot})`), " names no letter: a is 0 and z is 25.");
  const seen =
    lexicon === "trie"
      ? [code("getChild"), " gives null."]
      : ["there is no ", code(letters.slice(-1)), " along the sides."];
  return caption("dropped", "✕", "No word starts with ", code(letters), ": ", ...seen);
}

function yieldCaption(steps: Step[], index: number, isRight: boolean): Node[] {
  const { letters, path } = steps[index];
  const reached = steps
    .slice(0, index)
    .map((step) => step.kind === "word" && step.letters === letters && String(step.path) === String(path))
    .lastIndexOf(true);
  const hasMovedOn = reached !== -1 && steps.slice(reached, index).some((step) => step.letters !== letters);
  const when = hasMovedOn ? ` only now, ${index - reached} steps after it found that word.` : " to its caller.";
  return caption(hasMovedOn || !isRight ? "wanted" : "word", "⇧", "It yields ", code(letters), when);
}

function endCaption({ name, words, problems }: Replay): Node[] {
  const gives = ` is done, and gives ${words.length} right word${words.length === 1 ? "" : "s"}`;
  if (problems.length === 0) return caption("word", "✓", code(name), `${gives}.`);
  return caption("wanted", "!", code(name), `${gives}. What goes wrong is listed with the words.`);
}
