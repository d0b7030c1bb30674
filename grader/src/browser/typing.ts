// A key that had to wait can no longer be left to the browser. This does what the browser would have done.
import { findAll } from "./find.ts";
import { saveBox } from "./points-boxes.ts";

type TextField = HTMLInputElement | HTMLTextAreaElement;

function focusedField(): TextField | undefined {
  const focused = document.activeElement;
  return focused?.matches("textarea, input:not([type])") ? (focused as TextField) : undefined;
}

export async function typeLate({ key, shiftKey }: KeyboardEvent): Promise<void> {
  const field = focusedField();
  if (key === "Tab") return moveFocus(shiftKey ? -1 : 1);
  if (key === " " && document.activeElement?.matches("[type=checkbox]"))
    return (document.activeElement as HTMLElement).click();
  if (!field) return;
  if (key === "Backspace") return deleteBackwards(field);
  if (key !== "Enter" && [...key].length > 1) throw new Error(`The key ${key} came before this box was ready for it.`);
  insertLate(key === "Enter" ? "\n" : key);
}

export function insertLate(text: string): void {
  const field = focusedField();
  field?.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

function deleteBackwards(field: TextField): void {
  const end = field.selectionEnd ?? 0;
  const last = [...field.value.slice(0, end)].at(-1) ?? "";
  if (field.selectionStart === end) field.selectionStart = end - last.length;
  insertLate("");
}

async function moveFocus(step: number): Promise<void> {
  await saveBox();
  const scope = findAll("dialog[open]")[0] ?? document;
  const stops = findAll("a[href], button, input, textarea, summary", scope).filter((it) => it.offsetParent);
  const next = stops.at((stops.indexOf(document.activeElement as HTMLElement) + step) % stops.length);
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}
