// The points of the checks that are marked by hand. A box is saved when it is left.
import { findAll } from "./find.ts";
import { save, studentName } from "./student.ts";

const boxes = (): HTMLInputElement[] => findAll("[data-check]");

export const unsavedBox = (): HTMLInputElement | undefined => findAll<HTMLInputElement>("[data-check].unsaved")[0];

export function enterBox(box: HTMLInputElement | undefined): void {
  box?.focus();
  box?.select();
}

export function enterFirstBox(): void {
  if (boxes().length === 0) throw new Error(`Nothing was saved for ${studentName()}: no check is marked by hand.`);
  enterBox(boxes()[0]);
}

/** A refused number stays in its box, and is tried again before anything else can be done. */
export async function saveBox(): Promise<void> {
  const box = unsavedBox();
  if (!box) return;
  try {
    await save({ kind: "check", id: box.dataset.check, points: box.value });
  } catch (error) {
    enterBox(box);
    throw error;
  }
}

export async function toNextBox(box: HTMLInputElement): Promise<void> {
  await saveBox();
  box.blur();
  enterBox(boxes()[boxes().indexOf(box) + 1]);
}

export function dropTyping(box: HTMLInputElement): void {
  box.value = box.defaultValue;
  box.classList.remove("unsaved");
  box.blur();
}
