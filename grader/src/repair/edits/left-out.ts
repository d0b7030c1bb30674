// Statements that could be missing from a gap between two others.
import type { Node } from "@babel/types";
import { endOf, startOf } from "#core";
import { negated } from "./conditions.ts";
import { canAdd, PRINT, type Texts } from "./edit.ts";
import type { Place } from "./place.ts";
import type { Name } from "./scope.ts";
import { usable, type Vocabulary } from "./vocabulary.ts";

export interface Gap {
  block: Place;
  previous?: Node;
  next?: Node;
  names: Name[];
}

export type Filling = (gap: Gap, vocabulary: Vocabulary) => Texts;

const OPPOSITES: [RegExp, string][] = [
  [/= true;?$/, "= false;"],
  [/= false;?$/, "= true;"],
  [/= 1;?$/, "= 0;"],
  [/= 0;?$/, "= 1;"],
  [/\.push\(.*/, ".pop();"],
  [/\.unshift\(.*/, ".shift();"],
  [/\.add\(/, ".delete("],
  [/\.delete\(/, ".add("],
  [/\+\+/, "--"],
  [/--/, "++"],
  [/\+=/, "-="],
  [/\|=/, "^="],
  [/^(\w+) \+= .*/, "$1 = $1.slice(0, -1);"],
];

const localsOf = ({ names }: Gap): Name[] =>
  names.filter(({ holds, name }) => holds !== "function" && !/^[A-Z]/.test(name)).slice(0, 8);
const isLast = ({ next }: Gap): boolean => !next || next.type === "ReturnStatement";

/** Those in the statement before the gap, or in the head of its block. */
function freshNames(gap: Gap): Name[] {
  const { block, previous } = gap;
  const recent = previous
    ? block.textOf(previous)
    : block.source.slice(startOf(block.parent ?? block.node), startOf(block.node));
  return localsOf(gap).filter(({ name }) => recent.split(/\W+/).includes(name));
}

export const missingSuper: Filling = ({ block, previous }) => [
  !previous &&
    Object(block.parent).kind === "constructor" &&
    Object(block.path.at(-4)).superClass &&
    !/\bsuper\(/.test(block.text) &&
    "super();",
];

/** The other half of a pair, such as the unmarking of what was marked. */
export const missingUndo: Filling = (gap, { statements }) =>
  usable(statements, gap.block, gap.names).flatMap(({ text, place }) => {
    const expression = Object(place.node).expression as Node | undefined;
    if (!expression) return [];
    const opposites = OPPOSITES.map(([pattern, opposite]) => pattern.test(text) && text.replace(pattern, opposite));
    if (place.function !== gap.block.function) return opposites;
    const target =
      expression.type === "AssignmentExpression" &&
      expression.left.type !== "Identifier" &&
      place.textOf(expression.left);
    const isAfter = startOf(place.node) < endOf(gap.previous ?? place.node);
    const forms = [
      target && isAfter && `${target} = $;`,
      /\.pop\(\)/.test(text) && text.replace(/pop\(.*/, "push($);"),
    ];
    return [
      ...opposites,
      ...localsOf(gap).flatMap(({ name }) =>
        forms.map((form) => typeof form === "string" && form.replace(/\$(?=\)?;$)/, name)),
      ),
    ];
  });

function exitsFrom({ block }: Gap): string[] {
  const returns = [...new Set(block.textOf(block.function ?? block.node).match(/\breturn(;| (false|true|null|0);)/g))];
  return [
    ...(block.isInLoop ? ["continue;"] : []),
    ...(block.function ? [...returns, "return;", "return false;"] : []),
  ];
}

export const missingExit: Filling = (gap) => {
  const { block, previous, next } = gap;
  if (next || !previous || /^(Return|Throw|Continue|Break)/.test(previous.type)) return [];
  const answers = block.function && !block.isInLoop ? [...localsOf(gap).map(({ name }) => name), "true", "null"] : [];
  return [
    ...exitsFrom(gap),
    block.isInLoop && "break;",
    ...answers.flatMap((answer) => [`return ${answer};`, block.isInGenerator && `yield* ${answer};`]),
  ];
};

export const missingStatus: Filling = ({ block, previous }) =>
  previous && /^(console\.error|process\.stderr)/.test(block.textOf(previous))
    ? ["process.exit(1);", "process.exitCode = 1;"]
    : [];

/** A function that is written and never called. */
export const missingStart: Filling = ({ block, next, names }) =>
  names
    .filter(({ name, holds }) => !next && holds === "function" && block.source.split(name).length === 2)
    .map(({ name }) => `${name}();`);

export const missingAdvance: Filling = (gap, { relatedFields, values }) => {
  if (!gap.block.isInLoop || gap.next) return [];
  const locals = localsOf(gap);
  const lookups = usable(values, gap.block, gap.names).filter(({ place }) => place.node.type !== "BinaryExpression");
  return locals
    .filter(({ mayChange }) => mayChange)
    .flatMap(({ name, holds }) => [
      ...(holds === "number"
        ? [`${name}++;`]
        : [
            ...relatedFields.map((field) => `${name}.${field}`),
            ...lookups.filter(({ needs }) => needs.includes(name)).map(({ text }) => `${text}!`),
          ].map((it) => `${name} = ${it};`)),
      ...locals.flatMap((other) =>
        other.name === name
          ? []
          : [`${name} = ${other.name};`, canAdd(holds, other.holds) && `${name} += ${other.name};`],
      ),
    ]);
};

/** A way out for when what was just fetched, or passed in, is not there. */
export const missingCheck: Filling = (gap, { conditions }) => {
  const { block, next } = gap;
  if (!next) return [];
  const fresh = freshNames(gap);
  const isFirst = !gap.previous && block.parent === block.function;
  const known = usable(conditions, block, gap.names).filter(({ needs }) =>
    needs.length === 0 ? isFirst : needs.some((it) => fresh.some(({ name }) => name === it)),
  );
  const tests = [
    ...fresh.flatMap(({ name, holds }) => (holds === "number" || holds === "string" ? [] : `!${name}`)),
    ...known.flatMap(({ text }) => [text, negated(text)]),
  ];
  return tests.flatMap((test) => exitsFrom(gap).map((exit) => `if (${test}) ${exit}`));
};

/** A way out for an index that is off the grid that it is used on. */
export const missingBounds: Filling = (gap, { values }) =>
  usable(values, gap.block, gap.names).flatMap(({ text }) => {
    const [, grid, ...indices] = /^(\w+)\[([^[\]]+)\]\[([^[\]]+)\]$/.exec(text) ?? [];
    const test = indices.map((index) => `${index} < 0 || ${index} >= ${grid}.length`).join(" || ");
    return grid && gap.next ? exitsFrom(gap).map((exit) => `if (${test}) ${exit}`) : [];
  });

/** A way out for what a list or a set has been given before, such as a square of the path. */
export const missingRepeatTest: Filling = (gap, { statements }) => {
  const items = localsOf(gap).map(({ name }) => name);
  return usable(statements, gap.block, gap.names).flatMap(({ text }) => {
    const [, owner, method, item] = /^([\w.]+)\.(push|add)\((.+)\);?$/.exec(text) ?? [];
    const tests = [...new Set([item, ...items])].map(
      (it) => `${owner}.${method === "add" ? "has" : "includes"}(${it})`,
    );
    return owner && gap.next ? tests.flatMap((test) => exitsFrom(gap).map((exit) => `if (${test}) ${exit}`)) : [];
  });
};

/** Two loops over offsets, which leave out neither's 0. */
export const missingSkip: Filling = ({ block, previous }) => {
  const counters = block.path.flatMap((it) => Object(it).init?.declarations ?? Object(it).left?.declarations ?? []);
  const [outer, inner] = counters.slice(-2).map(({ id }) => id.name);
  return [!previous && block.isInLoop && inner && `if (${outer} === 0 && ${inner} === 0) continue;`];
};

/** A string that the block deals with, and never adds to the text that is being built. */
export const missingAppend: Filling = (gap, { strings }) =>
  localsOf(gap).flatMap(({ name, holds, mayChange }) =>
    !gap.next && mayChange && (holds ?? "string") === "string"
      ? strings.filter((it) => /^\w$/.test(it) && gap.block.text.includes(it)).map((it) => `${name} += "${it}";`)
      : [],
  );

/** What is kept outside a function, and not emptied as it starts. */
export const missingReset: Filling = ({ block, previous, names }) =>
  (block.above?.parent?.type === "ExportNamedDeclaration" ? names : [])
    .filter(
      ({ holds, from }) =>
        !previous &&
        holds === "object" &&
        block.function === block.parent &&
        from < startOf(block.parent ?? block.node),
    )
    .flatMap(({ name }) => [`${name}.clear();`, `${name}.length = 0;`]);

/** A field that remembers an answer, and is not cleared when the answer changes. */
export const missingClear: Filling = ({ block }, { fields }) =>
  fields.map(
    (field) =>
      block.isInClass && new RegExp(`\\b${field}\\b[^=\\n]*= null;`).test(block.source) && `this.${field} = null;`,
  );

/** `b.links.push(a)` after `a.links.push(b)`. */
export const missingMirror: Filling = ({ block, previous }) => {
  const [, one, middle, other] =
    /^(\w+)([\w.]*\.(?:push|add))\((\w+)\);?$/.exec(previous ? block.textOf(previous) : "") ?? [];
  return [one && `${other}${middle}(${one});`];
};

export const missingSort: Filling = ({ next }) => {
  const name = next?.type === "ReturnStatement" && Object(next.argument).name;
  return name ? [`${name}.sort();`] : [];
};

/** A flag that is tested and never set, or a count that is read and never raised. */
export const missingUpdate: Filling = (gap, { fields, conditions }) => {
  const owners = [
    ...localsOf(gap)
      .filter(({ holds }) => !holds || holds === "object")
      .map(({ name }) => name),
    "this",
  ];
  const tested = usable(conditions, gap.block, gap.names).filter(({ place }) => place.node.type === "MemberExpression");
  const isInClass = gap.block.isInClass;
  return [
    ...tested.map(({ text }) => `${text} = true;`),
    ...usable(conditions, gap.block, gap.names).map(
      ({ text }) =>
        /^[\w.]+\.(has|includes)\(/.test(text) && `${text.replace(".has(", ".add(").replace(".includes(", ".push(")};`,
    ),
    ...(isInClass && isLast(gap)
      ? owners.flatMap((owner) => fields.flatMap((it) => [`${owner}.${it} = true;`, `${owner}.${it}++;`]))
      : []),
  ];
};

/** What was just made, or passed in, is never put where it belongs. */
export const missingStore: Filling = (gap, { values, relatedFields }) => {
  const { block, previous, next } = gap;
  const locals = localsOf(gap);
  const fresh = freshNames(gap).map(({ name }) => name);
  const isUnused = (name: string): boolean =>
    block
      .textOf(block.function ?? block.path[0])
      .split(/\W+/)
      .filter((it) => it === name).length === 1;
  const items = [...new Set([...fresh, ...locals.map(({ name }) => name).filter((name) => !next && isUnused(name))])];
  const slots = usable(values, block, gap.names).filter(
    ({ text, place }) => place.function === block.function && /^[\w.]+(\[\w+\])+$/.test(text),
  );
  const owners = locals.filter(({ holds }) => !holds || holds === "object").map(({ name }) => name);
  const mayGive = !next || previous?.type === "VariableDeclaration";
  return items.flatMap((item) => [
    ...slots.map(({ text }) => `${text} = ${item};`),
    ...relatedFields.map((field) => block.isInClass && field.endsWith(item) && `this.${field} = ${item};`),
    ...(mayGive
      ? owners.flatMap((owner) => (owner === item ? [] : [`${owner}.add(${item});`, `${owner}.push(${item});`]))
      : []),
    mayGive && block.isInGenerator && `yield ${item};`,
    mayGive && /\bprocess\.argv\b/.test(block.source) && `${PRINT}(${item});`,
  ]);
};

export const missingCopy: Filling = (gap, { statements }) =>
  usable(statements, gap.block, gap.names).map(({ text }) => text.replace(/(?<![;}])$/, ";"));
