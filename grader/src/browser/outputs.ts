// The foot of the page says whether the gradebook follows the folder. Others change it too, so the page keeps asking.
import { find } from "./find.ts";

const POLL_MILLISECONDS = 1000;

let poll: number | undefined;
let asked = 0;

export async function showOutputs(): Promise<void> {
  clearTimeout(poll);
  const mine = ++asked;
  const state = await fetch("outputs")
    .then((response) => response.json())
    .catch(() => ({ failure: '"grade review" does not answer.' }));
  if (mine !== asked) return;
  const status = find("#outputs");
  const progress = state.isWriting ? "Writing the gradebook…" : "Gradebook up to date.";
  const text = state.failure ? `The gradebook or feedback may be behind. ${state.failure}` : progress;
  // A screen reader would read the same words out again.
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("behind", state.failure !== undefined);
  poll = setTimeout(showOutputs, POLL_MILLISECONDS);
}
