// The search for slips, as one piece that is loaded only when points were lost.
import { readFileSync } from "node:fs";
import { installed, installedFilesIn } from "../model/installation.ts";

export { credited } from "../repair/credit.ts";
export { provedSteps } from "../repair/marker-fixes.ts";
export { apartFromAnnotations } from "../repair/proof.ts";
export { findRepairs } from "../repair/search.ts";

export const SUPPLIED: string[] = installedFilesIn("starter/support").map((path) =>
  readFileSync(installed(path), "utf8"),
);
