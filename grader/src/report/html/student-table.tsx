import type { VNode } from "preact";
import type { GradebookRow } from "../../model/class.ts";
import { commentPointsOf, creditOf, sumPoints } from "../../score/score.ts";
import { commonestFirst, mistakeText } from "../mistakes.ts";
import { signed } from "../wording.ts";

interface Props {
  rows: GradebookRow[];
  sections: { id: string; title: string }[];
  linkTo(row: GradebookRow): string;
  /** One more column, with a filter of its own, such as how far the marking has come. */
  extra?: { heading: string; textOf(row: GradebookRow): string };
}

interface Column {
  heading: string;
  textOf(row: GradebookRow): string | number | undefined;
}

type Choice = [value: string, label: string];

const NO_GRADE: Partial<Record<GradebookRow["status"], string>> = {
  unfinished: "not yet marked",
  ungradable: "cannot be graded",
  "grader-fault": "grader failed",
  missing: "nothing handed in",
};

const SHOWN: Choice[] = [
  ["person", "Needs a person"],
  ["no-grade", "No grade"],
  ["missing", "Handed in nothing"],
];

const LATENESS: Choice[] = [
  ["yes", "Late"],
  ["no", "On time"],
];

/** The page's `table` script sorts and filters it. A page has one. */
export function StudentTable({ rows, sections, linkTo, extra }: Props): VNode {
  const parts = partsOfScore(rows, sections);
  const mistakes = commonestFirst(rows).map(
    (it): Choice => [encodeURIComponent(it.id), `${it.students} × ${mistakeText(it)}`],
  );
  const extras = [...new Set(extra && rows.map(extra.textOf))].map((text): Choice => [encodeURIComponent(text), text]);
  return (
    <section class="card" id="students">
      <h2>Students</h2>
      <div class="filters">
        <input type="search" name="text" placeholder="Name or id" aria-label="Search" autocomplete="off" />
        {menu("cause", "Mistake", "Any mistake", mistakes)}
        {menu("late", "Lateness", "Late or on time", LATENESS)}
        {menu("show", "Status", "Any status", SHOWN)}
        {extra && menu("extra", extra.heading, `Any ${extra.heading.toLowerCase()}`, extras)}
        <button type="button" hidden>
          Show all
        </button>
        <output />
      </div>
      <div class="scroll">
        <table class="students">
          <thead>
            <tr>
              {header("Name")}
              {header("Score", "number")}
              {parts.map(({ heading }) => header(heading, "number"))}
              {header("Id")}
              {extra && header(extra.heading)}
              {header("Status and largest mistake")}
            </tr>
          </thead>
          <tbody>{rows.map((row) => studentRow(row, parts, { linkTo, extra }))}</tbody>
        </table>
      </div>
    </section>
  );
}

/** The columns that add up to the score. One that is empty for everyone is left out. */
function partsOfScore(rows: GradebookRow[], sections: Props["sections"]): Column[] {
  const change = (heading: string, pointsOf: (row: GradebookRow) => number | undefined): Column => ({
    heading,
    textOf: (row) => (pointsOf(row) ? signed(pointsOf(row) ?? 0) : undefined),
  });
  // A section that the rubric no longer has still counts in a result that was kept.
  const kept = new Set(rows.flatMap(({ sectionScores }) => Object.keys(sectionScores)));
  for (const { id } of sections) kept.delete(id);
  return [
    ...[...sections, ...[...kept].map((id) => ({ id, title: id }))].map(
      ({ id, title }): Column => ({ heading: title, textOf: (row) => row.sectionScores[id] }),
    ),
    change("Slip credit", creditOf),
    change("Comments", commentsCounted),
    change("Adjusted", (row) => row.adjustedBy),
  ].filter(({ textOf }) => rows.some((row) => textOf(row) !== undefined));
}

/** Comments cannot take more points than there are. */
function commentsCounted(row: GradebookRow): number {
  return Math.max(commentPointsOf(row), -sumPoints([...Object.values(row.sectionScores), creditOf(row)]));
}

function menu(name: string, label: string, anything: string, choices: Choice[]): VNode {
  return (
    <select name={name} aria-label={label} autocomplete="off">
      <option value="">{anything}</option>
      {choices.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
}

function header(heading: string, look?: string): VNode {
  return (
    <th class={look} scope="col">
      <button type="button">{heading}</button>
    </th>
  );
}

function studentRow(row: GradebookRow, parts: Column[], { linkTo, extra }: Pick<Props, "linkTo" | "extra">): VNode {
  const { name, id, score, status, isLate, lateness, causes, concerns } = row;
  const onTime = status === "missing" ? undefined : "no";
  return (
    <tr
      data-cause={causes.map((cause) => encodeURIComponent(cause.id)).join(" ")}
      data-late={isLate ? "yes" : onTime}
      data-show={[concerns.length > 0 ? "person" : [], score === undefined ? "no-grade" : [], status].flat().join(" ")}
      data-extra={extra && encodeURIComponent(extra.textOf(row))}
    >
      <td class="name">
        <a href={linkTo(row)}>{name}</a>
      </td>
      <td class="number total">{score}</td>
      {parts.map(({ textOf }) => (
        <td class="number">{textOf(row)}</td>
      ))}
      <td class="id" title={id}>
        {id}
      </td>
      {extra && <td class="extra">{extra.textOf(row)}</td>}
      <td class="notes" title={causes[0]?.text}>
        {NO_GRADE[status] && <span class="chip">{NO_GRADE[status]}</span>}{" "}
        {isLate && <span class="chip comment">{lateness ?? "late"}</span>}{" "}
        {concerns.length > 0 && <span class="chip remark">needs a person</span>} {causes[0]?.text}
      </td>
    </tr>
  );
}
