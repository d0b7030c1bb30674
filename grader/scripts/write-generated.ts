// npm run starter: rewrites the stubs, the starter's samples and the handout's tables from their sources.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { installed } from "../src/model/installation.ts";
import { generatedFiles } from "./generated-files.ts";

for (const [path, content] of generatedFiles()) {
  mkdirSync(dirname(installed(path)), { recursive: true });
  writeFileSync(installed(path), content);
}
