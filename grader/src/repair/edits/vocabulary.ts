import type { Node, Program } from "@babel/types";
import { endOf, startOf, visit } from "#core";
import type { Place } from "./place.ts";

/** A piece of the file that could be used again wherever its names are known. */
export interface Phrase {
  text: string;
  needs: string[];
  place: Place;
}

/** All that a repair may draw on besides the language: the student's own file, and the names that they were given. */
export interface Vocabulary {
  numbers: number[];
  strings: string[];
  /** The members of each class, interface or object. Methods end in `()`. */
  families: string[][];
  /** Those that this file reads, and does not call. */
  fields: string[];
  /** Those, and the other fields of whatever has them. */
  relatedFields: string[];
  /** Where each name that can be imported comes from. */
  importable: Map<string, string>;
  /** Names that are used, and neither declared nor the language's. */
  undeclared: string[];
  conditions: Phrase[];
  values: Phrase[];
  /** Such as `this.children[n]`, whether it is read or assigned. */
  slots: Phrase[];
  statements: Phrase[];
}

export type Given = Pick<Vocabulary, "families" | "importable">;

const MAX_PHRASE = 90;

export function familiesIn(program: Program): string[][] {
  const families: string[][] = [];
  const enter = (node: Node): void => {
    const { body, members, properties } = Object(node);
    if (!/^(ClassBody|TSInterfaceBody|TSTypeLiteral|ObjectExpression)$/.test(node.type)) return;
    const named = ((body ?? members ?? properties) as Node[]).flatMap((member) => {
      const { key, computed, kind, type } = Object(member);
      const name = key?.type === "PrivateName" ? `#${key.id.name}` : key?.name;
      return !name || computed || kind === "constructor"
        ? []
        : name + (/Method/.test(type) && kind !== "get" ? "()" : "");
    });
    families.push(named);
  };
  visit(program, { enter });
  return families;
}

export function vocabularyOf(places: Place[], { families, importable }: Given): Vocabulary {
  const variables = places.filter((it) => it.node.type === "Identifier" && (it.isValue || it.isTarget));
  const phrases = (isWanted: (place: Place) => boolean): Phrase[] => {
    const short = places
      .filter(isWanted)
      .filter(({ text }) => text.length <= MAX_PHRASE && !/\n|=>|\bsuper\b|\.#/.test(text));
    return [...new Map(short.map((place) => [place.text, place])).values()].map((place) => {
      const inside = variables.filter(
        ({ node }) => startOf(node) >= startOf(place.node) && endOf(node) <= endOf(place.node),
      );
      const needs = inside.map(({ text }) => text).filter((text) => place.names.some(({ name }) => name === text));
      return { text: place.text, needs, place };
    });
  };
  const literals = <Value>(type: string): Value[] => [
    ...new Set<Value>(places.filter((it) => it.node.type === type && it.isValue).map(({ node }) => Object(node).value)),
  ];
  const read = places.filter((it) => it.is("property") && !it.isValue && !it.above?.is("callee"));
  const fields = [...new Set(read.map(({ text }) => text))].filter((name) => !name.startsWith("#"));
  const related = families.filter((family) => family.some((it) => fields.includes(it))).flat();
  const isFlag = (it: Place): boolean => it.isTarget && Object(it.parent).right?.type === "BooleanLiteral";
  return {
    numbers: literals("NumericLiteral"),
    strings: literals<string>("StringLiteral").filter(({ length }) => length < 5),
    families,
    undeclared: [...new Set(variables.filter((it) => it.isUndeclared).map(({ text }) => text))].filter((it) =>
      /^\w+$/.test(it),
    ),
    fields,
    relatedFields: [...new Set([...fields, ...related.filter((it) => /^\w+$/.test(it))])],
    importable,
    conditions: phrases(
      (it) => isFlag(it) || (it.isCondition && it.isValue && !/^(Logical|Unary|Assignment)/.test(it.node.type)),
    ),
    values: phrases((it) => it.isValue && /^(Member|Call|Binary)/.test(it.node.type) && !it.is("callee")),
    slots: phrases(({ node, text }) => node.type === "MemberExpression" && /^[\w.!]+\[.+\]$/.test(text)),
    statements: phrases(
      ({ node, text }) => /^(Expression|If|Return)Statement$/.test(node.type) && !text.includes("console.error"),
    ),
  };
}

/** The phrases that mean something at a place that has these names. */
export function usable(phrases: Phrase[], place: Place, names: { name: string }[] = place.names): Phrase[] {
  return phrases.filter(
    ({ text, needs }) =>
      needs.every((needed) => names.some(({ name }) => name === needed)) &&
      (place.isInClass || !/\bthis\b/.test(text)) &&
      (place.isInGenerator || !/\byield\b/.test(text)) &&
      (place.mayAwait || !/\bawait\b/.test(text)) &&
      (place.isInLoop || !/\b(continue|break)\b/.test(text)) &&
      (place.function !== undefined || !/\breturn\b/.test(text)),
  );
}
