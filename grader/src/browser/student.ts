// The student on screen: saving their marks, and turning to another. The server draws every page.
import morphdom from "morphdom";
import { find } from "./find.ts";
import { choose, chosenPlace, rowAt } from "./lines.ts";
import { listAddress } from "./list.ts";
import { showOutputs } from "./outputs.ts";
import { hasWaitingInput } from "./queue.ts";

const CONFLICT = 409;

let shownAt = 0;
let stopLeaving: (() => void) | undefined;

export const studentName = (): string => find("h1").textContent ?? "";
/** `page` is one of the server's addresses that are about one student. */
export const studentAddress = (page = "student"): string => find("main").dataset.address?.replace(/^\w+/, page) ?? "";

/** Whether the student who is on screen now was already there at that time. */
export const wasShownAt = (time: number): boolean => time >= shownAt;

export async function save(change: object): Promise<void> {
  const body = JSON.stringify({ version: find("main").dataset.version, change });
  const lead = `Not saved for ${studentName()}. `;
  const { response, text } = await ask(studentAddress(), lead, { method: "POST", body });
  if (response.status === CONFLICT) redraw((await ask(studentAddress(), lead)).text, { keepsTyping: true });
  if (!response.ok) throw new Error(lead + text);
  redraw(text, { keepsTyping: false });
  void showOutputs();
}

export async function turnTo(address: string): Promise<void> {
  if (address.startsWith("all")) return leaveFor(address === "all" ? listAddress() : address);
  const { response, text } = await ask(address, "The page did not turn. ");
  if (!response.ok) throw new Error(`The page did not turn. ${text}`);
  if (!new URL(response.url).pathname.endsWith("/student")) return leaveFor(listAddress(), "That was the last one. ");
  const fresh = new DOMParser().parseFromString(text, "text/html");
  find("main").replaceWith(find("main", fresh));
  document.title = fresh.title;
  history.pushState(null, "", response.url);
  shownAt = performance.now();
}

/**
 * Goes to the list of all students. Keys that were typed ahead would be lost there, so any such key cancels the move
 * and is refused.
 */
function leaveFor(address: string, lead = ""): Promise<never> {
  return new Promise((_, reject) => {
    stopLeaving = () => {
      stopLeaving = undefined;
      stop();
      reject(new Error(`${lead}The list of all comes next, so there is no student for these keys.`));
    };
    if (hasWaitingInput()) stopLeaving();
    else location.assign(address);
  });
}

export const isLeaving = (): boolean => stopLeaving !== undefined;
export const stayOnPage = (): void => stopLeaving?.();

export async function ask(
  address: string,
  lead: string,
  options?: RequestInit,
): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(address, options);
    return { response, text: await response.text() };
  } catch {
    throw new Error(`${lead}"grade review" does not answer. Start it again, and open the address that it prints.`);
  }
}

/** Changes only what differs, so the focus, the scrolling and a click that has begun all survive. */
function redraw(html: string, { keepsTyping }: { keepsTyping: boolean }): void {
  const fresh = find("main", new DOMParser().parseFromString(html, "text/html"));
  if (!fresh) return;
  const place = chosenPlace();
  morphdom(find("main"), fresh, {
    onBeforeElUpdated(shown, next) {
      if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
      if (keepsTyping && shown instanceof HTMLInputElement && shown.matches(".unsaved")) {
        Object.assign(next, { value: shown.value, className: shown.className });
      }
      return true;
    },
  });
  choose(place && rowAt(place), { scrolls: false });
}
