import { createContext, runInContext } from "node:vm";
import { type ParserOptions, parse } from "@babel/parser";
import type { Node, Program } from "@babel/types";
import { walk } from "estree-walker";

const PARSER_OPTIONS: ParserOptions = {
  sourceType: "module",
  errorRecovery: true,
  attachComment: false,
  plugins: ["typescript", "decorators", "decoratorAutoAccessors"],
};

const PARSE_SECONDS = 10;
const stoppable = createContext();

/** Throws a `SyntaxError` with a `loc` for bad code, and a `RangeError` for code that is nested too deeply. */
export function parseSource(text: string): Program {
  stoppable.parse = (): Program => parse(text, PARSER_OPTIONS).program;
  const before = process.cpuUsage();
  for (let attempt = 1; ; attempt++) {
    try {
      // Deep nesting can make a parser backtrack for ever, and only `vm` can stop it.
      return runInContext("parse()", stoppable, { timeout: (PARSE_SECONDS * 1000) / 2 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
    // That clock also runs while the machine sleeps or is busy elsewhere, so only work that was done counts.
    if (attempt > 1 && process.cpuUsage(before).user > PARSE_SECONDS * 0.9e6) throw new RangeError("Too deep.");
  }
}

export interface Visitor {
  enter?(node: Node, parent: Node | null): void;
  leave?(node: Node, parent: Node | null): void;
}

/** The walker goes through any tree of nodes, though its types know only ESTree's. */
export const visit = walk as unknown as (root: Node, visitor: Visitor) => void;

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;
