import { find, findAll } from "./find.ts";
import { chosenPlace, type Place } from "./lines.ts";
import { save } from "./requests.ts";

interface Draft {
  kind: string;
  id?: string;
  text?: string;
  points?: number;
  isReusable?: boolean;
  place?: Place;
}

const dialog = find<HTMLDialogElement>("dialog");
const form = find<HTMLFormElement>("form", dialog);
const [text, points, isReusable] = findAll<HTMLInputElement>("[name]", form);
const warning = find(".warning", form);
let draft: Draft;
let isSaving = false;

export const isWriting = (): boolean => dialog.open;

export function openCommentBox(start: Draft): void {
  const isNew = start.kind === "comment";
  const place = isNew ? chosenPlace() : undefined;
  draft = { ...start, place };
  const about = place ? `On ${place.file}:${place.line}` : isNew ? "On the whole work" : "Change the comment";
  find("#about").textContent = start.kind === "edit-reusable" ? "Change it for everyone who has it" : about;
  find("#reusable").hidden = !isNew;
  text.value = start.text ?? "";
  points.value = String(start.points || "");
  isReusable.checked = start.isReusable ?? false;
  warning.hidden = true;
  dialog.showModal();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  const version = find("main").dataset.version;
  const failure = await save({ ...draft, text: text.value, points: points.value, isReusable: isReusable.checked });
  isSaving = false;
  Object.assign(warning, { hidden: !failure, textContent: failure ?? "" });
  if (!failure) return dialog.close();
  // The comment that was being changed may have moved or gone, so a second try adds these words as a new one.
  if (draft.kind === "edit" && version !== find("main").dataset.version) draft = { kind: "comment" };
  // The page now shows the other person's change, so a second try may replace it.
  const drafts = findAll("[data-draft]").map(({ dataset }): Draft => JSON.parse(dataset.draft ?? ""));
  if (draft.id) draft = drafts.find(({ id }) => id === draft.id) ?? draft;
});
form.addEventListener("reset", () => dialog.close());
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
