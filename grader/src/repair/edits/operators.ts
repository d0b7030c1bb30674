import { endOf, startOf } from "#core";
import { type Edit, on } from "./edit.ts";
import type { Place } from "./place.ts";

type Table = Record<string, string>;

const NEAREST: Table = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "===": "!== ==",
  "!==": "=== !=",
  "==": "!= ===",
  "!=": "== !==",
  "+": "-",
  "-": "+",
  "/": "%",
  "%": "/",
  "&&": "||",
  "||": "&& ??",
  "??": "||",
  "&": "&& |",
  "|": "|| &",
  "^": "& | **",
  "<<": ">>",
  ">>": "<<",
  "=": "+= ===",
  "+=": "= -= +",
  "-=": "+= =",
  "??=": "= ||=",
  "||=": "= ??= &&=",
  "&&=": "||= ??= =",
  "|=": "&= ^= =",
  "&=": "|= ^=",
};

const FURTHER: Table = {
  "<": "> >= !== ===",
  "<=": ">= > ===",
  ">": "< <= !== ===",
  ">=": "<= < ===",
  "===": "<= >= < >",
  "!==": "< > <= >=",
  "==": "<= >= < >",
  "!=": "< > <= >=",
  "+": "*",
  "-": "* %",
  "*": "+ / -",
  "/": "* -",
  "%": "* -",
  "&&": "&",
  "||": "|",
  "??": "&&",
  "=": "-= ??=",
};

const FURTHEST: Table = { "=": "||= &&= |=" };

function operatorFrom(table: Table): Edit {
  return on(["BinaryExpression", "LogicalExpression", "AssignmentExpression"], ({ left, right, operator }, place) => {
    const at = place.source.indexOf(operator, endOf(left)) - startOf(place.node);
    const isInChain = [place.parent, left, right].some((it) => it?.type === "LogicalExpression");
    // The language does not let ?? stand beside && or || without brackets.
    const fits = (other: string): boolean =>
      other === "??" ? !isInChain && !/^(Binary|Unary)/.test(left.type) : !isInChain || operator !== "??";
    return (table[operator]?.split(" ") ?? [])
      .filter((other) => !/^(===|\+)$/.test(other) || place.parent?.type !== "ExpressionStatement")
      .filter((other) => place.node.type !== "LogicalExpression" || fits(other))
      .filter((other) => !/^(&&|\|\|)$/.test(other) || Object(place.parent).operator !== "??")
      .map((other) => place.text.slice(0, at) + other + place.text.slice(at + operator.length));
  });
}

export const nearestOperator: Edit = operatorFrom(NEAREST);
export const furtherOperator: Edit = operatorFrom(FURTHER);
export const conditionalAssignment: Edit = operatorFrom(FURTHEST);

/** `a || b || c` for `a && b && c`: one misunderstanding, however often it is typed. */
export const everyOperator: Edit = on("LogicalExpression", (_, { parent, text }) =>
  parent?.type === "LogicalExpression" || text.includes("??")
    ? []
    : [
        text.replaceAll("&&", "||"),
        text.replaceAll("||", "&&"),
        text.replaceAll(" <= ", " < "),
        text.replaceAll(" < ", " <= "),
      ],
);

export const assignmentForComparison: Edit = on("BinaryExpression", ({ left, right, operator }, place) => {
  const mayChange =
    left.type === "MemberExpression" || place.names.some((it) => it.mayChange && it.name === place.textOf(left));
  if (!mayChange || !(place.parent?.type === "ExpressionStatement" || place.is("update"))) return [];
  return [`${place.textOf(left)} ${/^[-+*|]$/.test(operator) ? operator : ""}= ${place.textOf(right)}`];
});

export const otherUpdate: Edit = on("UpdateExpression", ({ argument, operator, prefix }, place) => {
  const [name, opposite] = [place.textOf(argument), operator === "++" ? "--" : "++"];
  const isUsed = place.parent?.type !== "ExpressionStatement" && !place.is("update");
  return [
    place.text.replace(operator, opposite),
    isUsed && `${name} ${operator[0]} 1`,
    isUsed && name,
    isUsed && (prefix ? name + operator : operator + name),
  ];
});

export const missingRounding: Edit = on("BinaryExpression", ({ operator }, { text }) => [
  operator === "/" && `Math.floor(${text})`,
]);

/** `row + column` for `row * width + column`. */
export const missingFactor: Edit = on("BinaryExpression", ({ left, right, operator }, place, { numbers }) => {
  if (operator !== "+" || left.type !== "Identifier" || right.type !== "Identifier") return [];
  const widths = place.names
    .map(({ name }) => name)
    .filter((name) => /^([A-Z_]+|n)$/.test(name) || /cols|columns|width|size|side/i.test(name));
  return [...widths, ...numbers.filter((it) => it > 2 && it < 10)].map((it) =>
    place.with([left, `${left.name} * ${it}`]),
  );
});

function updated(fits: (place: Place) => boolean): Edit {
  return on(["Identifier", "MemberExpression"], (node, place) => {
    const mayChange = node.type !== "Identifier" || place.names.some((it) => it.mayChange && it.name === node.name);
    return mayChange && fits(place) ? [`${place.text}++`, `${place.text}--`] : [];
  });
}

export const missingUpdate: Edit = updated((it) => it.parent?.type === "ExpressionStatement" || it.is("update"));
export const updatedIndex: Edit = updated((it) => it.is("property") && it.isValue);

/** `=== null` misses `undefined`, and `!x` takes in 0 and `""`. */
export const otherTestForNothing: Edit = (place) => {
  const { node, text } = place;
  if (node.type === "BinaryExpression" && /^(null|undefined)$/.test(place.textOf(node.right)))
    return [(node.operator.startsWith("!") ? "" : "!") + place.textOf(node.left)];
  const isPlain = (type: string): boolean => /^(Identifier|MemberExpression|CallExpression)$/.test(type);
  const tests = ["=== undefined", "=== null", "< 0", "=== 0"];
  if (node.type === "UnaryExpression" && node.operator === "!" && isPlain(node.argument.type))
    return tests.map((test) => `${place.textOf(node.argument)} ${test}`);
  if (!isPlain(node.type) || !place.isCondition || place.parent?.type === "UnaryExpression") return [];
  return tests.map((test) => `${text} ${test.replace("===", "!==").replace("<", ">=")}`);
};
