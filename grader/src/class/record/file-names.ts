import { createHash } from "node:crypto";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export function sha256Of(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** A name that is legal on every system, and differs from every other id's even where letter case is ignored. */
export function fileNameFor(id: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id) && !RESERVED_ON_WINDOWS.test(id)) return id;
  const readable = id
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-zA-Z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return `${readable.slice(0, 40) || "student"}+${sha256Of(id).slice(0, 8)}`;
}

/** Where each of a submission's files is stored: under its own path, unless some system could not hold it there. */
export function storedPaths(files: { path: string }[]): string[] {
  const taken: string[] = [];
  const isLegal = (name: string): boolean =>
    /^[\w+(][\w .+()-]*$/.test(name) && !/[. ]$/.test(name) && !RESERVED_ON_WINDOWS.test(name);
  return files.map(({ path }, index) => {
    const key = `${path.toLowerCase()}/`;
    const isFree = !taken.some((other) => other.startsWith(key) || key.startsWith(other));
    taken.push(key);
    if (isFree && path.length <= 100 && path.split("/").every(isLegal)) return path;
    return `renamed/${index}-${path.slice(-40).replace(/[^\w.]|\.$/g, "-")}`;
  });
}
