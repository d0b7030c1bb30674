import type { Edit } from "./edit.ts";
import type { Place } from "./place.ts";
import { usable, type Vocabulary } from "./vocabulary.ts";

const OPPOSITE: Record<string, string> = { "<": ">=", ">=": "<", ">": "<=", "<=": ">", "===": "!==", "!==": "===" };

/** Tests that the file makes elsewhere, and those that the place's names invite. */
export function testsAt(place: Place, { conditions, families }: Vocabulary): string[] {
  const locals = place.names.filter(({ holds, name }) => holds !== "function" && !/^[A-Z]/.test(name)).slice(0, 8);
  const known = usable(conditions, place).map(({ text }) => text);
  const mentioned = locals.filter(({ name }) => place.text.split(/\W+/).includes(name));
  // The same test, of another name: the column's bound beside the row's.
  const twins = known
    .filter((text) => place.text.includes(text))
    .flatMap((text) =>
      mentioned.flatMap((one) =>
        mentioned.map((other) => text.replace(new RegExp(`(?<![\\w.])${one.name}\\b`), other.name)),
      ),
    );
  const flags = families.flat().filter((it) => /^(is|has|contains)[A-Z]/.test(it));
  const objects = locals.filter(({ holds }) => !holds || holds === "object").map(({ name }) => name);
  const owners = place.isInClass ? ["this", ...objects] : objects;
  const lookups = locals
    .filter(({ holds }) => holds === "object")
    .flatMap((set) =>
      locals.flatMap((item) =>
        item === set ? [] : ["has", "includes"].map((it) => `${set.name}.${it}(${item.name})`),
      ),
    );
  return [
    ...new Set([
      ...known,
      ...twins,
      ...locals.flatMap(({ name, holds }) => (holds === "number" ? `${name} < 0` : [name, `${name} === undefined`])),
      ...owners.flatMap((owner) => flags.map((flag) => `${owner}.${flag}`)),
      ...lookups,
    ]),
  ];
}

export function negated(test: string): string {
  const operators = test.match(/ (<=?|>=?|[=!]==) /g) ?? [];
  if (operators.length === 1) return test.replace(operators[0], ` ${OPPOSITE[operators[0].trim()]} `);
  return /^[\w.?!]+(\[.*\]|\(.*\))?$/.test(test) ? `!${test}` : `!(${test})`;
}

/** One more test, joined to a whole condition. */
export const missingCondition: Edit = (place, vocabulary) => {
  const { node, parent, text } = place;
  const isAnswer =
    (parent?.type === "ReturnStatement" || place.is("body")) &&
    /^(Logical|Binary|Unary|Call|Member|Boolean)/.test(node.type);
  if (!place.isValue || !(place.is("test") || isAnswer) || text.includes("??")) return [];
  const tests = testsAt(place, vocabulary).filter((test) => !text.includes(test) || /^\w+$/.test(test));
  const tight = Object(node).operator === "||" ? `(${text})` : text;
  return tests
    .flatMap((test) => [test, negated(test)])
    .flatMap((test) =>
      // A test for nothing has to come before what it guards.
      /^!?\w+( \S+ undefined)?$/.test(test)
        ? [`${test} && ${tight}`, `${test} || ${text}`]
        : [`${tight} && ${test}`, `${text} || ${test}`],
    );
};
