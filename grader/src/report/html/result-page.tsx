import type { VNode } from "preact";
import { printableLine } from "#core";
import type { Comment, Result } from "../../model/result.ts";
import type { WorkFile } from "../../model/work-file.ts";
import { itemsOf } from "../items.ts";
import { CAUSES_HEADING, COMMENTS_HEADING, filesUsed, placeOf, signed, versions } from "../wording.ts";
import { CauseList, LocationLink } from "./cause-list.tsx";
import { CheckList } from "./check-list.tsx";
import { page } from "./page.tsx";
import { type InClass, ReportTop, Submissions } from "./report-top.tsx";
import { ScoreCard } from "./score-card.tsx";

interface ReportOptions {
  /** The files whose lines are quoted. */
  work?: WorkFile[];
  /** The view of the whole of them, for staff. */
  code?: VNode;
  /** What the student must know about which of their submissions this is. */
  notice?: string;
  inClass?: InClass;
}

export function resultPage(result: Result, { work, code, notice, inClass }: ReportOptions = {}): string {
  const { rubric, submission, view } = result;
  const hasCode = code !== undefined;
  return page(
    `${rubric.title}: ${submission}`,
    <>
      <ReportTop title={rubric.title} name={submission} isForStaff={view === "staff"} {...{ hasCode, inClass }} />
      {notice && <p class="notice remark">{notice}</p>}
      <main class="report">
        <div class="side">
          <ScoreCard {...result} />
          {inClass && <Submissions {...inClass} />}
        </div>
        <div class="stack">
          <Findings {...result} {...{ work, hasCode }} />
          {code}
        </div>
      </main>
      <footer>
        Files graded: {filesUsed(result)}. {versions(result)}.
      </footer>
    </>,
    { sheets: hasCode ? ["report", "code"] : ["report"] },
  );
}

/** What to fix, staff's comments and the checks. `hasCode` says that the page has a `workView` to link to. */
export function Findings(props: Result & { work?: WorkFile[]; hasCode?: boolean }): VNode {
  const { comments = [], handin, work, hasCode = true } = props;
  const items = itemsOf(props, work);
  return (
    <>
      <section class="card">
        <h2>{items.length > 1 ? `${CAUSES_HEADING}, largest first` : CAUSES_HEADING}</h2>
        {items.length > 0 ? (
          <CauseList {...{ items, hasCode }} />
        ) : (
          <p class="notice repair">The grader's checks found nothing to fix.</p>
        )}
      </section>
      {comments.length > 0 && (
        <section class="card">
          <h2>{COMMENTS_HEADING}</h2>
          <ul class="entries">{comments.map((comment) => commentEntry(comment, hasCode))}</ul>
        </section>
      )}
      <CheckList result={props} items={items} />
      {handin.problems.length > 0 && (
        <section class="card">
          <h2>Hand-in check</h2>
          <ul class="entries">{handin.problems.map((problem) => problemEntry(problem, hasCode))}</ul>
        </section>
      )}
    </>
  );
}

function commentEntry(comment: Comment, hasCode: boolean): VNode {
  const { file, line, code, text, points } = comment;
  return (
    <li>
      {points !== 0 && <span class={`chip cost ${points < 0 ? "fault" : "repair"}`}>{signed(points)}</span>}
      <div class="comment-text">{text}</div>
      {file && (
        <p class="place">{line ? <LocationLink location={{ file, line }} isLink={hasCode} /> : placeOf(comment)}</p>
      )}
      {code && <pre>{code}</pre>}
    </li>
  );
}

function problemEntry(problem: Result["handin"]["problems"][number], hasCode: boolean): VNode {
  const { severity, file, line, message, fix } = problem;
  return (
    <li>
      <span class={`chip ${severity === "error" ? "fault" : "remark"}`}>{severity}</span>{" "}
      {file && <LocationLink location={{ file, line }} isLink={hasCode && line !== undefined} />}{" "}
      {printableLine(message)} <span class="faint">{fix}</span>
    </li>
  );
}

interface Message {
  title: string;
  name: string;
  headline: string;
  paragraphs: string[];
}

/** For a student whose submission has no result to show. */
export function messagePage(
  { title, name, headline, paragraphs }: Message,
  { code, inClass }: ReportOptions = {},
): string {
  return page(
    `${title}: ${name}`,
    <>
      <ReportTop {...{ title, name, inClass }} isForStaff={inClass !== undefined} hasCode={code !== undefined} />
      <main class="stack">
        <section class="card">
          <h3>{headline}</h3>
          {paragraphs.map((text) => (
            <p>{text}</p>
          ))}
        </section>
        {code}
      </main>
    </>,
    { sheets: code ? ["report", "code"] : ["report"] },
  );
}
