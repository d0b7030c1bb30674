import { join } from "node:path";
import { importMetaOf, type Surroundings } from "#core";
import * as support from "#support";

/** What the student's compiled code reaches for, as if it lay in this folder and `main` had been started. */
export function surroundingsIn(folder: string, main: string): Surroundings {
  return {
    support,
    builtin: (name) => process.getBuiltinModule(name),
    meta: (path) => importMetaOf(join(folder, path), join(folder, path) === main),
  };
}
