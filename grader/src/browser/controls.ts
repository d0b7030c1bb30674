// What a button, a link or a line does, whether it is clicked or its key is pressed.
import { openCommentBox, saveComment, withdrawComment } from "./comment-box.ts";
import { find, findAll } from "./find.ts";
import { openFixBox, tryOrAcceptFix } from "./fix-box.ts";
import { choose, chosenPlace, placeOf, rowAt } from "./lines.ts";
import { enterBox } from "./points-boxes.ts";
import { save, studentName, turnTo, wasShownAt } from "./student.ts";

export type PageAction = () => void | Promise<void>;

export const CONTROLS = "#code .row, [data-check], [data-change], [data-draft], [data-command], main a[href]";

const COMMANDS: Record<string, (time: number) => void | Promise<void>> = {
  done,
  "save-comment": saveComment,
  cancel: () => openBox()?.close(),
  "open-fix": openFixBox,
  "try-or-accept-fix": tryOrAcceptFix,
  "withdraw-comment": withdrawComment,
};

/** The box for a comment or for a fix, if one is open. */
export const openBox = (): HTMLDialogElement | undefined => findAll<HTMLDialogElement>("dialog.box[open]")[0];

/** It reads the control now, as the page may be drawn again before the action runs. `time` is that of the input. */
export function actionOf(control: HTMLElement, time: number): PageAction {
  const { change, draft, command, check } = control.dataset;
  const href = control.getAttribute("href");
  if (command) return () => COMMANDS[command](time);
  if (change) return () => save({ ...JSON.parse(change), place: chosenPlace() });
  if (draft) return () => openCommentBox(JSON.parse(draft));
  if (check) return () => enterBox(control as HTMLInputElement);
  if (href) return () => (href.startsWith("#") ? reveal(document.getElementById(href.slice(1))) : turnTo(href));
  const place = placeOf(control);
  return () => choose(rowAt(place)?.matches(".chosen") ? undefined : rowAt(place));
}

async function done(time: number): Promise<void> {
  if (!wasShownAt(time)) throw new Error(`Not marked as read: you pressed Done before ${studentName()} was on screen.`);
  await save({ kind: "done" });
  await turnTo(find('[data-key="n"]').getAttribute("href") ?? "");
}

function reveal(element: HTMLElement | null): void {
  const fold = element?.closest("details");
  if (fold) fold.open = true;
  if (element?.closest("#code")) choose(element.closest(".row") ?? undefined);
  element?.scrollIntoView();
}
