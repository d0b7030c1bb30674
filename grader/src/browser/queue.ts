// Keys and clicks are handled in order, each after the server has answered the one before. So Enter and then `1` gives
// comment 1 to the next student, however slow the server is. If an input is refused, those behind it are dropped and
// listed.
import { isRefusing, listUnused, showRefusal } from "./refusal.ts";

export interface Input {
  /** How a refusal lists it, if it is not used: the text that was typed, or the name of a key or button. */
  label?: { text: string; isName: boolean };
  /** Throws to refuse. */
  handle(): void | Promise<void>;
}

const waiting: Input[] = [];
let isRunning = false;

export const isBusy = (): boolean => isRunning;
export const hasWaitingInput = (): boolean => waiting.some(({ label }) => label);

export function enqueue(input: Input): void {
  if (isRefusing()) listUnused(input.label);
  else {
    waiting.push(input);
    if (!isRunning) void run();
  }
}

async function run(): Promise<void> {
  isRunning = true;
  document.body.ariaBusy = "true";
  try {
    for (let input = waiting.shift(); input; input = waiting.shift()) await input.handle();
  } catch (error) {
    showRefusal((error as Error).message);
    for (const { label } of waiting.splice(0)) listUnused(label);
  }
  isRunning = false;
  document.body.ariaBusy = null;
}
