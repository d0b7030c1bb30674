const NOT_CODE = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** For a file that does not parse. A parser notices a lost } only much later; the indentation shows where it was. */
export function unclosedBrace(text: string): string | undefined {
  const lines = text.replace(NOT_CODE, (it) => it.replace(/[^\n]/g, "_")).split("\n");
  const open: { line: number; indent: number }[] = [];
  let suspect: number | undefined;
  for (const [index, line] of lines.entries()) {
    const indent = line.search(/\S/);
    const inner = open.at(-1);
    const isOutdented = inner && /^\s*[^\s_]/.test(line) && indent < inner.indent + Number(line[indent] !== "}");
    if (isOutdented) suspect ??= inner.line;
    for (const brace of line.match(/[{}]/g) ?? []) {
      if (brace === "{") open.push({ line: index + 1, indent });
      else open.pop();
    }
  }
  if (open.length === 0) return undefined;
  return `A } is missing: by the indentation, it is the one for the { on line ${suspect ?? open.at(-1)?.line}.`;
}
