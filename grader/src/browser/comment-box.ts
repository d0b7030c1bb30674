import { find } from "./find.ts";
import { type ChosenLine, chosenPlace } from "./lines.ts";
import { save, studentName } from "./student.ts";

interface CommentDraft {
  kind: "comment" | "edit-reusable";
  /** A new comment has none yet. */
  id?: string;
  text?: string;
  points?: string;
  isReusable?: boolean;
  place?: ChosenLine;
}

let draft: CommentDraft;

const dialog = (): HTMLDialogElement => find("#comment-box");
const field = (name: string): HTMLInputElement => find(`[name=${name}]`, dialog());

export function openCommentBox(start: CommentDraft): void {
  const isNew = start.id === undefined;
  draft = isNew ? { ...start, id: crypto.randomUUID(), place: chosenPlace() } : start;
  const where = draft.place ? `${draft.place.file}:${draft.place.line}` : "the whole work";
  const isForAll = draft.kind === "edit-reusable";
  find("#about").textContent = isForAll ? "Change it for everyone who has it" : `For ${studentName()}, on ${where}`;
  find("#reusable").hidden = !isNew;
  find("#withdraw").hidden = !isForAll;
  field("text").value = draft.text ?? "";
  field("points").value = draft.points ?? "";
  field("isReusable").checked = draft.isReusable ?? false;
  dialog().showModal();
}

export async function saveComment(): Promise<void> {
  // After a conflict the page shows the other person's version, which a second try may then replace.
  const was = document.getElementById(`reusable-${draft.id}`)?.dataset.was ?? "";
  const [text, points] = [field("text").value, field("points").value];
  await save({ ...draft, text, points, isReusable: field("isReusable").checked, was });
  dialog().close();
}

export async function withdrawComment(): Promise<void> {
  await save({ kind: "withdraw", id: draft.id });
  dialog().close();
}
