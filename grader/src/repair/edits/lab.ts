// Lines that this lab's rules call for, and that are easily forgotten.
import { asObject, CALLS, type Edit, fitted, on, onValue } from "./edit.ts";
import type { Filling, Gap } from "./left-out.ts";
import { usable } from "./vocabulary.ts";

const isSearch = (source: string): boolean => /\bfindWords\b/.test(source) && !/\bprocess\.argv\b/.test(source);

/** `letter` where `letter === "q" ? "qu" : letter` is meant. */
export const missingQu: Edit = onValue((place) => {
  const holds = place.names.find(({ name }) => name === place.text)?.holds ?? "string";
  const isLetter = holds === "string" && !place.is("object") && !place.isCondition;
  const isPlain = /^(Identifier|MemberExpression)$/.test(place.node.type) || /\.charAt\(\w+\)$/.test(place.text);
  if (!isLetter || !isPlain || !isSearch(place.source)) return [];
  const text = `${place.text} === "q" ? "qu" : ${place.text}`;
  return [fitted(place, text) === text && place.parent?.type !== "BinaryExpression" ? text : `(${text})`];
});

/** The second step in the trie, for the U of a Q square. */
export const missingStepForU: Filling = ({ block, previous, names }) => {
  const [, node] = /^(?:let )?(\w+)(?::[^=]+)? = .*\.getChild\(/.exec(previous ? block.textOf(previous) : "") ?? [];
  const letters = names.filter(({ holds }) => (holds ?? "string") === "string").slice(0, 6);
  return letters.map(({ name }) => node && `if (${node} && ${name} === "q") ${node} = ${node}.getChild(20);`);
};

/** The first parameter of the method that this gap is at the start of, if it is a string. */
function wordAt({ block, previous, names }: Gap): string | undefined {
  const isStart = !previous && block.isInClass && block.parent === block.function;
  const { name } = Object(block.function?.params[0]);
  return isStart ? names.find((it) => it.name === name && it.holds === "string")?.name : undefined;
}

export const missingLetterCheck: Filling = (gap) => {
  const word = wordAt(gap);
  return [word && `if (!/^[a-z]*$/.test(${word})) return false;`];
};

export const missingBaseCase: Filling = (gap) => {
  const word = wordAt(gap);
  return [word && `if (${word} === "") return this.isWord;`];
};

/** `let count = 1` where only a node that ends a word counts, or `let empty = true` where the root may be one. */
export const ignoredFlag: Edit = on(["NumericLiteral", "BooleanLiteral"], (node, place, { conditions }) => {
  const flags = usable(conditions, place).filter(({ text }) => /^\w+\.isWord$/.test(text));
  const isStart = place.is("init") || place.parent?.type === "BinaryExpression";
  if (!isStart || Number(node.value) > 1) return [];
  return flags.flatMap(({ text }) => {
    if (node.type === "BooleanLiteral") return [text, `!${text}`];
    return place.is("init") ? `${text} ? 1 : 0` : `(${text} ? 1 : 0)`;
  });
});

/** The words of `toString` without their brackets, or joined as an array joins them by itself. */
export const wrongListFormat: Edit = on(CALLS, ({ callee }, place) => {
  if (callee.type !== "MemberExpression" || !/^(join|toString)$/.test(place.textOf(callee.property))) return [];
  return [
    `${place.textOf(callee.object)}.join(", ")`,
    place.parent?.type === "ReturnStatement" && `"[" + ${asObject(place)} + "]"`,
  ];
});
