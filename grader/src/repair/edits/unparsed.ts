// Repairs for a file that does not compile. There is no tree to go by, only lines.
import type { SourceFile } from "#core";
import { importChanges } from "./imports.ts";

export interface LineChange {
  /** The statement, if it is a missing line that `after` has in front of the line as it was. */
  added?: string;
  /** From 1. */
  line: number;
  after: string;
  kind: string;
}

const TOKEN = /\/\/.*|\/\*.*?(\*\/|$)|^\s*\*( .*|\/|$)|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[\w$]+|=>|[=!]==?|&&|\|\||\S/g;
const MARKS = [")", "]", "}", "(", "[", "{", ",", ";", '"', "'", "`", ":", ">", ".", " =>", " =", " +"];
const NEAR_MARKS = [")]}", "([{", ",;.:", "\"'`"];

/** As in `boolean isNew =` and `for (int i =`. */
const JAVA_DECLARATION = /^(\s*(?:for \()?)(?:final )?(?:int|boolean|char|double|[A-Z][\w<>]*)(?:\[\])* (\w+ ?=)/;

/** Words whose lack or misuse stops a file from compiling, wherever in it the compiler notices. */
const REWRITES: [kind: string, error: RegExp, from: RegExp, to: string][] = [
  ["A const that is assigned to", /a constant|to constant/i, /\bconst\b/, "let"],
  ["A missing * after function", /./, /\bfunction\b(?!\s*\*)/, "function*"],
  ["A missing * after function", /yield|expected/i, /^(\s*(?:private |public )?)(?!if|for|while)(?=\w+\(.*\{$)/, "$1*"],
  ["A missing async", /await/, /\bfunction\b|(?<== )\(.*=>/, "async $&"],
  ["A wrong import", /export/, /^import (\w+) from/, "import { $1 } from"],
  ["A wrong import", /export/, /^import \{ (\w+) \} from/, "import $1 from"],
  ["Return, break and continue mixed up", /continue|break|jump/i, /\b(continue|break)\b/, "return"],
  ["A name declared twice", /already/, /\b(?:const|let) (\w+)(?:: [^=]+?)? =/, "$1 ="],
  ["A loop written as in Java", /expected/i, /\bfor \([\w<>[\]]+ (\w+) ?: ?/, "for (const $1 of "],
  ["A declaration written as in Java", /expected/i, JAVA_DECLARATION, "$1let $2"],
  ["A wrong operator", /assignment/i, /(?<![=!<>])=(?![=>])(?=[^=]*\))/, "==="],
];

const indentOf = (line: string): number => line.replaceAll("\t", "    ").search(/\S/);
const tokensOf = (line: string): RegExpExecArray[] =>
  [...line.matchAll(TOKEN)].filter(([it]) => !/^(\/[/*]|\s*\*[ /])/.test(it));

/** The first line at which the indentation and the braces part ways. */
function firstDisagreement(lines: string[]): number {
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    const tokens = tokensOf(line).map(([it]) => it);
    if (tokens.length === 0) continue;
    const [indent, opener] = [indentOf(line), open.at(-1) ?? -1];
    if (tokens[0] === "}" ? indent !== opener : indent <= opener && !/^[){]/.test(tokens[0])) return index;
    for (const token of tokens)
      if (token === "{") open.push(indent);
      else if (token === "}") open.pop();
  }
  return lines.length - 1;
}

function braceChanges(lines: string[]): LineChange[] {
  const suspect = firstDisagreement(lines);
  const nearest = [...lines.keys()].sort((a, b) => Math.abs(a - suspect) - Math.abs(b - suspect)).slice(0, 25);
  // A missing brace belongs straight after the last line of code, before any blank lines and comments.
  const first = lines.findLastIndex((line, index) => index < suspect && tokensOf(line).length > 0) + 1;
  return [first, ...nearest].flatMap((index) => {
    const line = lines[index] ?? "";
    const closed = (closer: string): string => line.replace(/^\s*/, `$&${closer} `).trimEnd();
    const opensBlock = indentOf(lines.slice(index + 1).find((it) => it.trim()) ?? "") > indentOf(line);
    const afters = [
      closed("}"),
      line.replace(/\} ?/, ""),
      opensBlock ? `${line} {` : line,
      closed("});"),
      index === lines.length - 1 ? `${line} }` : line,
    ];
    return afters.map((after) => ({ line: index + 1, after, kind: "A missing or extra brace" }));
  });
}

function markChanges(line: string, index: number): LineChange[] {
  const tokens = tokensOf(line).reverse();
  const splice = (at: number, length: number, text: string): string =>
    line.slice(0, at) + text + line.slice(at + length);
  const count = (mark: string): number => tokens.filter(([it]) => it === mark).length;
  // What is unbalanced on this line comes first.
  const lacking = ["()", "[]", "{}"].flatMap(([open, close]) =>
    count(open) > count(close) ? close : count(open) < count(close) ? open : [],
  );
  const inserted = (marks: string[]): string[] =>
    marks.flatMap((mark) => tokens.map((it) => splice(it.index + it[0].length, 0, mark)));
  const marks = tokens.filter(([it]) => /^\W{1,3}$/.test(it));
  const afters = [
    ...inserted([...lacking, ...['"', "'"].filter(count)]),
    ...marks.map((it) => splice(it.index, it[0].length, "")),
    ...marks.flatMap((it) =>
      [...(NEAR_MARKS.find((near) => near.includes(it[0])) ?? "")].map((other) => splice(it.index, 1, other)),
    ),
    ...inserted(MARKS),
  ];
  return afters.map((after) => ({ line: index + 1, after, kind: "A missing or extra bracket or mark" }));
}

/** The likeliest first. */
export function changesToUnparsed(
  lines: string[],
  error: { line: number; message: string },
  path: string,
  sources: SourceFile[],
): LineChange[] {
  const at = Math.min(error.line, lines.length) - 1;
  const upwards = [...lines.keys()].sort(
    (a, b) => Number(a > at) - Number(b > at) || Math.abs(a - at) - Math.abs(b - at),
  );
  const rewrites = REWRITES.filter(([, pattern]) => pattern.test(error.message)).flatMap(([kind, , from, to]) =>
    upwards.map((index) => ({ line: index + 1, after: lines[index].replace(from, to), kind })),
  );
  const imports = importChanges(lines[at], error.message, path, sources);
  const count = (mark: string): number => lines.flatMap(tokensOf).filter(([it]) => it === mark).length;
  const isUnbalanced = (line: string): boolean =>
    ["()", "[]"].some(([open, close]) => line.split(open).length !== line.split(close).length) ||
    line.split("`").length % 2 === 0;
  const near = upwards.filter((index) => lines[index].trim()).slice(0, 3);
  const marked = [
    ...new Set([
      ...near.filter((index) => isUnbalanced(lines[index])),
      ...near,
      ...upwards.filter((index) => isUnbalanced(lines[index])).slice(0, 4),
    ]),
  ];
  const [braces, marks] = [braceChanges(lines), marked.flatMap((index) => markChanges(lines[index], index))];
  const isBraceLost = count("{") !== count("}");
  return [
    ...imports.map((after) => ({ line: at + 1, after, kind: "A wrong import" })),
    ...(isBraceLost ? [...braces, ...marks] : [...rewrites, ...marks]),
  ].filter(({ line, after }) => line <= lines.length && after !== lines[line - 1]);
}
