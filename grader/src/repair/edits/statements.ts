import type { Node } from "@babel/types";
import { endOf, startOf } from "#core";
import { negated, testsAt } from "./conditions.ts";
import { canAdd, type Edit, on, PRINT } from "./edit.ts";
import type { Place } from "./place.ts";
import { isFunction } from "./scope.ts";

const isInBlock = ({ parent }: Place): boolean => parent?.type === "BlockStatement" || parent?.type === "Program";

/** What can be done with a value, at the head of a statement. */
function waysToGive(place: Place): string[] {
  return [...(place.function ? ["return "] : []), ...(place.isInGenerator ? ["yield* ", "yield "] : [])];
}

export const missingReturn: Edit = on("ExpressionStatement", ({ expression }, place) =>
  /^(Assignment|Yield)/.test(expression.type) ? [] : waysToGive(place).map((way) => way + place.text),
);

export const otherWayToGive: Edit = on(["ReturnStatement", "YieldExpression"], (node, place) => {
  const rest = place.text.replace(/^(return|yield\s*\*?)\s*/, "");
  if (!node.argument) return [];
  if (node.type === "YieldExpression") return [`yield* ${rest}`, `yield ${rest}`];
  const value = place.textOf(node.argument);
  return [
    ...waysToGive(place).map((way) => way + rest),
    ...(place.isInLoop ? [`if (${value}) return true;`, `if (${negated(value)}) return false;`] : []),
  ];
});

/** Any other value would do nothing by itself. That edit is offered as deleting the line. */
export const extraReturn: Edit = on("ReturnStatement", ({ argument }, { text }) => [
  /^(Optional)?Call|^Assignment|^Await|^Update/.test(argument?.type ?? "") && text.replace(/^return\s*/, ""),
]);

export const otherJump: Edit = on(["ReturnStatement", "BreakStatement", "ContinueStatement"], (_, place) => [
  ...(place.isInLoop ? ["continue;", "break;"] : []),
  ...(place.function ? ["return;", "return false;", "return true;", "return null;"] : []),
]);

export const missingAnswer: Edit = on("ReturnStatement", ({ argument }, place) =>
  argument ? [] : place.names.map(({ name }) => `return ${name};`),
);

/** `word.slice(1);` changes nothing, and neither does a count that is not added up. */
export const droppedResult: Edit = on("ExpressionStatement", ({ expression }, place) => {
  if (/^(Assignment|Update|Yield)/.test(expression.type) || place.text.startsWith("console")) return [];
  const variables = place.names.filter(({ mayChange }) => mayChange);
  return [
    ...variables.flatMap(({ name, holds }) => [`${name} = ${place.text}`, canAdd(holds) && `${name} += ${place.text}`]),
    place.text.replace(/\.concat\(/, ".push(..."),
    ...(place.function
      ? []
      : [`process.exitCode = ${place.text}`, place.with([expression, `${PRINT}(${place.textOf(expression)})`])]),
    expression.type === "NewExpression" && `throw ${place.text}`,
  ];
});

export const otherLoop: Edit = on(
  ["ForInStatement", "ForOfStatement", "IfStatement", "WhileStatement"],
  (node, place) => {
    if (node.type === "WhileStatement")
      return [!/\b(break|continue)\b/.test(place.text) && place.text.replace("while", "if")];
    if (node.type === "IfStatement") return [!node.alternate && place.text.replace("if", "while")];
    const [head, rest] = [
      place.source.slice(startOf(node), endOf(node.left)),
      place.source.slice(endOf(node.left), endOf(node)),
    ];
    const mayWait = node.type === "ForOfStatement" && !node.await && place.mayAwait;
    if (Object(node).await) return [];
    return [
      head + rest.replace(/in|of/, (word) => (word === "in" ? "of" : "in")),
      mayWait && place.text.replace("for", "for await"),
    ];
  },
);

export const extraElse: Edit = on("IfStatement", ({ consequent, alternate }, place) => {
  const head = place.source.slice(startOf(place.node), endOf(consequent));
  return [alternate && isInBlock(place) && head + place.text.slice(head.length).replace(/else ?/, "")];
});

/** These change what a neighbouring statement belongs to, so they are made on the block that holds both. */
export const joinedWrongly: Edit = on(["BlockStatement", "Program"], ({ body }, place) =>
  body.flatMap((statement, index) => {
    const next = body[index + 1];
    if (!next || /Declaration$/.test(next.type)) return [];
    const inner = Object(statement).consequent ?? Object(statement).body;
    return [
      inner?.type === "EmptyStatement" && place.with([inner, ""]),
      statement.type === "IfStatement" &&
        !statement.alternate &&
        next.type === "IfStatement" &&
        place.with([next, `else ${place.textOf(next)}`]),
    ];
  }),
);

export const otherDeclaration: Edit = on("VariableDeclaration", ({ kind, declarations: [first, second] }, place) => {
  const { id, init } = first;
  const outer = place.above?.names.find(({ name }) => name === Object(id).name);
  const isPlain = isInBlock(place) && !second && init;
  return [
    kind === "var" && place.text.replace("var", "let"),
    isPlain && outer?.mayChange && `${outer.name} = ${place.textOf(init)};`,
    isPlain && outer && "",
    !init &&
      !second &&
      isInBlock(place) &&
      id.type === "Identifier" &&
      `${kind} ${place.textOf(id)} = ${startingValue(place.textOf(id))};`,
  ];
});

function startingValue(declared: string): string {
  return /\[\]$/.test(declared) ? "[]" : /boolean$/.test(declared) ? "false" : /string$/.test(declared) ? '""' : "0";
}

export const otherField: Edit = on("ClassProperty", (node, { text }) => [
  text.replace(/\bstatic /, ""),
  !node.value &&
    text.replace(/!(?=:)/, "").replace(/;?$/, (end) => ` = ${startingValue(text.replace(/;$/, ""))}${end}`),
]);

export const missingExport: Edit = (place) => {
  const { node, text, parent } = place;
  if (node.type === "ExportDefaultDeclaration") return [Object(node.declaration).id && text.replace(/default\s+/, "")];
  return [parent?.type === "Program" && /^(Function|Class|Variable)Declaration$/.test(node.type) && `export ${text}`];
};

/** `function` has a `this` of its own. */
export const otherFunction: Edit = ({ node, text }) => [
  isFunction(node) &&
    node.type === "FunctionExpression" &&
    !node.generator &&
    text.replace(/^function\s*(\([^)]*\)[^{]*)\{/, "$1=> {"),
];

export const extraLine: Edit = (place) => {
  const isSimple = /^(Expression|If|Return|Break|Continue|Throw)Statement$/.test(place.node.type);
  return [isSimple && (isInBlock(place) ? "" : "{}")];
};

/** A statement that should happen only sometimes. */
export const missingIf: Edit = on("ExpressionStatement", (_, place, vocabulary) =>
  isInBlock(place) && !place.text.startsWith("console.error")
    ? testsAt(place, vocabulary).flatMap((test) => [test, negated(test)].map((it) => `if (${it}) ${place.text}`))
    : [],
);

/** A `return` inside `forEach` ends only the callback. In a `for…of` it does what was meant. */
export const loopForCallback: Edit = on("ExpressionStatement", ({ expression }, place) => {
  if (expression.type !== "CallExpression" || expression.callee.type !== "MemberExpression") return [];
  const [callback] = expression.arguments;
  if (place.textOf(expression.callee.property) !== "forEach" || !callback || !isFunction(callback)) return [];
  const body = callback.body.type === "BlockStatement" ? place.textOf(callback.body) : "";
  const [item = "_", index] = callback.params.map((it) => place.textOf(it).replace(/:[^\]}]*$/, ""));
  const list = place.textOf(expression.callee.object);
  const head = index ? `for (const [${index}, ${item}] of ${list}.entries())` : `for (const ${item} of ${list})`;
  return [/\b(return|yield)\b/.test(body) && `${head} ${body}`];
});

