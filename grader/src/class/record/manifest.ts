import * as v from "valibot";
import { UsageError } from "../../model/errors.ts";
import { PLATFORM_NAMES } from "../platforms/table.ts";
import type { Files } from "./files.ts";
import { LOCK_NAME } from "./lock.ts";

export const MANIFEST_NAME = "class.json";
export const FOLDER_FORMAT = 3;

/**
 * `class.json` identifies a class folder and holds notes from the last finished run. No grade is lost if it is deleted.
 */
export const Manifest = v.object({
  madeBy: v.literal("grade class"),
  formatVersion: v.number(),
  assignment: v.string(),
  title: v.optional(v.string()),
  platform: v.optional(v.picklist(PLATFORM_NAMES)),
  rubricSha256: v.optional(v.string()),
  scores: v.optional(v.array(v.tuple([v.string(), v.nullable(v.number())]))),
  /** What staff said with `--scale` or `--no-scale`, and the maximum that the platform's column then had. */
  scale: v.optional(v.object({ isScaled: v.boolean(), columnMax: v.optional(v.number()) })),
  /** Format 2's lapsed `score` lines, which the next run moves to each student's `submission.json`. */
  standIns: v.optional(v.array(v.string())),
  /** The entries of each download that belonged to no student when it was last run. */
  strays: v.optional(
    v.array(v.object({ download: v.string(), about: v.string(), reason: v.string(), arrival: v.number() })),
    [],
  ),
});

export type Manifest = v.InferOutput<typeof Manifest>;

export function isClassFolder(files: Files): boolean {
  const signs = [["rubrics/1/rubric.yaml"], [MANIFEST_NAME, "results"], ["results", "reports", "feedback"]];
  return signs.some((names) => names.every((name) => files.has(name))) || !!files.readJson(Manifest, MANIFEST_NAME);
}

/** Undefined if the folder is new or `class.json` is damaged. Throws if the folder must not be written to. */
export function readManifest(files: Files): Manifest | undefined {
  const refuse = (why: string): never => {
    throw new UsageError(`${files.root} ${why}, so it was left as it is. Give --out a new or empty folder.`);
  };
  const manifest = files.readJson(Manifest, MANIFEST_NAME);
  if (manifest && manifest.formatVersion > FOLDER_FORMAT) refuse("was written by a newer grader");
  const isHarmless = (name: string): boolean =>
    /^(adjustments\.csv|\.drafts|\.git(attributes|ignore)?|\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(name) ||
    name === LOCK_NAME ||
    (name === "rubrics" && files.namesIn(name).length === 0);
  if (!isClassFolder(files) && !files.namesIn("").every(isHarmless))
    refuse('holds files that "grade class" did not write');
  return manifest;
}
