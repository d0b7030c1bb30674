import type { VNode } from "preact";
import type { ClassSummary } from "../../model/class.ts";
import { counted, viewNotice } from "../wording.ts";
import { Mistakes, TopMistakes, WeakestChecks } from "./class-lessons.tsx";
import { page } from "./page.tsx";
import { pill } from "./report-top.tsx";
import { StudentTable } from "./student-table.tsx";
import { reportAddress, Worklist } from "./worklist.tsx";

export function classPage(summary: ClassSummary): string {
  const { title, rows, sections, mistakes, checks } = summary;
  return page(
    `${title}: the class`,
    <>
      <header class="top">
        <div>
          <h1>{title}: the class</h1>
          <p>{viewNotice({ view: "staff" })}</p>
        </div>
        <nav>
          {pill("#students", "Students")}
          {mistakes.length > 0 && pill("#mistakes", "Mistakes")}
          {checks.length > 0 && pill("#checks", "Checks")}
        </nav>
      </header>
      <main class="stack">
        <div class="overview">
          <Scores {...summary} />
          <Worklist {...summary} />
          <TopMistakes {...summary} />
        </div>
        <StudentTable rows={rows} sections={sections} linkTo={reportAddress} />
        <Mistakes {...summary} />
        <WeakestChecks {...summary} />
      </main>
    </>,
    { script: "table", sheets: ["report", "table", "class"] },
  );
}

function Scores({ rows, maxScore, statistics }: ClassSummary): VNode {
  const { graded, mean, median, bands } = statistics;
  const tallest = Math.max(1, ...bands.map(({ count }) => count));
  const late = rows.filter(({ isLate }) => isLate).length;
  const missing = rows.filter(({ status }) => status === "missing").length;
  const range = (band: number): string =>
    band + 1 < bands.length ? `${bands[band].from} to under ${bands[band + 1].from}` : "Full marks";
  return (
    <section class="card" id="scores">
      <h3>{`${graded} of ${rows.length} graded`}</h3>
      <p class="faint">
        {graded > 0 && `Mean ${mean}, median ${median}, out of ${maxScore}. `}
        {late > 0 && <a href="?late=yes#students">{late} late.</a>}{" "}
        {missing > 0 && <a href="?show=missing#students">{missing} handed in nothing.</a>}
      </p>
      {graded > 0 && (
        <ol class="spread" aria-label="The spread of scores">
          {bands.map(({ from, count }, band) => (
            <li title={`${range(band)}: ${counted(count, "student")}`}>
              <b>{count || ""}</b>
              <span style={{ height: `${((3 * count) / tallest).toFixed(2)}rem` }} />
              <small>{from}</small>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
