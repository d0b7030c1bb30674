import { asMistake, Mistake, missingReadmeParts, type ReadmePart } from "#core";
import { submission } from "#submission";

export async function expectNoTypeErrors(): Promise<void> {
  const { work, typeProblems, analysis } = submission();
  // The untouched starter has no type errors either.
  if (!(await analysis.isAnyRuleKept()))
    throw new Mistake({
      status: "not-started",
      causeId: "handin.nothing-works",
      summary: "The points for types are given only once some of your code works.",
    });
  const problems = await typeProblems;
  if (problems.length === 0) return submission().saw("The compiler reports no error.");
  const { file, line, message } = problems[0];
  const diagnosis = `The compiler reports ${message}${problems.length > 1 ? ` (and ${problems.length - 1} more)` : ""}`;
  const location = file && line ? { file, line } : undefined;
  const unparsed = work.sources.find(({ path, error }) => path === file && error);
  // A file that does not parse has the same cause here as in the checks that run it.
  const failure = unparsed && (await analysis.code.run({ file: unparsed.path, args: [], files: {} }).catch(asMistake));
  if (failure instanceof Mistake && failure.kind === "no-compile") throw failure;
  throw new Mistake({ causeId: "handin.type-error", summary: "The code has a type error.", diagnosis, location });
}

export function expectInReadme(part: ReadmePart): void {
  const { readmes } = submission().work;
  const missing = missingReadmeParts(readmes);
  if (missing.length === 3) {
    const summary = readmes.length === 0 ? "There is no README." : "The README is not filled in.";
    throw new Mistake({ status: "not-started", causeId: "handin.no-readme", summary });
  }
  const summary = `The README's part "${part}" is missing or has no text of your own.`;
  if (missing.includes(part)) throw new Mistake({ summary, diagnosis: summary });
  submission().saw(`The README has text under "${part}".`);
}
