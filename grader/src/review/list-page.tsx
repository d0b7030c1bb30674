import type { ClassSummary } from "../model/class.ts";
import { concernText } from "../model/concern.ts";
import { page } from "../report/html/page.tsx";
import { StudentTable } from "../report/html/student-table.tsx";
import { commentText } from "../report/wording.ts";
import type { Review } from "./review.ts";
import { studentAddress } from "./round.ts";

export interface ListOptions {
  /** The class as it was last written to the gradebook. */
  summary?: ClassSummary;
  /** Why that is behind the marks, if it is. */
  notice?: string;
  /** Lists only those who were given this reusable comment. */
  reusableId?: string;
}

/** The class page's table, with each student's progress. */
export function listPage(review: Review, { summary, notice, reusableId = "" }: ListOptions): string {
  const { people, share, rubric } = review;
  const marksFolder = review.marksFolder();
  const progress = new Map(people.map((person) => [person.id, review.progressOf(person, marksFolder)]));
  const read = [...progress.values()].filter((it) => it === "read").length;
  const reusable = marksFolder.reusables.get(reusableId);
  const listed = new Set((reusable ? review.holdersOf(reusableId, marksFolder) : people).map(({ id }) => id));
  const title = `${rubric.title}: ${share ? `share ${share.number} of ${share.count}` : "review"}`;
  return page(
    title,
    <>
      <header class="top">
        <div>
          <h1>{title}</h1>
          <p>
            {`${read} of ${people.length} read. `}
            Click a name to go through the students who are listed, in their order. To finish, stop "grade review" with
            Ctrl+C.
          </p>
        </div>
        {read < people.length && (
          <a class="pill" href="next">
            Next unread
          </a>
        )}
      </header>
      <div class="stack">
        {notice && <p class="warning">{notice}</p>}
        {marksFolder.concerns().map((it) => (
          <p class="warning">{`${it.about}: ${concernText(it)}`}</p>
        ))}
        {reusable && (
          <p class="notice comment">
            {`${listed.size} of ${people.length} were given: ${commentText(reusable)} `}
            {reusable.isWithdrawn && "It is withdrawn, and counts for nobody. "}
            <a href="all">List everyone</a>
          </p>
        )}
        {summary && (
          <StudentTable
            rows={summary.rows.filter(({ id }) => listed.has(id))}
            sections={summary.sections}
            linkTo={(row) => studentAddress(row)}
            extra={{ heading: "Progress", textOf: ({ id }) => progress.get(id) ?? "" }}
          />
        )}
      </div>
    </>,
    { script: "review", sheets: ["table"] },
  );
}
