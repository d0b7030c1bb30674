import { Index } from "../roster/names.ts";

/**
 * Git clones are named `<prefix>-<username>`. This gives a function that takes the prefix off: `cs2-boggle-mary-ann`
 * becomes `mary-ann`. A prefix counts only if most of one download has it, so `mary-ann` alone never becomes `ann`.
 */
export function prefixRemover(downloads: string[][], isKnown: (id: string) => boolean): (name: string) => string {
  const prefixes = new Set(downloads.flatMap((names) => sharedPrefix(names, isKnown) ?? []));
  return (name) => name.slice(prefixesOf(name).findLast((prefix) => prefixes.has(prefix))?.length ?? 0);
}

/** A username may hold `-` too, so the best prefix is the one that leaves the most known ids. */
function sharedPrefix(names: string[], isKnown: (id: string) => boolean): string | undefined {
  const byPrefix = new Index(names, prefixesOf);
  const candidates = [...new Set(names.flatMap(prefixesOf))]
    .map((prefix) => ({ prefix, rests: byPrefix.get([prefix]).map((name) => name.slice(prefix.length)) }))
    .filter(({ rests }) => rests.length >= 2 && 2 * rests.length > names.length)
    .map(({ prefix, rests }) => ({ prefix, shared: rests.length, known: rests.filter(isKnown).length }));
  candidates.sort((a, b) => b.known - a.known || b.shared - a.shared || b.prefix.length - a.prefix.length);
  return candidates[0]?.prefix;
}

function prefixesOf(name: string): string[] {
  return [...name.matchAll(/-(?=.)/g)].map(({ index }) => name.slice(0, index + 1).toLowerCase());
}
