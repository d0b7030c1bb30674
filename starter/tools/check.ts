// npm run check: the hand-in check.

import { verdictText } from "#core";
import { chosenAssignment } from "../kit/chosen-assignment.ts";
import { checkLabFolder } from "../kit/lab-folder.ts";

const assignment = chosenAssignment();
const verdict = await checkLabFolder(assignment);
console.log(`Checking the ${assignment.name} assignment (Part ${assignment.parts.join(" and Part ")}).\n`);
console.log(verdictText(verdict));
process.exitCode = verdict.accepted ? 0 : 1;
