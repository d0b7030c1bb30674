import type { Node } from "@babel/types";
import { CALLS, type Edit, on } from "./edit.ts";
import type { Place } from "./place.ts";

/** Between a capital's code and its small letter's. */
const CASE_GAP = 32;
const SEPARATORS = ["", " ", ",", ", ", "\n"];
const BRACKETS = ["[]", "()", "{}"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A minus sign counts as part of its number. */
function onNumber(others: (value: number, known: number[]) => number[]): Edit {
  return (place, { numbers }) => {
    const isNumber = place.isValue && /^-?\d+$/.test(place.text) && Object(place.parent).operator !== "-";
    const isSubtracted = place.parent?.type === "BinaryExpression" && place.node.type === "NumericLiteral";
    if (!isNumber && !isSubtracted) return [];
    const isBeside = place.parent?.type === "BinaryExpression" && /^[-+]$/.test(place.parent.operator);
    return others(Number(place.text), numbers).map((other) => !(isBeside && other <= 0) && String(other));
  };
}

export const offByOne: Edit = onNumber((value) => [value + 1, value - 1, ...(value < 2 ? [-value] : [])]);

export const otherNumber: Edit = onNumber((value, known) => [
  ...[0, 1, value + 2, value - 2, ...known],
  ...(value > 2 * CASE_GAP ? [value + CASE_GAP, value - CASE_GAP] : []),
]);

export const otherTruth: Edit = on("BooleanLiteral", ({ value }) => [String(!value)]);

export const otherNothing: Edit = ({ text, isValue }) => {
  const nothings = ["null", "undefined", "false", '""', "0"];
  return isValue && /^(null|undefined|false|true|""|''|\[\])$/.test(text) ? nothings : [];
};

function nearStrings(value: string): string[] {
  const shifted = (by: number): string => String.fromCharCode(value.charCodeAt(0) + by);
  const bracketed = BRACKETS.map(([open, close]) => value.replace(/[[({]/g, open).replace(/[\])}]/g, close));
  return [
    ...[value.toLowerCase(), value.toUpperCase(), value.trim(), value.slice(1), value.slice(0, -1), ...bracketed],
    ...[value.replace("/n", "\n"), value.replace("\\n", "\n")],
    ...(value.length === 1 ? [shifted(1), shifted(-1)] : []),
    ...(value.length === 2 ? [value[1] + value[0]] : []),
    ...(/^\W{0,2}$/.test(value) ? SEPARATORS : []),
    // A run of letters with one left out, or out of its place.
    ...(/^[a-z]{20,}$/.test(value) ? [LETTERS.join("")] : []),
  ];
}

function onString(others: (value: string, known: string[]) => string[]): Edit {
  return on(["StringLiteral", "TemplateElement"], (node, place, { strings }) => {
    const value = node.type === "StringLiteral" ? node.value : (node.value.cooked ?? "");
    if ((node.type === "StringLiteral" && !place.isValue) || /\w \w/.test(value)) return [];
    // A comparison with another string would only make the test always fail.
    if (value === "" && /^[=!]==?$/.test(Object(place.parent).operator)) return [];
    const quote = node.type === "StringLiteral" ? place.text[0] : "";
    return others(value, strings)
      .filter((other) => !/['"`$]/.test(other))
      .map((other) => quote + JSON.stringify(other).slice(1, -1) + quote);
  });
}

export const nearString: Edit = onString(nearStrings);

export const otherQuotes: Edit = on("StringLiteral", ({ value }, { text }) => [
  /\$\{.+\}/.test(value) && `\`${text.slice(1, -1)}\``,
]);

export const otherString: Edit = onString((value, known) => [
  ...known,
  ...(/^[a-z]$/.test(value) ? LETTERS.flatMap((letter) => [letter, value + letter]) : []),
  ...(value === "" ? ["[", "]"] : []),
]);

export const otherSeparator: Edit = on(CALLS, ({ callee, arguments: given }, place) => {
  const call = (argument: string): string => `${place.textOf(callee)}(${argument})`;
  if (/\.split$/.test(place.textOf(callee)) && given.length < 2) return ["/\\r?\\n/", '""', '"\\n"'].map(call);
  return /\.join$/.test(place.textOf(callee)) ? SEPARATORS.map((it) => call(JSON.stringify(it))) : [];
});

export const nearPattern: Edit = on("RegExpLiteral", ({ pattern, flags }) => {
  const patterns = [
    ...[pattern.replace("+", "*"), pattern.replace("*", "+"), pattern.replace(/\](?![*+])/, "]*")],
    ...[`^${pattern}`, `${pattern}$`, `^${pattern}$`, pattern.replace(/^\^/, ""), pattern.replace(/\$$/, "")],
    ...[pattern.replace("[^", "["), pattern.replace(/\[(?!\^)/, "[^"), pattern.replace(/^\^\[/, "[^")],
    ...[pattern.replace("A-Z", ""), pattern.replace(/[a-z]-[a-z]/i, "a-z"), pattern.replace(/\[(\^?).*?\]/, "[$1a-z]")],
    ...[pattern.replace("\\w", "[a-z]"), pattern.replace("\\W", "[^a-z]"), pattern.replace("\\r\\n", "\\r?\\n")],
  ];
  const toggled = [..."gim"].map((flag) => (flags.includes(flag) ? flags.replace(flag, "") : flags + flag));
  return [...patterns.map((it) => it !== "" && `/${it}/${flags}`), ...toggled.map((it) => `/${pattern}/${it}`)];
});

/** In a table of pairs, the pairs of its own numbers that it lacks, each written like `model`. */
function absentPairs(rows: (Node | null)[], model: Node, place: Place): string[] {
  const pairs = rows.map((row) => (row && place.textOf(row).match(/-?\b\d+/g)) ?? []);
  if (pairs.length < 3 || pairs.some(({ length }) => length !== 2)) return [];
  const numbers = [...new Set(pairs.flat())].slice(0, 4);
  return numbers
    .flatMap((first) => numbers.map((second) => [first, second]))
    .filter((pair) => !pairs.some((other) => String(other) === String(pair)))
    .map((pair) => place.textOf(model).replace(/-?\b\d+/g, () => pair.shift() ?? ""));
}

export const missingEntry: Edit = on("ArrayExpression", ({ elements }, place) => {
  const texts = elements.map((it) => (it ? place.textOf(it) : ""));
  const last = elements.at(-1);
  if (!last) return [];
  const numbers = texts.every((it) => /^-?\d+$/.test(it)) ? [0, ...texts.flatMap((it) => [-it, +it + 1, +it - 1])] : [];
  const entries = [...absentPairs(elements, last, place), ...numbers.map(String).filter((it) => !texts.includes(it))];
  const moves = absentPairs(elements, last, place).filter((it) => /[1-9]/.test(it));
  return [...entries, ...(moves.length === 2 ? [moves.join(", ")] : [])].map((entry) =>
    place.with([last, `${place.textOf(last)}, ${entry}`]),
  );
});

export const wrongEntry: Edit = (place) =>
  place.parent?.type === "ArrayExpression" ? absentPairs(place.parent.elements, place.node, place) : [];
