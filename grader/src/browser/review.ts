// The review page's keys and clicks. A key presses the control that names it in `data-key`.
import { isWriting, openCommentBox } from "./comment-box.ts";
import { find, findAll } from "./find.ts";
import { choose, chosenPlace, moveBy, toNextNote } from "./lines.ts";
import { save, turnTo, watchOutputs } from "./requests.ts";

const boxes = (): HTMLInputElement[] => findAll<HTMLInputElement>("[data-check]");
const enter = (box?: HTMLInputElement): void => {
  box?.focus();
  box?.select();
};

const MOVES: Record<string, () => void> = {
  j: () => moveBy(1),
  k: () => moveBy(-1),
  ArrowDown: () => moveBy(1),
  ArrowUp: () => moveBy(-1),
  PageDown: () => moveBy(25),
  PageUp: () => moveBy(-25),
  m: toNextNote,
  h: () => enter(boxes()[0]),
  Escape: () => choose(undefined),
};

addEventListener("keydown", (event) => {
  const { key, repeat } = event;
  const target = event.target as HTMLInputElement;
  if (isWriting() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("[data-check]")) {
    if (key === "Escape") target.value = target.defaultValue;
    if (key === "Enter" || key === "Escape") target.blur();
    if (key === "Enter") enter(boxes()[boxes().indexOf(target) + 1]);
    return;
  }
  if (key === "Enter" && target.matches("main :is(a, button)")) return;
  const control = findAll("[data-key]").find(({ dataset }) => dataset.key === key);
  if (!control && !MOVES[key]) return;
  event.preventDefault();
  MOVES[key]?.();
  // A key that is held down must not mark the whole class.
  if (!repeat) control?.click();
});

addEventListener("click", (event) => {
  const target = (event.target as Element).closest<HTMLElement>("main :is(.row, a, button)");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const { change, draft } = target.dataset;
  const href = target.getAttribute("href");
  event.preventDefault();
  // Otherwise the next Enter would press it again.
  target.blur();
  if (change) saveChange(JSON.parse(change));
  else if (draft) openCommentBox(JSON.parse(draft));
  else if (href?.startsWith("#")) show(document.getElementById(href.slice(1)));
  else if (href) turnTo(href);
  else choose(target.matches(".chosen") ? undefined : target);
});

function saveChange(change: { kind: string }): void {
  const next = change.kind === "done" ? find<HTMLAnchorElement>('[data-key="n"]').href : undefined;
  save({ ...change, place: chosenPlace() }, next);
}

function show(element: HTMLElement | null): void {
  choose(element?.matches(".row") ? element : undefined);
  element?.scrollIntoView();
}

addEventListener("focusout", async (event) => {
  const { dataset, value, defaultValue } = event.target as HTMLInputElement;
  const id = dataset.check;
  if (!id || value === defaultValue) return;
  // Back to the box, or the next Enter would give full points in place of those that were refused.
  if (await save({ kind: "check", id, points: value })) enter(boxes().find((box) => box.dataset.check === id));
});
addEventListener("popstate", () => location.reload());
addEventListener("beforeunload", (event) => {
  if (isWriting() || boxes().some(({ value, defaultValue }) => value !== defaultValue)) event.preventDefault();
});
watchOutputs();