/** A statement of one line, moved up or down among the others of its block. */
export const movedLine: Edit = on("BlockStatement", ({ body }, place) => {
  const lines = place.text.split(/(?<=\n)/);
  const [firstOf, lastOf] = (["start", "end"] as const).map(
    (end) => (it: Node) => (it.loc?.[end].line ?? 0) - (place.node.loc?.start.line ?? 0),
  );
  const standsAlone = (it: Node): boolean => lines[firstOf(it)].trim().replace(/\s*\/\/.*/, "") === place.textOf(it);
  const movable = body.filter(
    (it) => /^(Expression|If|Return)Statement$|^VariableDeclaration$/.test(it.type) && standsAlone(it),
  );
  return movable.flatMap((moved) =>
    body.flatMap((other) => {
      const [from, to] = [firstOf(moved), startOf(other) < startOf(moved) ? firstOf(other) : lastOf(other)];
      const isInside = to > 0 && to < lines.length - 1;
      return other !== moved && isInside && lines.toSpliced(from, 1).toSpliced(to, 0, lines[from]).join("");
    }),
  );
});

/** A loop that counts up where it should count down, or the other way round. */
export const reversedLoop: Edit = on("ForStatement", (_, { text }) => [
  text.replace(/^for \(let (\w+) = 0; \1 < ([^;]+); \1\+\+\)/, "for (let $1 = $2 - 1; $1 >= 0; $1--)"),
  text.replace(/^for \(let (\w+) = ([^;]+) - 1; \1 >= 0; \1--\)/, "for (let $1 = 0; $1 < $2; $1++)"),
  text.replace(/^for \(let (\w+) = (\d+); \1 >= 0; \1--\)/, "for (let $1 = 0; $1 <= $2; $1++)"),
]);

/** `return [word]` where the word should be kept, and the search go on. */
export const returnForRecord: Edit = on("ReturnStatement", ({ argument }, place) => {
  const item = argument?.type === "ArrayExpression" && argument.elements.length === 1 ? argument.elements[0] : argument;
  if (item?.type !== "Identifier") return [];
  const owners = place.names.filter(({ holds, name }) => holds === "object" && name !== item.name).slice(0, 4);
  return owners.flatMap(({ name }) => [`${name}.push(${item.name});`, `${name}.add(${item.name});`]);
});
