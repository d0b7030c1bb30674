// Run by the build on a real submission, so that all that grading calls has been compiled.
import { writeFileSync } from "node:fs";
import { bytecodeUrl, parts, script } from "./load.ts";

await (await parts.commandLine()).main();
writeFileSync(bytecodeUrl, script.createCachedData());
