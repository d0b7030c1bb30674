import { Mistake, missingReadmeParts, type ReadmePart } from "#core";
import { submission } from "#submission";

export async function expectNoTypeErrors(): Promise<void> {
  const { work, typeProblems, hasPassedAny } = submission();
  if (!hasPassedAny() && work.sources.every(({ stubs }) => stubs.length > 0)) {
    throw new Mistake({ status: "not-started", summary: "No code works yet." });
  }
  const problems = await typeProblems;
  if (problems.length === 0) return;
  const { file, line, message } = problems[0];
  const diagnosis = `The compiler reports ${message}${problems.length > 1 ? ` (and ${problems.length - 1} more)` : ""}`;
  const isUnparsed = work.sources.some(({ path, error }) => path === file && error);
  const location = file && line ? { file, line } : undefined;
  throw new Mistake(
    { summary: "The code has a type error.", diagnosis, location },
    isUnparsed ? `${file} does not compile.` : undefined,
  );
}

export function expectInReadme(part: ReadmePart): void {
  const { readmes } = submission().work;
  const missing = missingReadmeParts(readmes);
  if (missing.length === 3) {
    const summary = readmes.length === 0 ? "There is no README." : "The README is not filled in.";
    throw new Mistake({ status: "not-started", summary });
  }
  if (!missing.includes(part)) return;
  const diagnosis = `The README's part "${part}" is missing or has no text of your own.`;
  throw new Mistake({ summary: "The README is not complete.", diagnosis });
}
