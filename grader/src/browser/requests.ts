// Talks to the server, one request at a time, and shows what comes back. The server draws every page.
import { find, findAll } from "./find.ts";
import { chooseAgain, chosenPlace } from "./lines.ts";

const POLL_MILLISECONDS = 700;
const LONGEST_CLICK_MILLISECONDS = 1000;

let queue: Promise<unknown> = Promise.resolve();
let failures = 0;
let poll: number | undefined;
/** A page that is drawn again in the middle of a click loses that click. */
let released: Promise<unknown> = Promise.resolve();

addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_CLICK_MILLISECONDS);
  });
});

const shownAddress = (): string => find("main").dataset.address ?? "";

/**
 * Keys may be quicker than the server. A step that waited is dropped if the student has changed meanwhile, so that
 * nobody is marked unseen, or if a save has failed, so that the page does not turn away from it.
 */
function inTurn(step: () => Promise<void>): Promise<string | undefined> {
  const [address, failuresBefore] = [shownAddress(), failures];
  const outcome = queue.then(async () => {
    try {
      if (failures !== failuresBefore || address !== shownAddress()) return "Not saved. Try again.";
      await step();
      return say(undefined);
    } catch (error) {
      failures++;
      return say((error as Error).message);
    }
  });
  queue = outcome;
  return outcome;
}

function say(failure: string | undefined): string | undefined {
  Object.assign(find("#alert"), { hidden: !failure, textContent: failure ?? "" });
  return failure;
}

export function turnTo(address: string): Promise<string | undefined> {
  return inTurn(() => load(address));
}

/** Gives the reason, if it was not saved. */
export function save(change: object, thenTo?: string): Promise<string | undefined> {
  return inTurn(async () => {
    const body = JSON.stringify({ version: find("main").dataset.version, change });
    const response = await ask(shownAddress(), "Not saved. ", { method: "POST", body });
    const text = await response.text();
    if (response.status === 409) await load(shownAddress());
    if (!response.ok) throw new Error(`Not saved. ${text}`);
    await released;
    draw(text);
    watchOutputs();
    if (thenTo) await load(thenTo);
  });
}

function ask(address: string, lead: string, options?: RequestInit): Promise<Response> {
  return fetch(address, options).catch(() => {
    throw new Error(`${lead}"grade review" does not answer. Start it again, and open the address that it prints.`);
  });
}

async function load(address: string): Promise<void> {
  const response = await ask(address, "");
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  if (!new URL(response.url).pathname.endsWith("/student")) return location.assign(response.url);
  if (draw(text)) history.pushState(null, "", response.url);
}

/** True if it is another student. The same one keeps the chosen line, the scrolling, and points that are being typed. */
function draw(html: string): boolean {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const before = shownAddress();
  const place = chosenPlace();
  const scrolled = findAll("#code, aside").map(({ scrollTop }) => scrollTop);
  const typing = findAll<HTMLInputElement>("main input:focus")[0];
  // A box that is taken away would otherwise report its half-typed number as a change.
  const check = typing?.dataset.check;
  typing?.removeAttribute("data-check");
  find("main").replaceWith(find("main", fresh));
  document.title = fresh.title;
  if (shownAddress() !== before) return true;
  if (place) chooseAgain(place);
  for (const [index, pane] of findAll("#code, aside").entries()) pane.scrollTop = scrolled[index];
  const box = findAll<HTMLInputElement>("[data-check]").find(({ dataset }) => dataset.check === check);
  box?.focus();
  if (box && typing.value !== typing.defaultValue) box.value = typing.value;
  else box?.select();
  return false;
}

export async function watchOutputs(): Promise<void> {
  const state = await fetch("outputs")
    .then((response) => response.json())
    .catch(() => ({ failure: '"grade review" does not answer.' }));
  const status = find("#outputs");
  const progress = state.isWriting ? "Marks saved. Writing the gradebook…" : "Marks saved. Gradebook up to date.";
  status.textContent = state.failure ? `The gradebook or feedback may be behind. ${state.failure}` : progress;
  status.classList.toggle("behind", state.failure !== undefined);
  clearTimeout(poll);
  if (state.isWriting || state.failure) poll = setTimeout(watchOutputs, POLL_MILLISECONDS);
}
