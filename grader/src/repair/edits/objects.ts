// Edits to how nodes and arrays are made, stored and looked for.
import { CALLS, type Edit, on } from "./edit.ts";
import type { Place } from "./place.ts";
import { usable } from "./vocabulary.ts";

/** `child = new Trie()` changes only the variable: `child = this.children[n] = new Trie()` fills the slot too. */
export const unstoredNode: Edit = on("NewExpression", (_, place, { slots }) => {
  const isAssigned = place.is("right") && place.parent?.type === "AssignmentExpression";
  if (isAssigned && Object(place.parent).left.type !== "Identifier") return [];
  return usable(slots, place).map(({ text }) =>
    isAssigned || place.is("init") ? `${text} = ${place.text}` : `(${text} = ${place.text})`,
  );
});

export const unfilledArray: Edit = on(CALLS, ({ callee }, place) =>
  /^Array$/.test(place.textOf(callee)) ? ["null", "false", "0"].map((it) => `${place.text}.fill(${it})`) : [],
);

export const sharedArray: Edit = on("CallExpression", ({ callee, arguments: [filling] }, place) => {
  if (callee.type !== "MemberExpression" || place.textOf(callee.property) !== "fill" || !filling) return [];
  const length = "arguments" in callee.object && callee.object.arguments[0];
  const each = place.textOf(filling).replace(/^\{.*/s, "($&)");
  return /Literal$/.test(filling.type)
    ? []
    : [place.with([filling, "null"]), length && `Array.from({ length: ${place.textOf(length)} }, () => ${each})`];
});

/** `slots[n] = new Trie()` drops the node that was there: `slots[n] ?? new Trie()` keeps it. */
export const replacedNode: Edit = on("NewExpression", (_, place, { slots }) =>
  place.is("right") || place.is("init") ? usable(slots, place).map(({ text }) => `${text} ?? ${place.text}`) : [],
);

/** `path.includes([row, col])` is never true, since a new array or object equals no other. */
export const lookedUpByIdentity: Edit = on("CallExpression", ({ callee, arguments: [item] }, place) => {
  if (callee.type !== "MemberExpression" || place.textOf(callee.property) !== "includes" || !item) return [];
  const list = place.textOf(callee.object);
  const isSame = `JSON.stringify(it) === JSON.stringify(${place.textOf(item)})`;
  const parts: string[] =
    item.type === "ArrayExpression"
      ? item.elements.map((part, index) => `it[${index}] === ${part && place.textOf(part)}`)
      : item.type === "ObjectExpression"
        ? item.properties.map((part) => `it.${Object(part).key?.name} === ${place.textOf(Object(part).value ?? part)}`)
        : [isSame];
  return [`${list}.some((it) => ${parts.join(" && ")})`];
});

/** `used.add(square)` changes the caller's set too, where `new Set(used).add(square)` makes a copy. */
export const missingSetCopy: Edit = on("CallExpression", ({ callee }, place) => {
  const isAdd = callee.type === "MemberExpression" && place.textOf(callee.property) === "add";
  const isUsed = place.parent?.type !== "ExpressionStatement" && !place.isCondition;
  return [isAdd && isUsed && place.with([callee.object, `new Set(${place.textOf(callee.object)})`])];
});

/** A set or an array that is shared between paths, or whose rows still are after a shallow copy. */
export const missingCopy: Edit = (place) => {
  const { node, text } = place;
  const rows = /^\[\.\.\.([\w.]+)\]$/.exec(text)?.[1] ?? /^([\w.]+)\.slice\(\)$/.exec(text)?.[1];
  if (rows && place.isValue) return [`${rows}.map((row) => [...row])`];
  const isShared = place.is("init") && /^(Identifier|MemberExpression)$/.test(node.type);
  return isShared && mayAddSet(place) ? [`new Set(${text})`, `[...${text}]`] : [];
};

/** In removeDuplicates a Set would be the whole answer, in the place of the student's. */
export const mayAddSet = ({ source }: Place): boolean => !/\bremoveDuplicates\b/.test(source);
