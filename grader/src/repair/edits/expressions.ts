import type { Node } from "@babel/types";
import { endOf, startOf } from "#core";
import { asObject, CALLS, type Edit, fitted, MEMBERS, on, onValue } from "./edit.ts";
import { mayAddSet } from "./objects.ts";
import type { Place } from "./place.ts";
import { whatHolds } from "./scope.ts";
import { usable } from "./vocabulary.ts";

const holdsOf = (place: Place): string =>
  place.names.find(({ name }) => name === place.text)?.holds ?? whatHolds(place.node) ?? "";

/** Whether its value is passed on or worked with, and not just tested, looked into or dropped. */
const isPassedOn = (place: Place): boolean =>
  !place.isCondition && !place.is("object") && place.parent?.type !== "ExpressionStatement";

export const missingCall: Edit = on([...MEMBERS, "Identifier"], (node, place, { families }) => {
  const name = node.type === "Identifier" ? node.name : place.textOf(node.property);
  const isMethod =
    families.some((it) => it.includes(`${name}()`)) ||
    /^(to[A-Z]\w+|trim|values|keys|pop|shift|sort|next|Symbol\.iterator)$/.test(name);
  const isCallable = node.type === "Identifier" ? holdsOf(place) === "function" : isMethod;
  return place.isValue && !place.is("callee") && isCallable
    ? [`${place.text}()`, /^[A-Z]/.test(name) && `new ${place.text}()`]
    : [];
});

export const otherBrackets: Edit = on(["CallExpression", "MemberExpression"], (node, place) => {
  if (!place.isValue) return [];
  if (node.type === "MemberExpression") {
    const [object, inside] = [place.textOf(node.object), place.textOf(node.property)];
    const isName = !node.computed && place.names.some(({ name }) => name === inside);
    return [node.computed && `${object}(${inside})`, isName && `${object}[${inside}]`];
  }
  const isLookup =
    node.arguments.length === 1 && node.arguments[0].type !== "SpreadElement" && node.callee.type !== "Super";
  return [isLookup && `${place.textOf(node.callee)}[${place.textOf(node.arguments[0])}]`];
});

/** `at` takes a negative index from the end, where `[]` gives nothing. */
export const indexForAt: Edit = onValue(({ text }) => [
  text.replace(/(\?)?\.at\(([^()]+)\)/g, (_, optional, index) => `${optional ? "?." : ""}[${index}]`),
]);

export const missingWord: Edit = on(CALLS, (node, place) => [
  node.type === "CallExpression" && /^[A-Z]\w*$/.test(place.textOf(node.callee)) && `new ${place.text}`,
  place.mayAwait &&
    /async|promises|Promise|await/.test(place.source) &&
    !place.is("callee") &&
    fitted(place, `await ${place.text}`),
]);

/** `forEach` and `map` hand their function an index and the array too. */
export const unwrappedCallback: Edit = onValue((place) => {
  const { callee, arguments: given } = Object(place.parent);
  const isCallback = given?.[0] === place.node && /\.(forEach|map|filter|some|every)$/.test(place.textOf(callee));
  return [isCallback && `(each) => ${place.text}(each)`];
});

export const missingNot: Edit = (place) => {
  const isAnswer =
    place.parent?.type === "ReturnStatement" || place.is("init") || place.is("body") || place.is("right");
  const isTruth = /^(Identifier|(Optional)?(Member|Call)Expression|LogicalExpression)$/.test(place.node.type);
  return place.isValue && isTruth && (place.isCondition || isAnswer) ? [`!${asObject(place)}`] : [];
};

export const missingSpread: Edit = onValue((place) => {
  const isListed = place.parent?.type === "ArrayExpression" || Object(place.parent).arguments?.includes(place.node);
  return [isListed && !/number|boolean/.test(holdsOf(place)) && `...${place.text}`];
});

export const missingGuard: Edit = on([...MEMBERS, ...CALLS], (node, place) => {
  if (!place.isValue || node.type === "NewExpression") return [];
  const object =
    "object" in node &&
    !place.path.some((it) => "left" in it && endOf(it.left) >= endOf(node) && it.type === "AssignmentExpression");
  const isLookup =
    isPassedOn(place) && !place.is("callee") && !("computed" in node && !node.computed && !place.text.includes("?."));
  return [
    object &&
      !Object(node).optional &&
      place.with([node.object, `${place.textOf(node.object).replace(/!$/, "")}?${node.computed ? "." : ""}`]),
    ...(isLookup ? ["null", "false", "0"].map((it) => fitted(place, `${place.text} ?? ${it}`)) : []),
  ];
});

export const extraStep: Edit = on("BinaryExpression", ({ left, operator, right }, place) => [
  /^[-+]$/.test(operator) && place.textOf(right) === "1" && !Object(left.extra).parenthesized && place.textOf(left),
]);

export const missingAbs: Edit = on("BinaryExpression", ({ operator }, place) => [
  operator === "-" && `Math.abs(${place.text})`,
]);

export const missingStatus: Edit = on("CallExpression", (_, { text }) => [
  text === "process.exit()" && "process.exit(1)",
]);

