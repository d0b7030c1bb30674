import type { Node } from "@babel/types";
import type { Place } from "./place.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Texts that could stand in a node's place. Anything that is not a string is passed over. */
export type Texts = (string | false | null | undefined)[];

export type Edit = (place: Place, vocabulary: Vocabulary) => Texts;

/** An edit for nodes of these types. */
export function on<Type extends Node["type"]>(
  types: Type | Type[],
  edit: (node: Extract<Node, { type: Type }>, place: Place, vocabulary: Vocabulary) => Texts,
): Edit {
  const wanted = new Set<string>([types].flat());
  return (place, vocabulary) => (wanted.has(place.node.type) ? edit(place.node as never, place, vocabulary) : []);
}

/** An edit for a value that is worked out, unless it is being called. */
export function onValue(edit: Edit): Edit {
  const isWorkedOut = /^(Identifier|(Optional)?(Member|Call)Expression|(Binary|New|TSNonNull|This)Expression)$/;
  return (place, vocabulary) =>
    isWorkedOut.test(place.node.type) && place.isValue && !place.is("callee") ? edit(place, vocabulary) : [];
}

/** Adding objects is never meant, and in a loop their text soon fills the sandbox's memory. */
export const canAdd = (...holdings: (string | undefined)[]): boolean => !holdings.includes("object");

/** What a program prints with. */
export const PRINT = "console.log";

export const CALLS = ["CallExpression", "OptionalCallExpression", "NewExpression"] satisfies Node["type"][];
export const MEMBERS = ["MemberExpression", "OptionalMemberExpression"] satisfies Node["type"][];

/** New text with an operator in it, bracketed where its surroundings would take it apart. */
export function fitted(place: Place, text: string): string {
  const { parent } = place;
  const isSum = parent?.type === "BinaryExpression" && (/[<>=]/.test(parent.operator) || parent.operator === "+");
  const isLoose = !/\?\?|&&|\|\|/.test(text) && (isSum || parent?.type === "LogicalExpression");
  const isTight = /^(Binary|Logical|Unary|Await|TS)/.test(parent?.type ?? "") || place.is("object");
  return isTight && !isLoose ? `(${text})` : text;
}

/** The place's text, such that `.name` can follow it. */
export function asObject({ node, text }: Place): string {
  return /^(Binary|Logical|Conditional|Unary|Await)/.test(node.type) ? `(${text})` : text;
}
