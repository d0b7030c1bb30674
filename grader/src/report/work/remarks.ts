// What can be seen from the syntax alone. It costs no points: a person judges it.
import type { Node } from "@babel/types";
import { lineOf, parseSource, type Visitor, visit } from "#core";

export interface Remark {
  file: string;
  line: number;
  text: string;
}

const MAX_FUNCTION_LINES = 60;
/** 0, 1 and 2 explain themselves. */
const LEAST_NUMBER_TO_NAME = 3;
const PRINTS_NOTHING = /\/(trie|solver|backtracking)\.ts$/;

export function remarksOn(sources: { path: string; text: string }[]): Remark[] {
  const remarks: Remark[] = [];
  const numbers = new Map<number, { name?: string; bare: Omit<Remark, "text">[] }>();
  for (const { path: file, text: code } of sources) {
    const names = new Map<Node, string>();
    visitIfSound(code, {
      enter(node) {
        const place = { file, line: lineOf(node) };
        const text = remarkOnNode(node, file);
        if (text) remarks.push({ ...place, text });
        const [name, value] = declarationIn(node);
        if (name?.type === "Identifier" && value) names.set(unwrapped(value), name.name);
        if (name?.type === "PrivateName" && value) names.set(unwrapped(value), `#${name.id.name}`);
        if (node.type !== "NumericLiteral" || node.value < LEAST_NUMBER_TO_NAME) return;
        const uses = numbers.get(node.value) ?? { bare: [] };
        numbers.set(node.value, uses);
        if (names.has(node)) uses.name ??= names.get(node);
        else uses.bare.push(place);
      },
    });
  }
  for (const [value, { name, bare }] of numbers) {
    if (!name && bare.length < 2) continue;
    const times = bare.length === 2 ? "twice" : `${bare.length} times`;
    const text = name ? `A bare ${value}, though ${name} has that value.` : `A bare ${value}, used ${times}.`;
    for (const place of bare) remarks.push({ ...place, text });
  }
  return remarks;
}

/** Code that does not parse, or is nested too deeply to walk, is passed over. The hand-in check has said why. */
function visitIfSound(code: string, visitor: Visitor): void {
  try {
    visit(parseSource(code), visitor);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
  }
}

function remarkOnNode(node: Node, file: string): string | undefined {
  const isMember = node.type === "ClassMethod" || node.type === "ClassProperty";
  if (isMember && isNamed(node.key, "toList") && node.accessibility !== "private")
    return `toList is ${node.accessibility ?? "public"}, not private.`;
  if (node.type === "TSAnyKeyword") return "The type any turns type checking off here.";
  if (node.type === "VariableDeclaration" && node.kind === "var" && !node.declare) return "var, not let or const.";
  if (node.type === "MemberExpression" && isNamed(node.object, "console") && PRINTS_NOTHING.test(file))
    return "Printing, perhaps left from debugging.";
  const length = (node.loc?.end.line ?? 0) - lineOf(node) + 1;
  const isFunction = /^(Function(Declaration|Expression)|ArrowFunctionExpression|Class(Private)?Method)$/;
  return length > MAX_FUNCTION_LINES && isFunction.test(node.type) ? `A function of ${length} lines.` : undefined;
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

function declarationIn(node: Node): [name?: Node, value?: Node | null] {
  if (node.type === "VariableDeclarator") return [node.id, node.init];
  if (node.type === "TSEnumMember") return [node.id, node.initializer];
  const hasKey = node.type === "ClassProperty" || node.type === "ClassPrivateProperty";
  return hasKey || node.type === "ObjectProperty" ? [node.key, node.value] : [];
}

function unwrapped(node: Node): Node {
  if (node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression") return unwrapped(node.expression);
  return node.type === "UnaryExpression" ? unwrapped(node.argument) : node;
}
