/** Spells out control characters and direction marks, so that other people's text cannot steer a terminal. */
export function printable(text: string): string {
  const spellOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu, spellOut);
}

/** For a name or a message that must not start a line of its own. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}
