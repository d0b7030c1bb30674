import type { Function as AnyFunction, Identifier, Loop, Node, Program } from "@babel/types";
import { type Insertion, withInsertions } from "./insertions.ts";
import { endOf, lineOf, startOf, visit } from "./syntax.ts";

/** The name by which counted code reaches its `Counter`. The student's own names never start with it. */
export const COUNTER = "__lab";

const LOOPS = ["WhileStatement", "DoWhileStatement", "ForStatement", "ForOfStatement", "ForInStatement"];

/** Makes each call of a function, and each round of a loop, take a step. No line moves. */
export function withCountedSteps(path: string, text: string, program: Program): string {
  const insertions: Insertion[] = [];
  const insert = (at: number, code: string): number => insertions.push({ at, code });
  const siteOf = (node: Node): string => JSON.stringify(`${path}:${lineOf(node)}`);
  const rounds = `${COUNTER}Rounds`;

  const enter = (node: Node, parent: Node | null): void => {
    if (needsTally(node, parent)) insert(startOf(node), `{let ${rounds}=0;`);
    if (isLoop(node)) {
      const isDue = `--${COUNTER}.left<0|++${rounds}>${COUNTER}.rounds`;
      insert(startOf(node.body), `{if(${isDue})${COUNTER}.round(${siteOf(node)},${rounds});`);
    } else if (isFunction(node)) {
      const step = `--${COUNTER}.left<0&&${COUNTER}.call(${siteOf(node)})`;
      if (node.body.type === "BlockStatement") insert(startOf(node.body) + 1, `${step};`);
      else insert(startOf(node.body), `(${step},`);
    } else if ((node.type === "ClassDeclaration" || node.type === "ClassExpression") && node.id) {
      // The bundler renames a class that mentions itself.
      const keepName = `static{globalThis.Object.defineProperty(this,"name",{value:"${node.id.name}"})}`;
      if (!Object(node).declare) insert(startOf(node.body) + 1, keepName);
    } else if (node.type === "Identifier") hideCounterFrom(node, parent);
  };
  const hideCounterFrom = (node: Identifier, parent: Node | null): void => {
    // In `{ __lab }` the one name is visited twice, as the key and as the value.
    const isRenamed = insertions.at(-1)?.at === startOf(node) && insertions.at(-1)?.code === "$";
    if (node.name.startsWith(COUNTER) && !isRenamed) insert(startOf(node), "$");
    // Called directly, eval would see the counter.
    if (node.name === "eval" && parent?.type !== "MemberExpression" && Object(parent).key !== node)
      insert(startOf(node), "globalThis.");
  };
  const leave = (node: Node, parent: Node | null): void => {
    if (isLoop(node)) insert(endOf(node.body), "}");
    if (needsTally(node, parent)) insert(endOf(node), "}");
    if (isFunction(node) && node.body.type !== "BlockStatement") insert(endOf(node.body), ")");
  };
  visit(program, { enter, leave });

  return withInsertions(text, insertions);
}

function isLoop(node: Node): node is Loop {
  return LOOPS.includes(node.type);
}

function isFunction(node: Node): node is AnyFunction {
  return "params" in node && "body" in node && Boolean(node.body);
}

/** A loop's tally of rounds is declared outside its labels, which must stay next to it. */
function needsTally(node: Node, parent: Node | null): boolean {
  const isLabelledLoop = (it: Node): boolean => (it.type === "LabeledStatement" ? isLabelledLoop(it.body) : isLoop(it));
  return parent?.type !== "LabeledStatement" && isLabelledLoop(node);
}
