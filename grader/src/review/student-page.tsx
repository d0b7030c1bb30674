import type { VNode } from "preact";
import type { Person } from "../class/matching/person.ts";
import { finalResult } from "../class/outputs/adjust.ts";
import { nameAndId } from "../model/class.ts";
import { concernText } from "../model/concern.ts";
import { MAX_COMMENT_LENGTH } from "../model/marks.ts";
import { page } from "../report/html/page.tsx";
import { Findings } from "../report/html/result-page.tsx";
import { workView } from "../report/html/work-view.tsx";
import { outOf, scoreLabel } from "../report/wording.ts";
import { MarksPanel } from "./marks-panel.tsx";
import type { Review, Sheet } from "./review.ts";
import { REVIEW_STYLE } from "./style.ts";

const KEYS = [
  ["j k", "line"],
  ["m", "next marked line"],
  ["Esc", "no line"],
  ["1–9", "reusable comment"],
  ["h", "points by hand"],
  ["u", "unread again"],
];

export function addressOf({ id }: Person): string {
  return `student?id=${encodeURIComponent(id)}`;
}

/** The script replaces `main` and leaves the rest, so that a comment being typed outlives a failed save. */
export function studentPage(review: Review, sheet: Sheet): string {
  const { person, verdict, adjusted, work } = sheet;
  const result = verdict.result && finalResult(verdict.result, adjusted);
  const concerns = [...verdict.concerns, ...person.concerns, ...adjusted.concerns];
  return page(
    `${review.rubric.title}: ${person.name}`,
    <>
      <p id="alert" role="alert" hidden />
      <main data-address={addressOf(person)} data-version={sheet.version}>
        {header(review, sheet, result ? `${scoreLabel(result)}: ${outOf(result)}` : "No grade yet")}
        <div id="code">{workView(work, result)}</div>
        <aside>
          {concerns.length > 0 && <p class="warning">{concerns.map(concernText).join(" ")}</p>}
          <MarksPanel {...sheet} />
          {result && <Findings {...result} comments={undefined} />}
        </aside>
      </main>
      <footer>
        {KEYS.map(([key, what]) => (
          <span>
            <kbd>{key}</kbd> {what}
          </span>
        ))}
        <span id="outputs" role="status" />
      </footer>
      {commentDialog()}
    </>,
    { script: "review", style: REVIEW_STYLE },
  );
}

function header({ people }: Review, { person, progress, submission }: Sheet, score: string): VNode {
  const at = people.indexOf(person);
  const neighbour = (step: number): string => addressOf(people[(at + step + people.length) % people.length]);
  return (
    <header>
      <h1>{nameAndId(person)}</h1>
      <span class={`chip ${progress === "read" ? "repair" : "remark"}`} id="progress">
        {progress}
      </span>
      {submission.student.isLate && <span class="chip fault">late</span>}
      <b class="points" id="score">
        {score}
      </b>
      <nav>
        <a href={neighbour(-1)} data-key="ArrowLeft" aria-label="Previous student">
          <kbd>←</kbd>
        </a>
        <span class="faint">{`${at + 1} of ${people.length}`}</span>
        <a href={neighbour(1)} data-key="ArrowRight" aria-label="Next student">
          <kbd>→</kbd>
        </a>
        <a href="all" data-key="a">
          <kbd>a</kbd> All
        </a>
        <a href={`next?after=${encodeURIComponent(person.id)}`} data-key="n">
          <kbd>n</kbd> Next unread
        </a>
        <button type="button" class="primary" data-key="Enter" data-change={JSON.stringify({ kind: "done" })}>
          <kbd>Enter</kbd> Done
        </button>
        <button type="button" hidden data-key="u" data-change={JSON.stringify({ kind: "unread" })} />
      </nav>
    </header>
  );
}

function commentDialog(): VNode {
  return (
    <dialog>
      <form>
        <label>
          <b id="about" />
          <textarea name="text" rows={3} maxLength={MAX_COMMENT_LENGTH} required />
        </label>
        <label>
          Points <input name="points" size={5} autocomplete="off" /> <span class="faint">-2 takes two off</span>
        </label>
        <label id="reusable">
          <input type="checkbox" name="isReusable" /> Reusable
        </label>
        <p class="warning" role="alert" hidden />
        <div>
          <button type="submit" class="primary">
            <kbd>Enter</kbd> Save
          </button>{" "}
          <button type="reset">
            <kbd>Esc</kbd> Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
