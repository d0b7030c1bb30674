import type { ComponentChildren, VNode } from "preact";
import type { Check, Result, Section } from "../../model/result.ts";
import { totalOf } from "../../score/score.ts";
import { groupsOf, groupTitle } from "../check-groups.ts";
import { detailsBeside } from "../details.ts";
import { type Item, itemsBehind } from "../items.ts";
import { outOf, remarkOn } from "../wording.ts";
import { causeLinks } from "./cause-list.tsx";
import { Example } from "./example.tsx";

const TICKS: Partial<Record<Check["status"], string>> = {
  passed: "✓",
  blocked: "–",
  "not-started": "–",
  unmarked: "–",
  marked: "✎",
};

export function CheckList({ result, items }: { result: Result; items: Item[] }): VNode {
  return (
    <section class="card checks" id="checks">
      <h2>The checks</h2>
      {result.sections.map((section) => sectionBlock(section, items, result))}
    </section>
  );
}

function sectionBlock(section: Section, items: Item[], { view, only }: Result): VNode {
  const { listed, waiting, passed } = groupsOf(section);
  const block = (check: Check): VNode => checkBlock(check, items, view === "staff");
  const folded = (checks: Check[]): VNode | false =>
    checks.length > 0 && (
      <details open={only !== undefined}>
        <summary class={`line ${checks[0].status}`}>
          <span class="tick">{TICKS[checks[0].status]}</span>
          <span>
            <span class="opens">{groupTitle(checks)}</span>
            {seeAlso(items, checks)}
          </span>
          <span class="points">{outOf(totalOf(checks))}</span>
        </summary>
        {checks.map(block)}
      </details>
    );
  return (
    <div id={`section-${section.id}`}>
      <h3>
        <span>{section.title}</span> <span class="points">{outOf(section)}</span>
      </h3>
      {listed.map(block)}
      {folded(waiting)}
      {folded(passed)}
    </div>
  );
}

function seeAlso(items: Item[], checks: Check[]): ComponentChildren {
  const numbers = itemsBehind(items, checks).map(({ number }) => number);
  return numbers.length > 0 && <>; see {causeLinks(numbers)}</>;
}

function checkBlock(check: Check, items: Item[], isForStaff: boolean): VNode {
  const causes = itemsBehind(items, [check]).map(({ cause }) => cause);
  const details = detailsBeside(causes, check);
  const remarks = [isForStaff && check.id, check.status !== "passed" && remarkOn(check)];
  return (
    <div class="check" id={check.id}>
      <div class={`line ${check.status}`}>
        <span class="tick">{TICKS[check.status] ?? "✗"}</span>
        <span>
          {check.title}{" "}
          <small>
            {remarks.filter(Boolean).join(" ")}
            {seeAlso(items, [check])}
          </small>
        </span>
        <span class="points">{outOf(check)}</span>
      </div>
      {causes.length > 0 && details.length > 0 ? (
        <details class="more">
          <summary>What this check saw</summary>
          <Example details={details} />
        </details>
      ) : (
        <Example details={details} />
      )}
    </div>
  );
}
