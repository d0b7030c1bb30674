// What to teach again. These parts name no student, so that they can go on a slide.
import type { VNode } from "preact";
import type { CheckTally, ClassMistake, ClassSummary } from "../../model/class.ts";
import type { Check } from "../../model/result.ts";
import { stubOf } from "../causes.ts";
import { exampleOf } from "../details.ts";
import { mistakeText } from "../mistakes.ts";
import { counted, STATUS_WORDS } from "../wording.ts";
import { Bar } from "./bar.tsx";
import { Example } from "./example.tsx";
import { FoldedList } from "./folded-list.tsx";

const MISTAKES_AT_TOP = 4;
const MISTAKES_SHOWN = 6;
const CHECKS_SHOWN = 8;

/** Code that was never written has nothing to teach from, and would crowd out the bugs. */
function bugsIn(mistakes: ClassMistake[]): ClassMistake[] {
  return mistakes.filter((mistake) => !stubOf(mistake));
}

export function TopMistakes({ mistakes }: ClassSummary): VNode | null {
  const bugs = bugsIn(mistakes);
  if (bugs.length === 0) return null;
  return (
    <section class="card" id="commonest">
      <h2>Commonest mistakes</h2>
      <ol class="commonest">
        {bugs.slice(0, MISTAKES_AT_TOP).map((bug, index) => (
          <li>
            <span class="chip fault">{counted(bug.students, "student")}</span>
            <a href={`#mistake-${index + 1}`}>{mistakeText(bug)}</a>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Mistakes({ mistakes }: ClassSummary): VNode | null {
  if (mistakes.length === 0) return null;
  const [bugs, stubs] = [bugsIn(mistakes), mistakes.filter(stubOf)];
  return (
    <section class="card" id="mistakes">
      <h2>Mistakes ({bugs.length}), commonest first</h2>
      <FoldedList look="mistakes" shown={MISTAKES_SHOWN}>
        {bugs.map(mistakeEntry)}
      </FoldedList>
      {stubs.length > 0 && <p class="unwritten">Not written: {stubs.map(stubEntry)}</p>}
    </section>
  );
}

function mistakeEntry(mistake: ClassMistake, index: number): VNode {
  const { id, students, example } = mistake;
  return (
    <li id={`mistake-${index + 1}`}>
      <h3>
        <a class="chip fault cost" href="#students" data-cause={encodeURIComponent(id)} title="Show who">
          {counted(students, "student")}
        </a>{" "}
        {mistakeText(mistake)}
      </h3>
      <Example details={exampleOf({ evidence: example })} />
    </li>
  );
}

function stubEntry(stub: ClassMistake): VNode {
  return (
    <>
      <a class="chip comment" href="#students" data-cause={encodeURIComponent(stub.id)}>
        <code>{stubOf(stub)}</code>: {counted(stub.students, "student")}
      </a>{" "}
    </>
  );
}

export function WeakestChecks({ checks }: ClassSummary): VNode | null {
  if (checks.length === 0) return null;
  return (
    <section class="card" id="checks">
      <h2>Pass rate of each check, lowest first</h2>
      <FoldedList look="rates" shown={CHECKS_SHOWN}>
        {checks.toSorted((a, b) => passRate(a) - passRate(b)).map(checkEntry)}
      </FoldedList>
    </section>
  );
}

function passRate({ counts }: CheckTally): number {
  return (counts.passed ?? 0) / Object.values(counts).reduce((total, count) => total + count, 0);
}

function checkEntry(check: CheckTally): VNode {
  const { passed: _, ...lost } = check.counts;
  const losses = Object.entries(lost).map(([status, count]) => `${count} ${STATUS_WORDS[status as Check["status"]]}`);
  return (
    <li>
      <span>
        {check.title} <small class="faint">{[check.id, ...losses].join(", ")}</small>
      </span>
      <Bar share={passRate(check)} />
      <span class="number">{Math.floor(100 * passRate(check))}%</span>
    </li>
  );
}
