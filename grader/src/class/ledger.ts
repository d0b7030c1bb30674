import { type ClassSummary, type Concern, nameAndId, type Row } from "../model/class.ts";
import type { Rubric } from "../model/rubric.ts";
import { noGradePage } from "../report/html/result-page.tsx";
import { render } from "../report/render.ts";
import { maxScoreOf, sumPoints, withAdjustments } from "../score/score.ts";
import { dropsFirst, statisticsOf } from "../score/statistics.ts";
import type { Adjustments } from "./adjustments.ts";
import { fileNameFor, type OutFolder } from "./out-folder.ts";
import type { StudentRecord } from "./record.ts";
import { Tally } from "./tally.ts";

const OUR_FAULT = "The grader had a fault of its own, which staff will look into.";

/** Writes each student's files as their result comes in, and keeps what the gradebook needs of it. */
export class Ledger {
  readonly #rows: Row[] = [];
  readonly #tally: Tally;

  constructor(
    private readonly out: OutFolder,
    private readonly rubric: Rubric,
    private readonly adjustments: Adjustments,
  ) {
    this.#tally = new Tally(rubric);
  }

  enter(record: StudentRecord, concerns: string[]): void {
    const { student, status } = record;
    const fileName = fileNameFor(student.id);
    const adjustments = this.adjustments.byId.get(student.id) ?? [];
    const row: Row = { ...student, status, fileName, sectionScores: {}, adjustments: [], concerns: [...concerns] };
    const save = (stored: StudentRecord, report: string, feedback: string): void => {
      this.out.write(`results/${fileName}.json`, JSON.stringify(stored, null, 2));
      this.out.write(`reports/${fileName}.html`, report);
      this.out.write(`feedback/${fileName}.html`, feedback);
    };
    this.#rows.push(row);

    if (record.status !== "graded") {
      const title = `${this.rubric.title}: ${student.name}`;
      save(
        record,
        noGradePage(title, record.reason),
        noGradePage(title, status === "ungradable" ? record.reason : OUR_FAULT),
      );
      row.concerns.unshift(record.reason);
      if (adjustments.length > 0) row.concerns.push("Its adjustment is not applied while it has no grade.");
      return;
    }
    const result = { ...record, ...withAdjustments(record, adjustments), submission: student.name };
    save(result, render(result, "html", "staff", this.rubric), render(result, "html", "student", this.rubric));
    this.#tally.add(result);
    row.score = result.score;
    row.sectionScores = Object.fromEntries(result.sections.map(({ id, score }) => [id, score]));
    row.adjustments = adjustments;
    if (adjustments.length > 0) row.adjustedBy = sumPoints(adjustments.map(({ points }) => points));
    else if (result.score === 0) row.concerns.push("It scored 0. Check that these are the files that were meant.");
  }

  summary(strays: Concern[]): Omit<ClassSummary, "skipped" | "reused"> {
    const { title, sections } = this.rubric;
    const byName = new Intl.Collator("en", { numeric: true }).compare;
    const rows = this.#rows.toSorted((a, b) => byName(a.name, b.name) || byName(a.id, b.id));
    const maxScore = maxScoreOf(sections);
    const { lastScores } = this.out;
    const changes = rows.map((row) => ({ row, before: lastScores?.get(row.id) ?? null }));
    const concerns = rows.flatMap((row) =>
      row.concerns.length > 0 ? { about: nameAndId(row), reason: row.concerns.join(" ") } : [],
    );
    return {
      title,
      maxScore,
      sections,
      rows,
      statistics: statisticsOf(
        rows.flatMap(({ score }) => score ?? []),
        maxScore,
      ),
      ...this.#tally.totals(),
      concerns: [...concerns, ...strays, ...this.adjustments.unmatched],
      changes: lastScores && dropsFirst(changes.filter(({ row, before }) => before !== (row.score ?? null))),
    };
  }
}
