// All that is known of what a stub looks like.
const STUB_MESSAGE = /^(?:Error: )?not implemented\b:? ?(.*)/im;

export function stubStatement(name: string): string {
  return `throw new Error("not implemented: ${name}");`;
}

/** The name in a stub's error, if the text is one or has a line that is. */
export function stubNamedIn(text: string): string | undefined {
  const match = STUB_MESSAGE.exec(text);
  return match ? match[1].trim() || "this code" : undefined;
}
