import * as v from "valibot";
import type { Files } from "../class/record/files.ts";
import { replaceFile } from "../model/disk.ts";
import type { Reusable } from "../model/marks.ts";
import type { Share } from "./review.ts";

const KEYS = 9;
const Ids = v.array(v.string());

/**
 * The ids of the reusable comments on the keys 1 to 9. They are stored outside `marks/`, and apart for each share, so
 * that merging another marker's comments moves none of them.
 */
export function numberKeys(files: Files, reusables: Map<string, Reusable>, share?: Share): string[] {
  const unshared = "number-keys.json";
  const name = share ? `number-keys-${share.number}-of-${share.count}.json` : unshared;
  const own = files.readJson(Ids, name);
  const ids = withNewComments(own ?? files.readJson(Ids, unshared) ?? [], reusables);
  if (ids.join() !== (own ?? []).join()) replaceFile(files.pathOf(name), `${JSON.stringify(ids)}\n`);
  return ids;
}

/** The key of a withdrawn or deleted comment is given again only when all nine have been used. */
export function withNewComments(before: string[], reusables: Map<string, Reusable>): string[] {
  const ids = before.slice(0, KEYS);
  const inUse = [...reusables].flatMap(([id, { isWithdrawn }]) => (isWithdrawn ? [] : id));
  for (const id of inUse.filter((it) => !ids.includes(it))) {
    const free = ids.length < KEYS ? ids.length : ids.findIndex((it) => !inUse.includes(it));
    if (free !== -1) ids[free] = id;
  }
  return ids;
}
