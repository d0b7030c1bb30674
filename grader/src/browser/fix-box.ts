// The marker edits a copy of one file. The checks are run on it first, and only what they proved can be accepted.
import { find } from "./find.ts";
import { type ChosenLine, chosenPlace } from "./lines.ts";
import { ask, save, studentAddress, studentName } from "./student.ts";

let place: ChosenLine;
/** The run of the checks on the text that is in the box. `provedAt` is when its success was shown. */
let trial: { provedAt?: number } | undefined;

const dialog = (): HTMLDialogElement => find("#fix-box");
const editor = (): HTMLTextAreaElement => find("textarea", dialog());
const edited = (): object => ({ file: place.file, sha256: place.sha256, text: editor().value });

export function watchFixBox(): void {
  editor().addEventListener("input", forgetTrial);
}

export async function openFixBox(): Promise<void> {
  const chosen = chosenPlace();
  if (!chosen?.file.startsWith("src/")) throw new Error("First choose the line of code that you want to fix.");
  const { response, text } = await ask(`source?sha256=${chosen.sha256}`, "");
  if (!response.ok) throw new Error(text);
  place = chosen;
  find("#fix-about").textContent = `Fix ${place.file} for ${studentName()}.`;
  editor().value = text;
  forgetTrial();
  dialog().showModal();
  selectLine(place.line);
}

function selectLine(line: number): void {
  const lines = editor().value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  editor().setSelectionRange(end - (lines[line - 1]?.trimStart().length ?? 0), end);
  editor().scrollTop = (editor().scrollHeight * line) / lines.length - editor().clientHeight / 2;
}

export async function tryOrAcceptFix(time: number): Promise<void> {
  // The checks may take a while, and the marker may go on editing or cancel, so nothing waits for them.
  if (!trial) return void tryFix();
  if (trial.provedAt === undefined || time < trial.provedAt)
    throw new Error("Not accepted: the checks had not yet shown what this fix wins back.");
  // After a conflict the fix may be worth something else, so it is run and shown again.
  await save({ kind: "fix", ...edited() }).finally(forgetTrial);
  dialog().close();
}

async function tryFix(): Promise<void> {
  const mine: typeof trial = {};
  trial = mine;
  show("Running the checks…", "faint");
  const { isProved, text } = await ask(studentAddress("trial"), "", { method: "POST", body: JSON.stringify(edited()) })
    .then(({ response, text }) => ({ isProved: response.ok, text }))
    .catch(({ message }) => ({ isProved: false, text: message }));
  if (trial !== mine) return;
  trial = isProved ? { provedAt: performance.now() } : undefined;
  show(text, isProved ? "notice repair" : "warning");
}

function forgetTrial(): void {
  trial = undefined;
  show("", "");
}

function show(text: string, className: string): void {
  Object.assign(find("#trial"), { textContent: text, className });
  find("#fix-step").textContent = trial?.provedAt === undefined ? "Run the checks" : "Accept";
}
