import type { Evidence } from "../run/mistake.ts";

const WIDTH = 160;

/** As JSON, with every character that cannot be seen, or looks like another, spelt out. */
export function shown(value: unknown): string {
  const spellOut = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = (JSON.stringify(value) ?? "undefined").replaceAll('","', '", "');
  return text.replace(/(?! )[\p{C}\p{Z}\p{M}]/gu, (character) => character.split("").map(spellOut).join(""));
}

/** Two texts, cut to the part where they first differ, and that difference in words if it is easy to miss. */
export function compared(expected: string, found: string): Evidence {
  let at = 0;
  while (at < expected.length && expected[at] === found[at]) at++;
  const start = at > WIDTH * 0.75 ? at - WIDTH / 2 : 0;
  const cut = (text: string): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, start + WIDTH)}${text.length > start + WIDTH ? "…" : ""}`;
  const next = (text: string): string => (at < text.length ? `‹${text.slice(at, at + 12).split("\n")[0]}›` : "the end");
  const before = expected
    .slice(Math.max(0, at - 12), at)
    .split("\n")
    .at(-1);
  const difference =
    at > 3 && expected !== found ? `After ‹${before}› comes ${next(found)}, not ${next(expected)}.` : undefined;
  return { expected: cut(expected), found: cut(found), difference };
}
