// The build gives this to yargs in place of string-width, whose Unicode tables take a tenth of a run to set up. The
// help text is plain ASCII.
export default function stringWidth(text: string): number {
  return text.length;
}
