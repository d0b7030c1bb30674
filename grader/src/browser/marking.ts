// Turns the marking page's events into inputs for the queue.
import { actionOf, CONTROLS, openBox } from "./controls.ts";
import { watchFixBox } from "./fix-box.ts";
import { actionOfKey } from "./keys.ts";
import { showOutputs } from "./outputs.ts";
import { saveBox, unsavedBox } from "./points-boxes.ts";
import { enqueue, type Input, isBusy } from "./queue.ts";
import { closeRefusal, isRefusing, noteTyping } from "./refusal.ts";
import { isLeaving, stayOnPage, studentName, wasShownAt } from "./student.ts";
import { insertLate, typeLate } from "./typing.ts";

const NAMED_KEYS = /^(Enter|Tab|Escape|Backspace|Delete|Home|End|Page\w+|Arrow\w+|Dead|Process)$/;

const mustWait = (): boolean => isBusy() || isRefusing();

export function startMarking(): void {
  addEventListener("keydown", onKey);
  addEventListener("click", onClick);
  addEventListener("paste", onPaste);
  // The focus must not move ahead of the keys that wait.
  addEventListener("mousedown", (event) => isBusy() && event.preventDefault());
  addEventListener("input", ({ target }) => (target as Element).closest("[data-check]")?.classList.add("unsaved"));
  addEventListener("focusout", ({ target }) => target === unsavedBox() && !isBusy() && enqueue({ handle: saveBox }));
  addEventListener("popstate", () => location.reload());
  addEventListener("beforeunload", (event) => {
    if (!isLeaving() && (openBox() || unsavedBox() || mustWait())) event.preventDefault();
  });
  watchFixBox();
  void showOutputs();
}

function take(event: Event, input: Input): void {
  event.preventDefault();
  enqueue(input);
  stayOnPage();
}

function onKey(event: KeyboardEvent): void {
  if (isForBrowser(event)) return;
  noteTyping(event);
  if (isRefusing() && event.key === "Escape" && !event.repeat && closeRefusal(event)) event.preventDefault();
  else if (mustWait() || actionOfKey(event))
    take(event, {
      label: event.repeat ? undefined : { text: event.key, isName: NAMED_KEYS.test(event.key) },
      handle: () => (actionOfKey(event) ?? (() => typeLate(event)))(),
    });
}

/** Such as Ctrl+C, F5 or Shift alone. Option on a Mac and AltGr type characters. */
function isForBrowser(event: KeyboardEvent): boolean {
  const { key, altKey, ctrlKey, metaKey, isComposing } = event;
  if (isComposing) return true;
  if (NAMED_KEYS.test(key)) return altKey || ((ctrlKey || metaKey) && key !== "Enter");
  if ([...key].length > 1 || metaKey) return true;
  if (!ctrlKey && !altKey) return false;
  return !mustWait() || !altKey || /^[a-z\d]$/i.test(key);
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (mustWait()) take(event, { label: { text, isName: false }, handle: () => insertLate(text) });
}

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest("#alert button")) closeRefusal(event);
  const control = target.closest<HTMLElement>(CONTROLS);
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (control.dataset.check && !isBusy()) return;
  // The second half of a double click would land on the next comment, or the next student.
  if (event.detail > 1 && control.matches("button")) return;
  // Otherwise the next Enter would press it again.
  if (control.closest("main")) control.blur();
  const action = actionOf(control, event.timeStamp);
  const student = studentName();
  const dialog = control.closest("dialog") ?? undefined;
  take(event, {
    label: { text: `Click on ${control.textContent?.trim().slice(0, 30) || "a box"}`, isName: true },
    async handle() {
      if (!wasShownAt(event.timeStamp))
        throw new Error(`Your click did nothing: the page was turning away from ${student}.`);
      if (dialog !== openBox()) throw new Error("Your click did nothing: a box opened or closed before its turn came.");
      await saveBox();
      await action();
    },
  });
}
