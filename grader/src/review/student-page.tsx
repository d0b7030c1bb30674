import type { VNode } from "preact";
import { finalResult } from "../class/outputs/adjust.ts";
import { nameAndId } from "../model/class.ts";
import { concernText } from "../model/concern.ts";
import type { Result } from "../model/result.ts";
import { page } from "../report/html/page.tsx";
import { Findings } from "../report/html/result-page.tsx";
import { workView } from "../report/html/work-view.tsx";
import { outOf, scoreLabel } from "../report/wording.ts";
import { CommentDialog, FixDialog, RefusalDialog } from "./dialogs.tsx";
import { MarksPanel } from "./marks-panel.tsx";
import type { MarkingSheet } from "./review.ts";
import { nextAddress, type Round, studentAddress } from "./round.ts";
import { REVIEW_STYLE } from "./style.ts";

const KEYS = [
  ["j k", "line"],
  ["m", "next marked line"],
  ["Esc", "no line"],
  ["1–9", "reusable comment"],
  ["h", "points by hand"],
  ["u", "unread again"],
];

/** The script draws `main` again after each save or turn, and leaves the rest. */
export function studentPage(sheet: MarkingSheet, round: Round): string {
  const { rubric, person, assessment, adjusted, work, submission } = sheet;
  const result = assessment.result && finalResult(assessment.result, adjusted);
  const warnings = [...assessment.concerns, ...person.concerns, ...adjusted.concerns].map(concernText);
  const checksums = Object.fromEntries(submission.files.map(({ path, sha256 }) => [path, sha256]));
  return page(
    `${rubric.title}: ${person.name}`,
    <>
      <main data-address={studentAddress(person, round)} data-version={sheet.version}>
        {header(sheet, round, result)}
        <div id="code" class="card" data-checksums={JSON.stringify(checksums)}>
          {workView(work, result)}
        </div>
        <aside class="stack">
          {warnings.length > 0 && <p class="warning">{warnings.join(" ")}</p>}
          <MarksPanel {...sheet} />
          <div id="findings" class="stack">
            {result && <Findings {...result} work={work} comments={undefined} />}
          </div>
        </aside>
      </main>
      <footer>
        {KEYS.map(([key, what]) => (
          <span>
            <kbd>{key}</kbd> {what}
          </span>
        ))}
        <span id="outputs" role="status" />
        <span id="waiting" class="chip remark">
          Waiting for the server. Your keys are kept.
        </span>
      </footer>
      <CommentDialog />
      <FixDialog />
      <RefusalDialog />
    </>,
    { script: "review", style: REVIEW_STYLE },
  );
}

function header({ person, progress, submission }: MarkingSheet, round: Round, result?: Result): VNode {
  const { people } = round;
  const at = people.indexOf(person);
  const neighbour = (step: number): string => studentAddress(people.at((at + step) % people.length) ?? person, round);
  return (
    <header>
      <h1>{nameAndId(person)}</h1>
      <span class={`chip ${progress === "read" ? "repair" : "remark"}`} id="progress">
        {progress}
      </span>
      {submission.student.isLate && <span class="chip fault">late</span>}
      <b class="points" id="score">
        {result ? `${scoreLabel(result)}: ${outOf(result)}` : "No grade yet"}
      </b>
      {result && result.score > result.maxScore && <span class="chip fault">above the maximum</span>}
      <nav>
        <a class="pill" href={neighbour(-1)} data-key="ArrowLeft" aria-label="Previous student">
          <kbd>←</kbd>
        </a>
        <span class="faint" id="position">{`${at + 1} of ${people.length}${round.key ? " chosen" : ""}`}</span>
        <a class="pill" href={neighbour(1)} data-key="ArrowRight" aria-label="Next student">
          <kbd>→</kbd>
        </a>
        <a class="pill" href="all" data-key="a">
          <kbd>a</kbd> All
        </a>
        <a class="pill" href={nextAddress(person, round)} data-key="n">
          <kbd>n</kbd> {round.key ? "Next" : "Next unread"}
        </a>
        <button type="button" class="primary" data-key="Enter" data-command="done">
          <kbd>Enter</kbd> Done
        </button>
        <button type="button" hidden data-key="u" data-change={JSON.stringify({ kind: "unread" })} />
      </nav>
    </header>
  );
}
