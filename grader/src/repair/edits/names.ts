import type { Node } from "@babel/types";
import { type Edit, fitted, MEMBERS, on } from "./edit.ts";
import type { Place } from "./place.ts";
import { type Name, whatHolds } from "./scope.ts";
import { usable } from "./vocabulary.ts";

/** Members of the language's own objects that are taken for one another. */
const ALIKE = [
  "length size",
  "some() every() forEach() find()",
  "map() flatMap() forEach() filter()",
  "push() unshift() add() concat()",
  "pop() shift()",
  "push() pop()",
  "add() delete() has()",
  "slice() splice() substring() charAt()",
  "charAt() charCodeAt() at()",
  "has() includes() contains()",
  "indexOf() lastIndexOf() includes() search()",
  "startsWith() endsWith() includes()",
  "find() findIndex()",
  "keys() values() entries()",
  "toLowerCase() toUpperCase()",
  "trim() trimStart() trimEnd()",
  "replace() replaceAll()",
  "sort() reverse()",
  "min() max()",
  "floor() ceil() round() abs()",
  "log() error()",
  "stdout stderr",
].map((family) => family.split(" "));

/** The names that could stand here: those that hold the same sort of thing, as far as is known, or else the others. */
function namesFor(place: Place, isAlike: boolean): string[] {
  const holds = place.is("callee")
    ? "function"
    : (place.names.find(({ name }) => name === place.text)?.holds ?? whatHolds(place.node));
  const fits = (it: Name): boolean => !it.holds || !holds || it.holds === holds;
  return place.names
    .filter((it) => (it.mayChange || !place.isTarget) && (it.holds !== "function" || holds === "function"))
    .filter((it) => fits(it) === isAlike)
    .map(({ name }) => name);
}

function otherName(isAlike: boolean): Edit {
  return on(["Identifier", "ThisExpression", "ObjectProperty"], (node, place) => {
    if (node.type === "ObjectProperty") {
      const isShort = node.shorthand && place.parent?.type === "ObjectExpression" && isAlike;
      return isShort ? namesFor(place, true).map((name) => `${place.text}: ${name}`) : [];
    }
    const isBuiltIn =
      node.type === "Identifier" && !place.isUndeclared && !place.names.some((it) => it.name === node.name);
    if ((!place.isValue && !place.isTarget) || isBuiltIn) return [];
    return [
      ...namesFor(place, isAlike),
      isAlike && place.isInClass && !place.isTarget && !place.is("callee") && "this",
    ];
  });
}

export const likeName: Edit = otherName(true);
export const unlikeName: Edit = otherName(false);

/** No more than two letters added, dropped or changed, whatever their case. */
export function isMisspelling(one: string, other: string): boolean {
  const lacking = (from: string, within: string): number =>
    [...within.toLowerCase()].reduce((rest, letter) => rest.replace(letter, ""), from.toLowerCase()).length;
  return (
    one.length > 3 && one[0].toLowerCase() === other[0].toLowerCase() && lacking(one, other) + lacking(other, one) <= 3
  );
}

