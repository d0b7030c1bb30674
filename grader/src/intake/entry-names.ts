import type { Entry } from "../model/entry.ts";

const IGNORED = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

export function isIgnored(name: string): boolean {
  return IGNORED.test(name);
}

/** Collects an archive's entries. A whole ignored folder becomes one entry, and a name that escapes is unusable. */
export class ArchiveListing {
  readonly entries: Entry[] = [];
  readonly #ignored = new Set<string>();

  /** The tidy path, if the entry is one that the caller should go on to add. */
  admit(rawName: string): string | undefined {
    const names = rawName.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
    const path = names.join("/");
    if (names.length === 0) return undefined;
    if (names.includes("..") || /^([\\/]|[a-z]:[\\/])/i.test(rawName)) {
      this.entries.push({ path, kind: "unusable", why: `The name ${rawName} leads outside the archive.` });
      return undefined;
    }
    const firstIgnored = names.findIndex(isIgnored);
    if (firstIgnored === -1) return path;
    const ignored = names.slice(0, firstIgnored + 1).join("/");
    if (!this.#ignored.has(ignored)) this.entries.push({ path: ignored, kind: "ignored" });
    this.#ignored.add(ignored);
    return undefined;
  }
}
