/** The lines of standard input, read without the event loop. */
export function* inputLines(): Generator<string, undefined> {
  const piece = new Uint8Array(64 * 1024);
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let count = Deno.stdin.readSync(piece); count !== null; count = Deno.stdin.readSync(piece)) {
    const lines = decoder.decode(piece.subarray(0, count), { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
