// A refusal covers the page, and nothing is marked until the marker has closed it.
import { find } from "./find.ts";
import type { Input } from "./queue.ts";

/** An Esc that comes sooner than this after other typing was probably typed ahead, before the refusal was read. */
const REACTION_MILLISECONDS = 500;

/** When the refusal was shown, or last stopped a key. */
let pausedAt = 0;

const dialog = (): HTMLDialogElement => find("#alert");

export const isRefusing = (): boolean => dialog().open;

export function showRefusal(reason: string): void {
  find("#reason").textContent = reason;
  find("#unused samp").replaceChildren();
  dialog().showModal();
  pausedAt = performance.now();
}

export function listUnused(label: Input["label"]): void {
  if (!label) return;
  const element = document.createElement(label.isName ? "kbd" : "span");
  element.textContent = label.text;
  find("#unused samp").append(element);
}

/** Esc does not count, so that pressing it again and again does close the refusal. */
export function noteTyping({ key, timeStamp }: KeyboardEvent): void {
  if (key !== "Escape") pausedAt = Math.max(pausedAt, timeStamp);
}

/** False if it came too soon. The focus goes back to where it was, such as the comment that was refused. */
export function closeRefusal({ timeStamp }: Event): boolean {
  if (timeStamp < pausedAt + REACTION_MILLISECONDS) return false;
  dialog().close();
  return true;
}
