// The forms of a failure's message that the reporter knows. Under any other reporter they read as plain text.

export const NOT_STARTED = "Not started: ";
export const WAITING = "This cannot be judged until another bug is fixed:\n";

const MAX_LINES = 40;
const MAX_WIDTH = 300;

/** What code printed, set off from our own words. Of a flood, the middle is left out. */
export function printedLines(text = ""): string | undefined {
  if (text.trim() === "") return undefined;
  const lines = text.trimEnd().split(/\r?\n/);
  const kept =
    lines.length > MAX_LINES
      ? [...lines.slice(0, MAX_LINES / 2), `… ${lines.length - MAX_LINES} more lines …`, ...lines.slice(-MAX_LINES / 2)]
      : lines;
  return kept.map((line) => `│ ${line.length > MAX_WIDTH ? `${line.slice(0, MAX_WIDTH)}…` : line}`).join("\n");
}
