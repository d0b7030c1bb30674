// npm run check: the hand-in check.

import { verdictText } from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import { checkLabFolder } from "../lab-folder.ts";

export const verdict = await checkLabFolder(ASSIGNMENT);
console.log(`Checking the ${ASSIGNMENT.name} assignment (Part ${ASSIGNMENT.parts.join(" and Part ")}).\n`);
console.log(verdictText(verdict));
process.exitCode = verdict.accepted ? 0 : 1;
