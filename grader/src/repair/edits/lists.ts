// Edits to a list of arguments, items or operands.
import type { Node } from "@babel/types";
import { endOf, startOf } from "#core";
import { CALLS, type Edit, on, type Texts } from "./edit.ts";
import type { Place } from "./place.ts";
import { usable } from "./vocabulary.ts";

function listIn(node: Node): Node[] {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate];
  if (node.type === "BinaryExpression") return /^[-+/%]$/.test(node.operator) ? [node.left, node.right] : [];
  if (node.type === "MemberExpression" && node.computed && Object(node.object).computed)
    return [Object(node.object).property, node.property];
  const { arguments: given, elements, params, expressions } = Object(node);
  const list: (Node | null)[] = given ?? elements ?? params ?? expressions ?? [];
  return list.length <= 7 && list.every((it) => it && it.type !== "RestElement") ? (list as Node[]) : [];
}

/** Each of these has to be compiled by itself, which costs as much as a hundred other candidates. */
export const swappedParameters: Edit = (place) => ("params" in place.node ? swapsIn(place) : []);
export const swapped: Edit = (place) => ("params" in place.node ? [] : swapsIn(place));

function swapsIn(place: Place): Texts {
  const { node } = place;
  const [object, argument] =
    node.type === "CallExpression" && node.arguments.length === 1
      ? [Object(node.callee).object, node.arguments[0]]
      : [];
  const list = listIn(node);
  return [
    ...list.flatMap((first, index) => list.slice(index + 1).map((second) => place.swapping(first, second))),
    object?.type === "Identifier" && argument?.type === "Identifier" && place.swapping(object, argument),
  ];
}

export const extraItem: Edit = on([...CALLS, "ArrayExpression", "ArrayPattern"], (node, place) => {
  const items = ("elements" in node ? node.elements : node.arguments).filter((it) => it !== null);
  const without = (from: number, to: number): string =>
    place.source.slice(startOf(node), from) + place.source.slice(to, endOf(node));
  const dropped = items.map((item, index) => {
    if (Object(item.extra).parenthesized || Object(items[index + 1]?.extra).parenthesized) return undefined;
    if (index > 0) return without(endOf(items[index - 1]), endOf(item));
    return without(startOf(item), items[1] ? startOf(items[1]) : endOf(item));
  });
  return node.type === "ArrayPattern"
    ? [...dropped, place.text.replace("[", "[, "), place.text.replace(/\[\s*,\s*/, "[")]
    : dropped;
});

/** `[square]` where the path so far should come first. */
export const missingEarlierItems: Edit = on("ArrayExpression", ({ elements }, place, { values }) =>
  usable(values, place).map(
    ({ text }) => elements.length === 1 && /^[\w.]+$/.test(text) && `[...${text}, ${place.text.slice(1)}`,
  ),
);

export const missingItem: Edit = on([...CALLS, "ArrayExpression"], (node, place) => {
  const last = ("elements" in node ? node.elements : node.arguments).at(-1);
  if (!/[)\]]$/.test(place.text) || place.text.startsWith("console.error") || Object(last).elements) return [];
  const items = [
    ...place.names.filter(({ holds }) => holds !== "function").map(({ name }) => name),
    "0",
    "1",
    '""',
    '"utf8"',
  ];
  return items.flatMap((item) =>
    last
      ? [
          place.with([last, `${place.textOf(last)}, ${item}`]),
          "elements" in node && `[...${item}, ${place.text.slice(1)}`,
        ]
      : place.text.slice(0, -1) + item + place.text.slice(-1),
  );
});
