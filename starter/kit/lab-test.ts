import { url as debuggerUrl } from "node:inspector";
import { runInNewContext } from "node:vm";
import { test } from "@jest/globals";
import { type Board, drawBoard } from "#support";

const LIMIT_MILLISECONDS = 1000;
const TOO_SLOW = "This ran for over a second. Look for an endless loop, or a search that never drops a path.";

const UNDEFINED_HINT = "Is an index outside its array? Test it before you use it: JavaScript just gives undefined.";

let boardInUse: Board | undefined;

// It would end jest without a word.
process.exit = (): never => {
  throw new Error("process.exit was called. Only boggle.ts and lookup.ts may do that.");
};

/** A board from its drawing. It is shown if the test fails. */
export function drawn(drawing: string): Board {
  boardInUse = drawing
    .trim()
    .toLowerCase()
    .replaceAll("qu", "q")
    .split("\n")
    .map((row) => row.replace(/\s/g, ""));
  return boardInUse;
}

/** Imports one of your files. If that fails, each test that needs the file says why, and the others still run. */
export async function load<Exports extends object>(file: string, importIt: () => Promise<Exports>): Promise<Exports> {
  const failing = (error: unknown): Exports =>
    new Proxy({} as Exports, {
      get(_, name): undefined {
        if (name !== "then") throw new Error(`${file} cannot be loaded. ${explain(error)}`);
      },
    });
  return importIt().catch(failing);
}

/** A test that stops an endless loop, which jest's own time limit cannot. Under a debugger there is no limit. */
export function labTest(title: string, hint: string, body: () => void): void {
  const timeout = debuggerUrl() ? undefined : LIMIT_MILLISECONDS;
  hintedTest(title, hint, () => runInNewContext("body()", { body }, { timeout }));
}

export function hintedTest(title: string, hint: string, body: () => void): void {
  test(title, () => {
    boardInUse = undefined;
    try {
      body();
    } catch (error) {
      const message = explain(error);
      if (message.startsWith("not implemented")) throw new Error(message.replace(/\n.*?(src\/[\w/.-]+).*/s, " in $1"));
      const advice = /properties of undefined/.test(message) ? UNDEFINED_HINT : hint;
      throw new Error([message, ...(boardInUse ? [drawBoard(boardInUse)] : []), `Hint: ${advice}`].join("\n\n"));
    }
  });
}

function explain(error: unknown): string {
  const { code, message = String(error), stack = "" } = Object(error) as NodeJS.ErrnoException;
  if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return TOO_SLOW;
  const lab = process.cwd().replaceAll("\\", "/");
  const frames = stack
    .slice(stack.search(/\n\s+at /))
    .replaceAll("\\", "/")
    .split(`${lab}/`)
    .slice(1);
  const place = frames.map((frame) => /^(src\/[^:]+|tests\/part\d[^:]+):\d+/.exec(frame)?.[0]).find(Boolean);
  return place ? `${message}\n(${place})` : message;
}
