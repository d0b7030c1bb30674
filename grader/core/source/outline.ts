import type { Node, Program } from "@babel/types";
import { withCountedSteps } from "./count-steps.ts";
import { Refusal } from "./refusal.ts";
import { stubNamedIn } from "./stubs.ts";
import { endOf, lineOf, parseSource, startOf, visit } from "./syntax.ts";

/** A place where a file names another one. `start` and `end` enclose the name with its quotes. */
export interface Mention {
  specifier: string;
  line: number;
  start: number;
  end: number;
}

export interface Outline {
  mentions: Mention[];
  stubs: { name: string; line: number }[];
  /** The source with its steps counted, line for line. */
  counted: string;
  /** Why it cannot be compiled, as far as the parser can tell. */
  error?: { message: string; line: number };
}

const MAX_IMPORTS = 200;

/** What can be known of a file without running it. */
export function outline(path: string, text: string): Outline {
  const bare: Outline = { mentions: [], stubs: [], counted: text };
  if (/\.json$/i.test(path)) return bare;
  try {
    const program = parseSource(text);
    return { ...survey(path, program), counted: withCountedSteps(path, text, program) };
  } catch (error) {
    const { name, message, loc } = error as SyntaxError & { loc?: { line: number } };
    if (name === "RangeError") throw new Refusal(`${path} is nested too deeply to be read.`);
    if (!loc) throw error;
    return { ...bare, error: { message: message.replace(/\.? \(\d+:\d+\)$/, ""), line: loc.line } };
  }
}

function survey(path: string, program: Program): Omit<Outline, "counted"> {
  const found: Omit<Outline, "counted"> = { mentions: [], stubs: [] };
  const enter = (node: Node): void => {
    const line = lineOf(node);
    const name = nameImportedBy(node);
    const specifier = textOf(name);
    if (name && specifier !== undefined)
      found.mentions.push({ specifier, line, start: startOf(name), end: endOf(name) });
    const thrown = node.type === "ThrowStatement" && "arguments" in node.argument ? node.argument.arguments[0] : null;
    const stub = stubNamedIn(textOf(thrown) ?? "");
    if (stub) found.stubs.push({ name: stub, line });
    // The type checker accepts it, but only a compiler that sees the whole program can put in its values.
    if (node.type === "TSEnumDeclaration" && node.const && (node.declare || path.endsWith(".d.ts"))) {
      found.error ??= {
        message: `A declared const enum has no values when it runs: write "enum ${node.id.name}" in a .ts file`,
        line,
      };
    }
  };
  visit(program, { enter });
  if (found.mentions.length > MAX_IMPORTS) throw new Refusal(`${path} has more than ${MAX_IMPORTS} imports.`);
  found.mentions.sort((a, b) => a.start - b.start);
  return found;
}

/** Imports that only bring in types count too. */
function nameImportedBy(node: Node): Node | null | undefined {
  switch (node.type) {
    case "ImportDeclaration":
    case "ImportExpression":
    case "ExportNamedDeclaration":
    case "ExportAllDeclaration":
    case "TSImportType":
      return node.source;
    case "TSExternalModuleReference":
      return node.expression;
    case "TSModuleDeclaration":
      return textOf(node.id)?.startsWith(".") ? node.id : undefined;
    case "CallExpression":
      return node.callee.type === "Identifier" && node.callee.name === "require" ? node.arguments[0] : undefined;
    default:
      return undefined;
  }
}

function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  const isPlainTemplate = node?.type === "TemplateLiteral" && node.quasis.length === 1;
  return isPlainTemplate ? (node.quasis[0].value.cooked ?? undefined) : undefined;
}
