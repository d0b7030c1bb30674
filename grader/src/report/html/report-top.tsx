import type { VNode } from "preact";
import type { Earlier, Student } from "../../model/class.ts";
import { viewNotice, WORKLIST_HEADING } from "../wording.ts";

/** What a staff report in a class folder knows beside the result. */
export interface InClass {
  student: Student;
  fileName: string;
  storedAt?: string;
  earlier: Earlier[];
  /** What the worklist says of this submission. */
  concerns: string[];
}

interface Props {
  title: string;
  name: string;
  isForStaff: boolean;
  hasCode: boolean;
  inClass?: InClass;
}

export function ReportTop({ title, name, isForStaff, hasCode, inClass }: Props): VNode {
  const { student, fileName = "", concerns = [] } = inClass ?? {};
  return (
    <>
      <header class="top">
        <div>
          <h1>
            {name} {student && student.id !== name && <span class="faint">{student.id}</span>}{" "}
            {student?.isLate && <span class="chip comment">late</span>}
          </h1>
          <p>
            {title} · {viewNotice({ view: isForStaff ? "staff" : "student" })}
          </p>
        </div>
        <nav>
          {inClass && pill("../index.html", "← The class")}
          {hasCode && pill("#work", "The code")}
          {inClass && pill(`../feedback/${encodeURIComponent(fileName)}.html`, "The student's page")}
        </nav>
      </header>
      {concerns.length > 0 && (
        <p class="notice remark">
          <b>{WORKLIST_HEADING}.</b> {concerns.join(" ")}
        </p>
      )}
    </>
  );
}

export function pill(href: string, text: string): VNode {
  return (
    <a class="pill" href={href}>
      {text}
    </a>
  );
}

/** Where the graded files and any earlier ones are. */
export function Submissions({ storedAt, earlier }: InClass): VNode | null {
  if (!storedAt) return null;
  const link = (folder: string): VNode => (
    <a href={`../${folder.split("/").map(encodeURIComponent).join("/")}/`}>{folder}</a>
  );
  return (
    <section class="card submissions">
      <h2>Submissions</h2>
      <p>This one: {link(storedAt)}</p>
      {earlier.map(({ storedAt, score }) => (
        <p>
          Earlier: {link(storedAt)}, which {score === undefined ? "was not graded" : `scored ${score}`}
        </p>
      ))}
    </section>
  );
}
