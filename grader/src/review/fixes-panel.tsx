import type { VNode } from "preact";
import { printable, printableLine } from "#core";
import { slipOf } from "../class/outputs/marker-fixes.ts";
import { appliesTo } from "../class/record/proofs.ts";
import type { StoredEdit } from "../model/marks.ts";
import type { Slip } from "../model/result.ts";
import { isByHand } from "../score/score.ts";
import type { MarkingSheet } from "./review.ts";

/** The search's repairs and the marker's fixes. Work that lost nothing has none of it. */
export function FixesPanel({ assessment: { result }, file, submission }: MarkingSheet): VNode | null {
  const { fixes = [], rejected = [] } = file.marks ?? {};
  const hasLoss = result?.sections.some(({ checks }) => checks.some((it) => !isByHand(it) && it.score < it.maxScore));
  if (!result || (!hasLoss && fixes.length + rejected.length === 0)) return null;
  const stateOf = (fix: StoredEdit): string => {
    const slip = slipOf(result, fix);
    if (!appliesTo(submission, fix)) return "the code has changed since";
    return slip ? gainOf(slip) : "not proved";
  };
  return (
    <section id="fixes">
      <h2>
        Fixes
        <button type="button" data-key="f" data-command="open-fix">
          <kbd>f</kbd> Fix the chosen line
        </button>
      </h2>
      {result.slips
        .filter((slip) => !fixes.some((fix) => slipOf(result, fix) === slip))
        .map((slip) =>
          entry(slip, `Found by the search: ${gainOf(slip)}`, "Reject", {
            kind: "reject",
            file: slip.file,
            line: slip.line,
          }),
        )}
      {fixes.map((fix) => entry(fix, `By a marker: ${stateOf(fix)}`, "Remove", { kind: "remove-edit", id: fix.id }))}
      {rejected
        .filter((edit) => appliesTo(submission, edit))
        .map((edit) => entry(edit, "Rejected", "Restore", { kind: "remove-edit", id: edit.id }))}
    </section>
  );
}

function gainOf({ regains, credit }: Slip): string {
  return `wins back ${regains}, credit ${credit}`;
}

function unindented(code: string): string {
  const lines = code.split("\n").filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}

function entry(
  { file, line, after }: Pick<Slip, "file" | "line" | "after">,
  state: string,
  label: string,
  change: object,
): VNode {
  return (
    <div class="item">
      <span>
        {state} <small class="faint">{`${printableLine(file)}:${line}`}</small>
        <pre>{unindented(printable(after ?? "")) || "(deleted)"}</pre>
      </span>
      <button type="button" data-change={JSON.stringify(change)}>
        {label}
      </button>
    </div>
  );
}
