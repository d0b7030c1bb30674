// Run by the build and by Gradescope's setup.sh on a real submission, so that all that grading calls has been compiled.
import { fileURLToPath } from "node:url";
import { replaceFile } from "../../model/disk.ts";
import { bytecodeUrl, parts, script } from "./load.ts";

await (await parts.commandLine()).main();
replaceFile(fileURLToPath(bytecodeUrl), script.createCachedData());
