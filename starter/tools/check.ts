// npm run check: the hand-in check.
import { chosenAssignment } from "./chosen-assignment.ts";
import { verdictText } from "./handin/verdict-text.ts";
import { checkLabFolder } from "./lab-folder.ts";

const assignment = chosenAssignment();
const verdict = await checkLabFolder(assignment);
console.log(`Checking the ${assignment.name} assignment (Part ${assignment.parts.join(" and Part ")}).\n`);
console.log(verdictText(verdict));
process.exitCode = verdict.accepted ? 0 : 1;
