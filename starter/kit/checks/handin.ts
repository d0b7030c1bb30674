// The points that no run of the code can show.
import { counted, missingReadmeParts, problemLine, type ReadmePart } from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import type { Lab } from "../run/lab.ts";
import { failWith } from "./failure.ts";
import { NOT_STARTED } from "./marks.ts";

const MAX_TYPE_ERRORS = 5;

export async function expectNoTypeErrors(lab: Lab): Promise<void> {
  // As in the grader: the untouched starter has no type errors either.
  if (!(await lab.analysis.isAnyRuleKept())) failWith(`${NOT_STARTED}code that works`);
  const problems = await lab.typeProblems();
  if (problems.length === 0) {
    const unparsed = lab.work.sources.find(({ error }) => error);
    if (unparsed) failWith(`${unparsed.path} does not compile. ${unparsed.error?.message}.`, { isAnothers: true });
    return;
  }
  const points = ASSIGNMENT.points?.["handin.types"];
  const cost = points ? counted(points, "point") : "points";
  const lines = problems.slice(0, MAX_TYPE_ERRORS).flatMap((problem) => {
    const { file, line, message } = problem;
    return [problemLine(problem), ...(file && line ? [`    ${lab.lineAt({ file, line })}`] : []), ...adviceOn(message)];
  });
  const more = problems.length > MAX_TYPE_ERRORS ? ['"npm run check" lists more of them.'] : [];
  const lead = `Your code has ${counted(problems.length, "type error")}. Having any costs ${cost}, even if the code runs.`;
  failWith([lead, "", ...lines, ...more].join("\n"));
}

function adviceOn(message: string): string[] {
  return /^TS2322: Type '(\w+) \| null' is not assignable to type '\1'/.test(message)
    ? ["    Put the value in a variable of its own and test that for null first, or add | null to the declared type."]
    : [];
}

export async function expectInReadme({ work }: Lab, part: ReadmePart): Promise<void> {
  if (missingReadmeParts(work.readmes).includes(part)) failWith(`${NOT_STARTED}"${part}" in README.md`);
}
