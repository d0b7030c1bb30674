// Edits to how nodes and arrays are made, stored and looked for.
import { CALLS, type Edit, on } from "./edit.ts";
import { usable } from "./vocabulary.ts";

const SLOT = /^[\w.!]+\[.+\]$/;

/** `child = new Trie()` changes only the variable: `child = this.children[n] = new Trie()` fills the slot too. */
export const unstoredNode: Edit = on("NewExpression", (_, place, { values }) => {
  const slots = usable(values, place).filter(({ text }) => SLOT.test(text));
  const isAssigned = place.is("right") && place.parent?.type === "AssignmentExpression";
  if (isAssigned && Object(place.parent).left.type !== "Identifier") return [];
  return slots.map(({ text }) =>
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
export const replacedNode: Edit = on("NewExpression", (_, place, { values }) =>
  place.is("right") || place.is("init")
    ? usable(values, place).flatMap(({ text }) => (SLOT.test(text) ? `${text} ?? ${place.text}` : []))
    : [],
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
