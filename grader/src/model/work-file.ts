import { decodeText, printable } from "#core";

/** A source or a README, as it was handed in. */
export interface WorkFile {
  path: string;
  from: string;
  bytes: Uint8Array;
}

/** Split where the compiler ends a line, so that the numbers are those of a result. A pasted picture is left out. */
export function linesIn({ bytes }: WorkFile): string[] {
  const lines = decodeText(bytes)
    .replace(/(data:image\/[\w+.-]+;base64,)[\w+/=]+/g, "$1…")
    .split(/\r\n|[\n\r\u2028\u2029]/);
  return (lines.at(-1) === "" ? lines.slice(0, -1) : lines).map(printable);
}

export function isSource({ path }: Pick<WorkFile, "path">): boolean {
  return path.startsWith("src/");
}
