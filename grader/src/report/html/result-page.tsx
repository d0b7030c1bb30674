import type { ComponentChildren, VNode } from "preact";
import { problemLine } from "#core";
import type { Check, Result } from "../../model/result.ts";
import { type Cause, causesOf } from "../causes.ts";
import {
  CAUSES_HEADING,
  COMMENTS_HEADING,
  causeLine,
  commentLine,
  creditLine,
  type Detail,
  detailsUnder,
  filesUsed,
  outOf,
  remarkUnder,
  SLIPS_HEADING,
  scoreLabel,
  signed,
  slipsOf,
  versions,
  viewNotice,
} from "../wording.ts";
import { Board } from "./board.tsx";
import { page } from "./page.tsx";

const TICKS: Partial<Record<Check["status"], string>> = {
  passed: "✓",
  blocked: "–",
  "not-started": "–",
  unmarked: "–",
  marked: "✎",
};

export function resultPage(result: Result, work?: VNode, notice?: string): string {
  const title = `${result.rubric.title}: ${result.submission}`;
  return page(
    title,
    <>
      <h1>
        <span>{title}</span>
        <span class="points">{`${scoreLabel(result)}: ${outOf(result)}`}</span>
      </h1>
      <p class="faint">
        {viewNotice(result)} {work && <a href="#work">Go to the work.</a>}
      </p>
      {notice && (
        <p>
          <b>{notice}</b>
        </p>
      )}
      <Findings {...result} />
      {work}
      <footer>
        <p>Files graded: {filesUsed(result)}</p>
        <p>{versions(result)}</p>
      </footer>
    </>,
  );
}

export function Findings(result: Result): VNode {
  const { adjustments, comments = [], handin } = result;
  const causes = causesOf(result);
  return (
    <>
      <List
        heading="Adjustments by staff"
        items={adjustments.map(({ points, reason }) => `${signed(points)}: ${reason}`)}
      />
      <List
        heading={COMMENTS_HEADING}
        items={comments.map((comment) => (
          <>
            <span class="comment-text">{commentLine(comment)}</span>
            {comment.code && <pre>{comment.code}</pre>}
          </>
        ))}
      />
      {result.slips.length > 0 && (
        <section id="slips">
          <h2>{SLIPS_HEADING}</h2>
          {slipsOf(result).map(({ text, details }) => (
            <div class="check">
              <b>{text}</b>
              {details.length > 0 && <dl>{details.map(detailRow)}</dl>}
            </div>
          ))}
          {creditLine(result) && <p>{creditLine(result)}</p>}
        </section>
      )}
      {causes.length > 0 && (
        <section>
          <h2>{CAUSES_HEADING}</h2>
          <ol class="causes">
            {causes.map((cause) => (
              <li>{causeLine(cause)}</li>
            ))}
          </ol>
        </section>
      )}
      {result.sections.map((section) => (
        <section>
          <h2>
            <span>{section.title}</span>
            <span class="points">{outOf(section)}</span>
          </h2>
          {section.checks.map((check) => checkBlock(check, causes))}
        </section>
      ))}
      <List
        heading="Hand-in check"
        items={handin.problems.map((it) => `${it.severity}: ${problemLine(it)} ${it.fix}`)}
      />
    </>
  );
}

function checkBlock(check: Check, causes: Cause[]): VNode {
  const details = detailsUnder(causes, check);
  return (
    <div class={`check ${check.status}`} id={check.id}>
      <div class="line">
        <span class="tick">{TICKS[check.status] ?? "✗"}</span>
        <span>
          {check.title} {check.status !== "passed" && <small>{remarkUnder(causes, check)}</small>}
        </span>
        <span class="points">{outOf(check)}</span>
      </div>
      {details.length > 0 && <dl>{details.map(detailRow)}</dl>}
    </div>
  );
}

function detailRow(detail: Detail): VNode {
  const content =
    "board" in detail ? <Board {...detail.board} /> : detail.isCode ? <pre>{detail.text}</pre> : detail.text;
  return (
    <>
      <dt>{detail.label}</dt>
      <dd class={detail.label}>{content}</dd>
    </>
  );
}

function List({ heading, items }: { heading: string; items: ComponentChildren[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </section>
  );
}