export const missingStep: Edit = onValue((place) =>
  isPassedOn(place) && /^(number|)$/.test(holdsOf(place))
    ? ["+ 1", "- 1"].map((it) => fitted(place, `${place.text} ${it}`))
    : [],
);

/** `code` for `code - 97`, or `prefix` for `prefix + letter`. */
export const missingTerm: Edit = onValue((place, { numbers, values }) => {
  const holds = holdsOf(place);
  if (!isPassedOn(place) || !/^(number|string|)$/.test(holds)) return [];
  const names = place.names.filter(
    (it) => /^(number|string)?$/.test(it.holds ?? "") && (!it.holds || !holds || it.holds === holds),
  );
  const amounts =
    holds === "string"
      ? []
      : [...numbers.filter((it) => it > 1), ...names.filter((it) => /^[A-Z_]+$/.test(it.name)).map((it) => it.name)];
  const terms =
    holds === "string" ? usable(values, place).filter((it) => it.place.node.type !== "BinaryExpression") : [];
  return [
    ...amounts.flatMap((amount) => [..."-+*"].map((operator) => `${place.text} ${operator} ${amount}`)),
    ...names.flatMap(({ name }) => [`${place.text} + ${name}`, `${name} + ${place.text}`]),
    ...terms.flatMap(({ text }) => [`${place.text} + ${text}`, `${text} + ${place.text}`]),
  ].map((text) => fitted(place, text));
});

/** What has to be done to a value before it is used. `$` stands for the value. */
const CONVERSIONS: [holds: RegExp, forms: string[]][] = [
  [/^(string|)$/, ["$.slice(1)", "$.toLowerCase()", "$.trim()", "$.charCodeAt(0)", "$[0]"]],
  [/^(number|)$/, ["Math.abs($)", "Math.floor($)", "String.fromCharCode($)"]],
  [
    /^(object|)$/,
    [
      "[...$]",
      "new Set($)",
      "[...new Set($)]",
      "$.values()",
      "$.sort()",
      "$.filter(Boolean)",
      "$.toString()",
      '$.join("\\n")',
      '[...$].join("\\n")',
      '$.join(", ")',
      '$.join("")',
      "structuredClone($)",
    ],
  ],
];

export const missingConversion: Edit = onValue((place) => {
  const isChained = place.is("object") && place.node.type === "CallExpression";
  const forms = CONVERSIONS.filter(([holds]) => holds.test(holdsOf(place)))
    .flatMap(([, forms]) => forms)
    .filter((form) => !form.includes("new Set") || mayAddSet(place));
  return isPassedOn(place) || isChained
    ? forms.map((form) => form.replace("$", () => (form[0] === "$" ? asObject(place) : place.text)))
    : [];
});

export const repeatsKept: Edit = onValue((place) => [
  place.parent?.type === "ReturnStatement" &&
    /^(object|)$/.test(holdsOf(place)) &&
    mayAddSet(place) &&
    `new Set(${place.text})`,
]);

function partsOf(node: Node): (Node | null | undefined)[] {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate];
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") return [node.left, node.right];
  if (node.type === "CallExpression")
    return [
      Object(node.callee).object,
      ...node.arguments.slice(0, 1),
      node.arguments.length === 0 && node.callee.type !== "Super" ? node.callee : undefined,
    ];
  if (node.type === "ArrayExpression" && node.elements.length === 1) return [Object(node.elements[0]).argument];
  if (node.type === "MemberExpression" && node.object.type === "ThisExpression") return [node.property];
  return [Object(node).object ?? (/^(Unary|Spread|Await)/.test(node.type) ? Object(node).argument : undefined)];
}

/** Keeps one part of an expression, and drops the rest. */
export const somethingExtra: Edit = (place) => {
  if (!place.isValue && place.node.type !== "SpreadElement") return [];
  if (place.parent?.type === "ObjectExpression" || place.parent?.type === "ExpressionStatement") return [];
  return partsOf(place.node).map((part) => {
    if (!part || /^(Spread|Super|Private|Arrow|Function)/.test(part.type)) return undefined;
    if (place.is("object") && !/^(Identifier|This|Member|Call|New|Array)/.test(part.type)) return undefined;
    return Object(part.extra).parenthesized ? `(${place.textOf(part)})` : place.textOf(part);
  });
};

/** `a + b * c` for `(a + b) * c`, and the like. */
export const missingBrackets: Edit = on(["BinaryExpression", "LogicalExpression"], (node, place) => {
  const { left, right } = node;
  const around = (from: Node, to: Node): string =>
    `${place.source.slice(startOf(node), startOf(from))}(${place.source.slice(startOf(from), endOf(to))})${place.source.slice(endOf(to), endOf(node))}`;
  if (/[()]/.test(place.source.slice(endOf(left), startOf(right))) || place.text.includes("??")) return [];
  return [
    "left" in right && around(left, right.left),
    "right" in left && around(left.right, right),
    left.type === "UnaryExpression" && around(left.argument, right),
  ];
});
