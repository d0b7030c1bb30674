// The build gives this to the support code as "node:fs", which would take Deno a third of its start to load.
export function readFileSync(path: string): Uint8Array {
  return Deno.readFileSync(path);
}
