// What a key means, which depends on where the focus is when its turn comes.
import { actionOf, CONTROLS, openBox, type PageAction } from "./controls.ts";
import { findAll } from "./find.ts";
import { choose, moveBy, toNextNote } from "./lines.ts";
import { dropTyping, enterFirstBox, saveBox, toNextBox } from "./points-boxes.ts";
import { shortcutOf } from "./shortcut.ts";
import { studentName } from "./student.ts";

const PAGE_LINES = 25;

/** These alone repeat when a key is held down. A held Enter must not mark the whole class. */
const MOVES: Record<string, PageAction> = {
  j: () => moveBy(1),
  k: () => moveBy(-1),
  ArrowDown: () => moveBy(1),
  ArrowUp: () => moveBy(-1),
  PageDown: () => moveBy(PAGE_LINES),
  PageUp: () => moveBy(-PAGE_LINES),
  m: toNextNote,
};

const OTHERS: Record<string, PageAction> = { h: enterFirstBox, Escape: () => choose(undefined) };

/** Undefined if the key is the browser's to handle, as typing and Tab are. */
export function actionOfKey(event: KeyboardEvent): PageAction | undefined {
  const move = isOnPage() && MOVES[shortcutOf(event)];
  if (move) return move;
  const action = commandOf(event);
  return action && event.repeat ? () => {} : action;
}

function isOnPage(): boolean {
  return !openBox() && !document.activeElement?.matches("[data-check]");
}

function commandOf(event: KeyboardEvent): PageAction | undefined {
  const { key } = event;
  const focused = document.activeElement as HTMLElement;
  if (focused instanceof HTMLInputElement && focused.dataset.check) return inPointsBox(key, focused);
  if (key === "Enter" && focused.matches(CONTROLS)) return actionOf(focused, event.timeStamp);
  if (key === "Enter" && focused.matches("summary")) return () => focused.click();
  const box = openBox();
  return box ? inBox(event, box) : onPage(event);
}

/** Shift+Enter is always a new line. */
function inBox(
  { key, shiftKey, ctrlKey, metaKey, timeStamp }: KeyboardEvent,
  box: HTMLElement,
): PageAction | undefined {
  const names = ctrlKey || metaKey ? [key, `Ctrl+${key}`] : [key];
  const button = findAll("[data-key]", box).find(({ dataset }) => names.includes(dataset.key ?? ""));
  return button && !shiftKey ? actionOf(button, timeStamp) : undefined;
}

function inPointsBox(key: string, box: HTMLInputElement): PageAction | undefined {
  if (key === "Escape") return () => dropTyping(box);
  return key === "Enter" ? () => toNextBox(box) : undefined;
}

function onPage(event: KeyboardEvent): PageAction | undefined {
  const shortcut = shortcutOf(event);
  const control = findAll("main [data-key]").find(({ dataset }) => dataset.key === shortcut);
  const action = control ? actionOf(control, event.timeStamp) : OTHERS[shortcut];
  if (action) return () => saveBox().then(action);
  if (!/^[a-z\d]$/.test(shortcut)) return undefined;
  // The marker believes that a box is open or that a comment has this key, so their next keys would go wrong too.
  return () => {
    throw new Error(`Nothing was saved for ${studentName()}: the key ${shortcut} does nothing here.`);
  };
}
