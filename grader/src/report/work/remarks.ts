// What can be seen from the syntax alone. It costs no points: a person judges it.
import type { Node } from "@babel/types";
import { lineOf, parseSource, type Visitor, visit } from "#core";

export interface Remark {
  file: string;
  line: number;
  text: string;
}

export interface Source {
  path: string;
  text: string;
}

const MAX_FUNCTION_LINES = 60;
const MAX_LINES_NAMED = 8;
/** The handout asks for a name for this number, and for no other. */
const ALPHABET_SIZE = 26;
const PRINTS_NOTHING = /\/(trie|solver|backtracking)\.ts$/;
const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|Class(Private)?Method)$/;

/** Each habit is remarked on once in a file, at its first line, as a marker would comment on it once. */
export function remarksOn(sources: Source[]): Remark[] {
  return sources.flatMap(({ path: file, text: code }) => {
    const linesOf = new Map<string, Set<number>>();
    const named = new Set<Node>();
    visitIfValid(code, {
      enter(node) {
        const [, value] = declarationIn(node);
        if (value) named.add(unwrapped(value));
        const text = named.has(node) && node.type === "NumericLiteral" ? undefined : remarkOnNode(node, file);
        if (text) linesOf.set(text, (linesOf.get(text) ?? new Set<number>()).add(lineOf(node)));
      },
    });
    return [...linesOf].map(([text, [line, ...others]]) => ({ file, line, text: text + alsoOn(others) }));
  });
}

function alsoOn(lines: number[]): string {
  if (lines.length === 0) return "";
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : "";
  return ` Also on line${lines.length > 1 ? "s" : ""} ${lines.slice(0, MAX_LINES_NAMED).join(", ")}${more}.`;
}

/** Where a function or a method starts. Its name may have its class in front, as `Trie.add` does. */
export function lineOfMethod(code: string, method: string): number | undefined {
  const name = method.split(".").at(-1) ?? "";
  const lines: number[] = [];
  visitIfValid(code, {
    enter(node) {
      const [key, value] = declarationIn(node);
      const own = node.type === "ClassMethod" ? node.key : node.type === "FunctionDeclaration" && node.id;
      const found = own || (value && FUNCTION.test(value.type) && key);
      if (found && isNamed(found, name)) lines.push(lineOf(node));
    },
  });
  // Two classes may each have such a method, and a guess would point at the wrong one.
  return lines.length === 1 ? lines[0] : undefined;
}

/** Code that does not parse, or is nested too deeply to walk, is passed over. The hand-in check has said why. */
function visitIfValid(code: string, visitor: Visitor): void {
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
  if (node.type === "NumericLiteral" && node.value === ALPHABET_SIZE) return "A bare 26, not a named constant.";
  if (node.type === "TSAnyKeyword") return "The type any turns type checking off here.";
  if (node.type === "VariableDeclaration" && node.kind === "var" && !node.declare) return "var, not let or const.";
  if (node.type === "MemberExpression" && isNamed(node.object, "console") && PRINTS_NOTHING.test(file))
    return "Printing, perhaps left from debugging.";
  const length = (node.loc?.end.line ?? 0) - lineOf(node) + 1;
  return length > MAX_FUNCTION_LINES && FUNCTION.test(node.type) ? `A function of ${length} lines.` : undefined;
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
