import { createContext, runInContext } from "node:vm";
import { type ParserOptions, parse } from "@babel/parser";
import { Refusal } from "./refusal.ts";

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
}

interface SyntaxNode {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number } };
  [field: string]: unknown;
}

/** Where each kind of import keeps the name, those that only bring in types too. */
const NAME_FIELDS: Record<string, string> = {
  ImportDeclaration: "source",
  ImportExpression: "source",
  ExportNamedDeclaration: "source",
  ExportAllDeclaration: "source",
  TSImportType: "argument",
  TSExternalModuleReference: "expression",
};

const PARSER_OPTIONS: ParserOptions = {
  sourceType: "module",
  errorRecovery: true,
  attachComment: false,
  createImportExpressions: true,
  plugins: ["typescript", "decorators", "decoratorAutoAccessors", "explicitResourceManagement"],
};

const PARSE_MILLISECONDS = 10_000;
const MAX_IMPORTS = 200;
const withinTimeLimit = createContext();

/** What the starter's stubs throw. */
export const STUB_MESSAGE = /^not implemented\b:? ?(.*)/i;

/** Lists a file's imports and stubs without running it. A file that cannot be parsed has neither. */
export function outline(fileName: string, text: string): Outline {
  const found: Outline = { mentions: [], stubs: [] };
  for (const node of nodesOf(fileName, text)) {
    const line = node.loc.start.line;
    const name = nameImportedBy(node);
    const specifier = textOf(name);
    if (name && specifier !== undefined) found.mentions.push({ specifier, line, start: name.start, end: name.end });
    const stub = node.type === "ThrowStatement" && STUB_MESSAGE.exec(textOf(firstArgument(node.argument)) ?? "");
    if (stub) found.stubs.push({ name: stub[1] || "this code", line });
  }
  if (found.mentions.length > MAX_IMPORTS) throw new Refusal(`${fileName} has more than ${MAX_IMPORTS} imports.`);
  found.mentions.sort((a, b) => a.start - b.start);
  found.stubs.sort((a, b) => a.line - b.line);
  return found;
}

function nodesOf(name: string, text: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  try {
    // Deep nesting can make a parser backtrack for ever, and only `vm` can stop it.
    withinTimeLimit.parse = (): number => nodes.push(parse(text, PARSER_OPTIONS).program as unknown as SyntaxNode);
    runInContext("parse()", withinTimeLimit, { timeout: PARSE_MILLISECONDS });
  } catch (error) {
    // A syntax error is for the type check to report.
    if ((error as Error).name !== "SyntaxError") throw new Refusal(`${name} is nested too deeply to be read.`);
  }
  for (const node of nodes) {
    for (const field in node) {
      const value = node[field];
      if (Array.isArray(value)) for (const item of value) if (isNode(item)) nodes.push(item);
      if (isNode(value)) nodes.push(value);
    }
  }
  return nodes;
}

function isNode(value: unknown): value is SyntaxNode {
  return typeof (value as SyntaxNode | null)?.type === "string";
}

function nameImportedBy(node: SyntaxNode): SyntaxNode | undefined {
  const augmented = node.type === "TSModuleDeclaration" ? (node.id as SyntaxNode) : undefined;
  if (textOf(augmented)?.startsWith(".")) return augmented;
  const isRequire = node.type === "CallExpression" && (node.callee as SyntaxNode).name === "require";
  return isRequire ? firstArgument(node) : (node[NAME_FIELDS[node.type]] as SyntaxNode | undefined);
}

function firstArgument(call: unknown): SyntaxNode | undefined {
  return (call as { arguments?: SyntaxNode[] }).arguments?.[0];
}

function textOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value as string;
  const pieces = node?.type === "TemplateLiteral" ? (node.quasis as { value: { cooked: string } }[]) : [];
  return pieces.length === 1 ? pieces[0].value.cooked : undefined;
}
