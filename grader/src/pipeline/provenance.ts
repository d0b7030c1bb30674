import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Work } from "#core";
import { printable } from "#core";
import { GRADER_VERSION, installed, installedFilesIn } from "../model/installation.ts";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";

export type Provenance = Pick<Result, "files" | "grader" | "rubric">;

/** All that can change a grade. The suites are in dist; package.json pins the sandbox, checker and lexicon. */
const GRADER_FOLDERS = ["dist", "starter/support"];

let graderHash: string | undefined;

/** What was graded, by what. A stored result is good for as long as this stays the same. */
export function provenanceOf(work: Work, { assignment, title, version, sha256 }: Rubric): Provenance {
  graderHash ??= ["package.json", ...GRADER_FOLDERS.flatMap(installedFilesIn)]
    // Bytecode is made anew for each version of Node, from the same script.
    .filter((path) => !path.endsWith(".bytecode"))
    .reduce((hash, path) => hash.update(readFileSync(installed(path))), createHash("sha256"))
    .digest("hex");
  return {
    files: [...work.sources, ...work.readmes].map(({ path, from, sha256 }) => ({
      path: printable(path),
      from: printable(from),
      sha256,
    })),
    grader: { version: GRADER_VERSION, sha256: graderHash },
    rubric: { assignment, title, version, sha256 },
  };
}