export const misspeltName: Edit = on("Identifier", ({ name }, place, { families, fields }) => {
  const members = [...families, ...ALIKE, fields, ["fromCharCode", "argv", "exitCode", "fill", "join", "split"]].flat();
  const isExported = place.is("id") && place.path.length <= 5 && place.path[1].type === "ExportNamedDeclaration";
  const isMember = (place.is("property") || place.is("key")) && !place.isValue;
  const known =
    isMember || isExported ? members.map((it) => it.replace(/[#()]/g, "")) : place.names.map((it) => it.name);
  // A name that is declared here and elsewhere too is spelt as it should be.
  if (place.is("key") && known.filter((it) => it === name).length > 1) return [];
  const isUnknown = (place.isValue || place.isTarget) && place.isUndeclared;
  return isMember || isExported || isUnknown ? known.filter((it) => isMisspelling(name, it)) : [];
});

export const missingThis: Edit = on("Identifier", ({ name }, place, { families }) => {
  const isMember = families.some((family) => family.includes(name) || family.includes(`${name}()`));
  const owners = [
    place.isInClass && "this",
    Object(place.path.find(({ type }) => type === "ClassDeclaration")).id?.name,
  ];
  return (place.isValue || place.isTarget) && (isMember || place.isUndeclared)
    ? owners.map((it) => it && `${it}.${name}`)
    : [];
});

export const otherMember: Edit = on(MEMBERS, ({ property, computed }, place, { families }) => {
  const own = place.textOf(property) + (place.is("callee") ? "()" : "");
  const others = computed ? [] : [...families, ...ALIKE].filter((family) => family.includes(own)).flat();
  return others
    .filter((other) => other.endsWith("()") === place.is("callee") && (other[0] !== "#" || own[0] === "#"))
    .map((other) => place.with([property, other.replace("()", "")]));
});

/** `node` for `node.next`, or `items` for `items.length`. */
export const missingMember: Edit = (place, { relatedFields }) => {
  const holds = place.names.find(({ name }) => name === place.text)?.holds;
  const isPlain = /^(Identifier|ThisExpression|MemberExpression|CallExpression)$/.test(place.node.type);
  if (!isPlain || !place.isValue || place.is("callee") || /number|boolean|function/.test(holds ?? "")) return [];
  if (place.parent?.type === "ExpressionStatement") return [];
  const members = holds === "string" ? [] : relatedFields;
  return ["length", ...members].map((member) => `${place.text}.${member}`);
};

/** `return []` is how an answer is withheld, not how one is mistyped. */
const isEmptyAnswer = ({ node, path }: Place): boolean =>
  node.type === "ArrayExpression" &&
  path.findLast(({ type }) => type !== "ConditionalExpression" && type !== node.type)?.type === "ReturnStatement";

export const nameForConstant: Edit = on(
  ["NumericLiteral", "BooleanLiteral", "StringLiteral", "NullLiteral", "ArrayExpression"],
  (_, place) =>
    place.isValue && place.text.length < 6 && !isEmptyAnswer(place) && place.parent?.type !== "ArrayExpression"
      ? namesFor(place, true)
      : [],
);

export const constantForName: Edit = on(["Identifier", "MemberExpression", "CallExpression"], (_, place) => {
  const isWhole = !place.is("object") && !place.is("callee") && place.parent?.type !== "ExpressionStatement";
  return place.isValue && isWhole && !place.isCondition ? ["0", "1", '""', "true", "false", "null"] : [];
});

/** Something that the student worked out elsewhere in the file. */
export const otherValue: Edit = (place, { values, conditions }) => {
  const isPlain = /^(Identifier|BooleanLiteral|MemberExpression|CallExpression)$/.test(place.node.type);
  if (!isPlain || !place.isValue || place.is("callee") || place.parent?.type === "ExpressionStatement") return [];
  const isTruth = place.isCondition || place.node.type === "BooleanLiteral";
  return usable(isTruth ? conditions : values, place)
    .filter(({ needs, text }) => isTruth || needs.includes(place.text) || place.text.startsWith(text.slice(0, 4)))
    .map((it) => (it.place.node.type === "BinaryExpression" ? fitted(place, it.text) : it.text));
};

/** `board[row][col]` where the `letters` that were made from it are meant. */
export const nameForLookup: Edit = on(["MemberExpression", "CallExpression"], (_, place) => {
  const isWhole = !place.is("object") && !place.is("callee") && place.parent?.type !== "ExpressionStatement";
  return place.isValue && isWhole
    ? namesFor(place, true)
        .filter((name) => !/^[A-Z]/.test(name))
        .slice(0, 8)
    : [];
});

/** `!node.isEmpty()` for `node.containsEmptyString()`, or the other way round. */
export const oppositeMember: Edit = on("CallExpression", ({ callee, arguments: given }, place, { families }) => {
  if (callee.type !== "MemberExpression" || given.length > 0 || Object(place.parent).operator === "!") return [];
  return otherMethods(place, callee.property, families).map((it) => place.isCondition && `!${it}`);
});

export const memberForOpposite: Edit = on("UnaryExpression", ({ operator, argument }, place, { families }) => {
  const { callee, arguments: given } = Object(argument);
  if (operator !== "!" || callee?.type !== "MemberExpression" || given.length > 0) return [];
  return otherMethods(place, callee.property, families).map((it) => it.slice(1));
});

function otherMethods(place: Place, name: Node, families: string[][]): string[] {
  const methods = families.filter((family) => family.includes(`${place.textOf(name)}()`)).flat();
  return methods.flatMap((it) => (/^\w+\(\)$/.test(it) ? place.with([name, it.slice(0, -2)]) : []));
}

/** `return true` where `return node.isWord` is meant. */
export const flagForAnswer: Edit = on("BooleanLiteral", (_, place, { conditions }) =>
  usable(conditions, place).map(
    ({ text }) => place.parent?.type === "ReturnStatement" && /^[\w.]+$/.test(text) && text,
  ),
);
