import type { VNode } from "preact";
import type { ClassSummary } from "../../model/class.ts";
import { CONCERN_KINDS, type WorklistEntry } from "../../model/concern.ts";
import { WORKLIST_HEADING } from "../wording.ts";
import { FoldedList } from "./folded-list.tsx";

const TASKS_SHOWN = 4;
/** Down to this kind, a grade is missing or may be wrong. */
const LAST_URGENT = CONCERN_KINDS.indexOf("cut-short");

export function reportAddress({ fileName }: { fileName: string }): string {
  return `reports/${encodeURIComponent(fileName)}.html`;
}

/** What to do next: the worklist, and then the uploads. */
export function Worklist({ worklist, uploadSteps, scaleNote }: ClassSummary): VNode {
  const isClear = worklist.length === 0;
  return (
    <section class="card" id="worklist">
      <h2>{isClear ? "What to do next" : `${WORKLIST_HEADING} (${worklist.length}), most serious first`}</h2>
      {isClear ? (
        <p class="notice repair">Nothing is waiting for a decision.</p>
      ) : (
        <FoldedList look="tasks" shown={TASKS_SHOWN}>
          {worklist.map(taskEntry)}
        </FoldedList>
      )}
      <details class="more upload" open={isClear}>
        <summary>How to upload the grades</summary>
        <ol>
          {uploadSteps.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
        {scaleNote && <p>{scaleNote}</p>}
      </details>
    </section>
  );
}

function taskEntry({ about, student, kind, steps }: WorklistEntry, index: number): VNode {
  return (
    <li class={CONCERN_KINDS.indexOf(kind) <= LAST_URGENT ? "fault" : "remark"}>
      <span class="badge">{index + 1}</span>
      <div>
        <b>{student ? <a href={reportAddress(student)}>{about}</a> : about}</b>:{" "}
        {steps.map(({ reason, action }) => (
          <>
            {reason} {action && <span class="action">{action}</span>}{" "}
          </>
        ))}
      </div>
    </li>
  );
}
