// JavaScript's own traps, as they look in the source. Right code can look so too: a trap only names the line and the
// reason for something that has been measured.
import type { Node } from "@babel/types";
import type { Location } from "../run/mistake.ts";
import { lineOf, parseSource, visit } from "../source/syntax.ts";
import { filesNeededBy, type SourceFile, type Work } from "../source/work.ts";

interface Place {
  /** The nodes around it, innermost first, up to and with its function and then that function's parent. */
  around: Node[];
  generators: Set<string>;
}

const nameOf = (node: Node | null | undefined): string | undefined =>
  node?.type === "MemberExpression" ? nameOf(node.property) : node?.type === "Identifier" ? node.name : undefined;
const calleeOf = (node: Node | null | undefined): string | undefined =>
  node?.type === "CallExpression" ? nameOf(node.callee) : undefined;
const isFunction = (node: Node | undefined): boolean => node !== undefined && "params" in node;
const isGenerator = (node: Node | null | undefined): boolean => Boolean(node && "generator" in node && node.generator);
const callsGenerator = (node: Node | null | undefined, { generators }: Place): boolean =>
  generators.has(calleeOf(node) ?? "");
const isInLoop = ({ around }: Place): boolean => around.slice(0, -1).some(({ type }) => /^(For|While)/.test(type));

const TRAPS = {
  "shared-fill": (node) =>
    node.type === "CallExpression" &&
    calleeOf(node) === "fill" &&
    /^(Array|New|Call|Object)Expression$/.test(node.arguments[0]?.type),
  "for-in": (node) => node.type === "ForInStatement",
  "return-in-for-each": (node, { around }) =>
    node.type === "ReturnStatement" && Boolean(node.argument) && calleeOf(around.at(-1)) === "forEach",
  "pruning-in-for-each": (node, { around }) =>
    node.type === "ReturnStatement" &&
    calleeOf(around.at(-1)) === "forEach" &&
    !isOverNeighbours(around[around.length - 2]),
  "exit-from-loop": (node, place) =>
    (node.type === "ReturnStatement" || node.type === "BreakStatement") &&
    isInLoop(place) &&
    place.around.filter(({ type }) => /^For(Of)?Statement|^While/.test(type)).some(isOverNeighbours),
  "exit-if-short": (node) =>
    node.type === "IfStatement" &&
    node.test.type === "BinaryExpression" &&
    node.test.operator.startsWith("<") &&
    nameOf(node.test.left) === "length" &&
    /^(Return|Continue)/.test((Object(node.consequent).body?.[0] ?? node.consequent).type),
  "dropped-generator": (node, place) =>
    (node.type === "ExpressionStatement" && callsGenerator(node.expression, place)) ||
    (calleeOf(node) === "forEach" && node.type === "CallExpression" && isGenerator(node.arguments[0])) ||
    (node.type === "ArrowFunctionExpression" &&
      callsGenerator(node.body, place) &&
      calleeOf(place.around[0]) === "forEach"),
  "return-in-generator": (node, { around }) =>
    node.type === "ReturnStatement" && Boolean(node.argument) && isGenerator(around.find(isFunction)),
  "yielded-generator": (node, place) =>
    node.type === "YieldExpression" && !node.delegate && callsGenerator(node.argument, place),
  "spread-generator": (node, place) =>
    node.type === "SpreadElement" && callsGenerator(node.argument, place) && isGenerator(place.around.find(isFunction)),
  "whole-trie-in-add": (node, { around }) =>
    /^(size|toList|toArray|toString|iterator)$/.test(calleeOf(node) ?? "") &&
    nameOf(Object(around.find(isFunction)).key) === "add",
} satisfies Record<string, (node: Node, place: Place) => boolean>;

export type Trap = keyof typeof TRAPS;

/**
 * A return is right in a loop over a square's letters, which calls getChild. In a loop over neighbours, which recurses,
 * it is not.
 */
function isOverNeighbours(loop: Node): boolean {
  const calls = new Set<string | undefined>();
  visit(loop, { enter: (node) => calls.add(calleeOf(node)) });
  return (
    [...calls].some((name) => name && !/^(getChild|charCodeAt|charAt)$/.test(name)) &&
    !(calls.has("getChild") && calls.size <= 3)
  );
}

/** Each place with that trap, in the file and what it imports. */
export function trapsIn(work: Work, file: string, trap: Trap): Location[] {
  const needed = filesNeededBy(work, file);
  const sources = work.sources.filter(({ path, error }) => needed.includes(path) && !error && !/\.json$/i.test(path));
  return sources.flatMap(({ path, text }) => {
    const program = parseSource(text);
    const generators = new Set<string>();
    visit(program, {
      enter(node, parent): void {
        const named = [node, parent].flatMap(
          (it) => (it && "id" in it && it.id) || (it && "key" in it && it.key) || [],
        );
        if (isGenerator(node)) generators.add(nameOf(named[0]) ?? "?");
      },
    });
    const found: Location[] = [];
    const stack: Node[] = [];
    visit(program, {
      enter(node): void {
        const depth = stack.findIndex(isFunction);
        const around = depth === -1 ? stack : stack.slice(0, depth + 2);
        if (TRAPS[trap](node, { around, generators })) found.push({ file: path, line: lineOf(node) });
        stack.unshift(node);
      },
      leave: () => stack.shift(),
    });
    return found;
  });
}

/** The line, if the source has the trap in just one place. */
export function soleTrap(work: Work, file: string, trap: Trap): Location | undefined {
  const places = trapsIn(work, file, trap);
  return new Set(places.map(({ file, line }) => `${file}:${line}`)).size === 1 ? places[0] : undefined;
}

/** Mistakes with generators. They are looked for only once words are seen to go missing. */
export const GENERATOR_TRAPS: [Trap, string][] = [
  ["yielded-generator", "yield hands over a generator itself, not its words: it needs yield*."],
  ["dropped-generator", "A generator is called, but what it finds is never passed on: the call needs yield*."],
  [
    "return-in-generator",
    "A generator's return yields nothing: use yield for a word, and yield* for another generator.",
  ],
];

export function printingLinesIn({ path, text }: SourceFile): Location[] {
  return text
    .split("\n")
    .flatMap((it, index) => (/^[^/]*console\.log/.test(it) ? { file: path, line: index + 1 } : []));
}
