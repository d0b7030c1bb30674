// A refusal covers the page, and nothing is marked until the marker has closed it.
import { find } from "./find.ts";
import type { Input } from "./queue.ts";

/** A key or click that comes sooner than this was on its way before the refusal could be read. */
const REACTION_MILLISECONDS = 500;

let shownAt = 0;

const dialog = (): HTMLDialogElement => find("#alert");

export const isRefusing = (): boolean => dialog().open;

export function showRefusal(reason: string): void {
  find("#reason").textContent = reason;
  find("#unused samp").replaceChildren();
  dialog().showModal();
  shownAt = performance.now();
}

export function listUnused(label: Input["label"]): void {
  if (!label) return;
  const element = document.createElement(label.isName ? "kbd" : "span");
  element.textContent = label.text;
  find("#unused samp").append(element);
}

/** False if it came too soon. The focus goes back to where it was, such as the comment that was refused. */
export function closeRefusal({ timeStamp }: Event): boolean {
  if (timeStamp < shownAt + REACTION_MILLISECONDS) return false;
  dialog().close();
  return true;
}
