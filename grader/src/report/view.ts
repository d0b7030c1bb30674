import type { Check, Evidence, Result, View } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";

/** The one place where a result loses what a student may not see. A field that is not listed stays hidden. */
export function viewOf(result: Result, view: View, { failingInputs }: Rubric["studentView"]): Result {
  if (view === "staff") return result;
  // `found` is the code's own answer, which it could fill with any other hidden input that it has seen.
  const inputOf = (evidence?: Evidence): Evidence | undefined =>
    failingInputs && evidence
      ? { tried: evidence.tried, board: evidence.board, expected: evidence.expected }
      : undefined;
  const forStudent = (check: Check): Check => {
    const { id, title, score, maxScore, status, summary, diagnosis, location, blockedBy, hint } = check;
    const evidence = inputOf(check.evidence);
    return { id, title, score, maxScore, status, summary, diagnosis, location, blockedBy, hint, evidence };
  };
  const { formatVersion, submission, only, score, maxScore, adjustments, samples, handin, files, grader } = result;
  const { assignment, title, version } = result.rubric;
  return {
    formatVersion,
    view,
    submission,
    only,
    score,
    maxScore,
    isUnfinished: result.isUnfinished,
    sections: result.sections.map((section) => ({ ...section, checks: section.checks.map(forStudent) })),
    slips: result.slips.map(({ file, line, before, after, added, mends, regains, credit }) => ({
      file,
      line,
      // An empty `added` says that a line is missing, and not what it is.
      ...(failingInputs ? { before, after, added } : { added: added && "" }),
      mends,
      regains,
      credit,
    })),
    causes: result.causes?.map(({ id, text, points, checks, location, slip, needs, evidence }) => ({
      id,
      text,
      points,
      checks,
      location,
      slip,
      needs,
      evidence: inputOf(evidence),
    })),
    comments: result.comments,
    adjustments,
    // They ran on public inputs alone, so what the code did there is no secret.
    samples: samples.map(({ seen: _, ...sample }) => sample),
    handin,
    files,
    grader,
    // Without the rubric's hash, against which guesses at the seed could be tried.
    rubric: { assignment, title, version },
  };
}
