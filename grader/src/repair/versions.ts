// Writes one file that holds many candidates, and is whichever of them the sandbox says.
import { createHash } from "node:crypto";
import { importResolver, outline, type SourceFile, SURROUNDINGS, type Work, withInsertions } from "#core";
import type { Candidate, Site } from "./candidates.ts";

/** Stands for `SURROUNDINGS` until the steps are counted, since that renames whatever starts like it. */
const AROUND = "$repairAround";
const VERSION = `${AROUND}.version`;

/** The work with one file's text replaced. */
export function withFileText(work: Work, path: string, text: string): Work {
  const { mentions, ...rest } = outline(path, text);
  const resolve = importResolver(work.sources.map((source) => source.path));
  const imports = mentions.map((mention) => ({ ...mention, target: resolve(path, mention.specifier) }));
  return changed(work, path, { error: undefined, ...rest, text, imports });
}

/** Each site notes its place in the list when it is reached. */
export function notingSites(work: Work, source: SourceFile, sites: Site[]): Work {
  return wrapped(work, source, sites, ({ form }, index) => {
    const note = `${AROUND}.reached.add(${index})`;
    return form === "gap" ? [`;${note};`, ""] : form === "statement" ? [`{${note};`, "}"] : [`(${note},`, ")"];
  });
}

/** Version n + 1 is the nth candidate, and each stands on a line of its own that starts with a comment of its n. */
export function withVersions(work: Work, source: SourceFile, candidates: Candidate[]): Work {
  const bySite = new Map<Site, number[]>();
  for (const [index, { swap }] of candidates.entries())
    if (swap) bySite.set(swap.site, [...(bySite.get(swap.site) ?? []), index]);
  return wrapped(work, source, [...bySite.keys()], (site) => {
    const indices = bySite.get(site) ?? [];
    const isHere = `${VERSION}>${indices[0]}&&${VERSION}<=${(indices.at(-1) ?? 0) + 1}`;
    const each = (write: (test: string, text: string) => string): string =>
      indices
        .map((index) => `\n/*${index}*/${write(`${VERSION}===${index + 1}`, candidates[index].swap?.text ?? "")}`)
        .join("");
    // A flat chain, since hundreds of nested choices would overflow the sandbox's short stack as it parses them.
    if (site.form === "expression")
      return [`(${isHere}?(${each((test, text) => `${test}&&[(${text})]||`)}\n[])[0]:(`, "))"];
    const choices = `if(${isHere}){${each((test, text) => `if(${test}){${text}}`)}\n}`;
    return site.form === "gap" ? [`;${choices}`, ""] : [`{${choices}else{`, "}}"];
  });
}

/** The candidate that is written on this line of a file with versions. */
export function candidateOn(line: number, { counted }: SourceFile): number {
  const marked = counted.split(/\r\n?|\n/, line).findLast((it) => /^\/\*\d+\*\//.test(it));
  return Number.parseInt(marked?.slice(2) ?? "", 10);
}

function wrapped(
  work: Work,
  { path, text }: SourceFile,
  sites: Site[],
  wrap: (site: Site, index: number) => string[],
): Work {
  // At one position: what ends there, inner first; then a gap; then what starts there, outer first.
  const insertions = sites.flatMap((site, index) => {
    const [opening, closing] = wrap(site, index);
    const length = site.end - site.start + Number(site.form === "statement") / 2;
    if (site.form === "gap") return [{ at: site.start, order: 0, code: opening }];
    return [
      { at: site.start, order: 1 / length, code: opening },
      { at: site.end, order: -1 / length, code: closing },
    ];
  });
  insertions.sort((a, b) => a.order - b.order);
  const { counted, error } = outline(path, withInsertions(text, insertions));
  return changed(work, path, { counted: counted.replaceAll(AROUND, SURROUNDINGS), error });
}

function changed(work: Work, path: string, changes: Partial<SourceFile> & { counted: string }): Work {
  const sha256 = createHash("sha256").update(changes.counted).digest("hex");
  return { ...work, sources: work.sources.map((it) => (it.path === path ? { ...it, ...changes, sha256 } : it)) };
}
