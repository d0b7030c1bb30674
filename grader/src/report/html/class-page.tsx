import type { ComponentChildren, VNode } from "preact";
import type { CheckTally, ClassSummary, Row } from "../../model/class.ts";
import { bySubject } from "../../model/concern.ts";
import type { Check } from "../../model/result.ts";
import { creditOf } from "../../score/score.ts";
import { STATUS_WORDS, viewNotice } from "../wording.ts";
import { page } from "./page.tsx";
import { Table } from "./table.tsx";

const MAX_DIAGNOSES = 15;

export function classPage(summary: ClassSummary): string {
  const { title, maxScore, rows, sections, concerns } = summary;
  const diagnoses = summary.diagnoses.slice(0, MAX_DIAGNOSES);
  const { graded, mean, median, bands } = summary.statistics;
  const tallest = Math.max(...bands.map(({ count }) => count));
  return page(
    `${title}: the class`,
    <>
      <h1>{title}: the class</h1>
      <p class="faint">{viewNotice({ view: "staff" })}</p>
      <p>
        {`${graded} of ${rows.length} graded.`} {graded > 0 && `Mean ${mean}, median ${median}, out of ${maxScore}.`}
      </p>
      <Table heading="Needs a person" columns={["Who or what", "Why"]}>
        {bySubject(concerns).map(([about, reason]) => (
          <tr>
            <td>{about}</td>
            <td>{reason}</td>
          </tr>
        ))}
      </Table>
      <Table heading="Handed in nothing" columns={["Name", "Id"]}>
        {rows
          .filter(({ status }) => status === "missing")
          .map(({ name, id }) => (
            <tr>
              <td>{name}</td>
              <td>{id}</td>
            </tr>
          ))}
      </Table>
      <Table heading="Scores" columns={["Score", "#Students", ""]}>
        {bands
          .map(({ from, count }, band) => (
            <tr>
              <td>{band + 1 < bands.length ? `${from} to under ${bands[band + 1].from}` : `${from} (full marks)`}</td>
              {countCells(count, count / tallest)}
            </tr>
          ))
          .reverse()}
      </Table>
      <Table heading="Commonest diagnoses" columns={["Diagnosis", "#Students", ""]}>
        {diagnoses.map(({ text, students }, index) => (
          <tr>
            <td>
              <a href={`#diagnosis-${index}`}>{text}</a>
            </td>
            {countCells(students.size, students.size / diagnoses[0].students.size)}
          </tr>
        ))}
      </Table>
      <Table heading="Slips" columns={["Slip", "#Students", "Who, and on which line"]}>
        {bySlip(rows).map(slipRow)}
      </Table>
      <Table heading="Pass rate of each check" columns={["Check", "#Passed", ""]}>
        {summary.checks.map(checkRow)}
      </Table>
      <Table
        heading="Students"
        isSortable
        columns={["Name", "Id", "Status", ...sections.map(({ id }) => `#${id}`), "#Slip credit", "#Score", ""]}
      >
        {rows.map((row) => studentRow(row, { ...summary, diagnoses }))}
      </Table>
    </>,
    { script: "table" },
  );
}

/** For a student whose work has no result to show. */
export function messagePage(title: string, paragraphs: string[]): string {
  return page(
    title,
    <>
      <h1>{title}</h1>
      {paragraphs.map((text) => (
        <p>{text}</p>
      ))}
    </>,
  );
}

function countCells(label: ComponentChildren, share: number): VNode {
  return (
    <>
      <td class="number">{label}</td>
      <td class="bar-cell">
        <div class="bar" style={{ width: `${Math.round(100 * share) || 0}%` }} />
      </td>
    </>
  );
}

type SlipGroup = [name: string, lines: Map<Row, number[]>];

/** The commonest first. */
function bySlip(rows: Row[]): SlipGroup[] {
  const groups = new Map<string, Map<Row, number[]>>();
  for (const row of rows) {
    for (const { file, kind, line } of row.slips) {
      const lines = groups.get(`${file}: ${kind}`) ?? new Map<Row, number[]>();
      groups.set(`${file}: ${kind}`, lines.set(row, [...(lines.get(row) ?? []), line]));
    }
  }
  return [...groups].sort(([, a], [, b]) => b.size - a.size);
}

function slipRow([name, lines]: SlipGroup): VNode {
  return (
    <tr>
      <td>{name}</td>
      <td class="number">{lines.size}</td>
      <td>
        {[...lines].map(([row, numbers], index) => (
          <>
            {index > 0 && ", "}
            <a
              href={`reports/${encodeURIComponent(row.fileName)}.html#slips`}
            >{`${row.name} (${numbers.join(", ")})`}</a>
          </>
        ))}
      </td>
    </tr>
  );
}

function checkRow({ id, title, counts }: CheckTally): VNode {
  const { passed = 0, ...lost } = counts;
  const share = passed / Object.values(counts).reduce((total, count) => total + count, 0);
  const losses = Object.entries(lost).map(([status, count]) => `${count} ${STATUS_WORDS[status as Check["status"]]}`);
  return (
    <tr>
      <td>
        {title} <small class="faint">{[id, ...losses].join(", ")}</small>
      </td>
      {countCells(`${Math.floor(100 * share)}%`, share)}
    </tr>
  );
}

function studentRow(row: Row, { sections, diagnoses }: ClassSummary): VNode {
  const file = `${encodeURIComponent(row.fileName)}.html`;
  return (
    <tr data-diagnoses={diagnoses.flatMap(({ students }, index) => (students.has(row.id) ? index : [])).join(" ")}>
      <td>
        <a href={`reports/${file}`}>{row.name}</a>
      </td>
      <td>{row.id}</td>
      <td>{row.isLate ? `${row.status}, late` : row.status}</td>
      {sections.map(({ id }) => (
        <td class="number">{row.sectionScores[id]}</td>
      ))}
      <td class="number">{creditOf(row) || ""}</td>
      <td class="number">
        <b>{row.score}</b>
      </td>
      <td>
        <a href={`feedback/${file}`}>feedback</a>
      </td>
    </tr>
  );
}
