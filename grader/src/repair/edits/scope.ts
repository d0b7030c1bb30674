import type { Node } from "@babel/types";
import { endOf, startOf } from "#core";

/** A name that the student declared. */
export interface Name {
  name: string;
  mayChange: boolean;
  /** As far as its declaration shows. */
  holds?: "number" | "string" | "boolean" | "function" | "object";
  /** Where it gets its value. */
  from: number;
}

const HOLDS: Partial<Record<Node["type"], Name["holds"]>> = {
  TSNumberKeyword: "number",
  NumericLiteral: "number",
  TSStringKeyword: "string",
  StringLiteral: "string",
  TemplateLiteral: "string",
  TSBooleanKeyword: "boolean",
  BooleanLiteral: "boolean",
  TSFunctionType: "function",
  ArrowFunctionExpression: "function",
  FunctionExpression: "function",
  TSArrayType: "object",
  TSTypeReference: "object",
  ArrayExpression: "object",
  ObjectExpression: "object",
  NewExpression: "object",
  ThisExpression: "object",
};

export function whatHolds(node: Node | null | undefined): Name["holds"] {
  if (node?.type === "UnaryExpression") return node.operator === "!" ? "boolean" : whatHolds(node.argument);
  if (node?.type !== "BinaryExpression") return node ? HOLDS[node.type] : undefined;
  if (node.operator === "+") return whatHolds(node.left) ?? whatHolds(node.right);
  return /^[-*/%]$/.test(node.operator) ? "number" : undefined;
}

export function isFunction(node: Node): node is Extract<Node, { params: unknown; body: unknown }> {
  return "params" in node && "body" in node;
}

/** The names that can be used at a position, the nearest first. `ancestors` are outermost first. */
export function namesAt(ancestors: Node[], position: number): Name[] {
  const names = new Map<string, Name>();
  let isLater = false;
  for (const ancestor of ancestors.toReversed()) {
    for (const it of declaredBy(ancestor))
      if ((isLater || it.from <= position) && !names.has(it.name)) names.set(it.name, it);
    isLater ||= isFunction(ancestor) || ancestor.type === "ClassBody";
  }
  return [...names.values()];
}

const declared = new WeakMap<Node, Name[]>();

function declaredBy(scope: Node): Name[] {
  const names = declared.get(scope) ?? declarationsIn(scope).flatMap(namesIn).reverse();
  declared.set(scope, names);
  return names;
}

function declarationsIn(scope: Node): Node[] {
  if (isFunction(scope)) return scope.params;
  if (scope.type === "Program" || scope.type === "BlockStatement") return scope.body;
  if (scope.type === "CatchClause") return scope.param ? [scope.param] : [];
  const head = scope.type === "ForStatement" ? scope.init : /^For/.test(scope.type) && "left" in scope && scope.left;
  return head && head.type === "VariableDeclaration" ? [head] : [];
}

function namesIn(node: Node | null | undefined): Name[] {
  switch (node?.type) {
    case "Identifier": {
      const type = node.typeAnnotation?.type === "TSTypeAnnotation" ? node.typeAnnotation.typeAnnotation : undefined;
      return [{ name: node.name, mayChange: true, holds: whatHolds(type), from: startOf(node) }];
    }
    case "VariableDeclaration":
      return node.declarations.flatMap((it) =>
        namesIn(it.id).map(({ name, holds }) => ({
          name,
          mayChange: node.kind !== "const",
          holds: holds ?? (it.id.type === "Identifier" ? whatHolds(it.init) : undefined),
          from: endOf(it),
        })),
      );
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id ? [{ name: node.id.name, mayChange: false, holds: "function", from: 0 }] : [];
    case "ImportDeclaration":
      return node.specifiers
        .filter((it) => node.importKind !== "type" && !("importKind" in it && it.importKind === "type"))
        .map(({ local }) => ({ name: local.name, mayChange: false, holds: "function", from: 0 }));
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return namesIn(node.declaration);
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "ObjectPattern":
      return node.properties.flatMap((it) => namesIn(it.type === "ObjectProperty" ? it.value : it));
    case "AssignmentPattern":
      return namesIn(node.left).map((it) => ({ ...it, holds: it.holds ?? whatHolds(node.right) }));
    case "RestElement":
      return namesIn(node.argument);
    case "TSParameterProperty":
      return namesIn(node.parameter);
    default:
      return [];
  }
}
