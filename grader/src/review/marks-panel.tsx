// A control says in `data-change` what it saves at once, or in `data-draft` what it opens the comment box with.
import type { VNode } from "preact";
import { pointsFor } from "../class/outputs/hand-marks.ts";
import { nameAndId } from "../model/class.ts";
import type { Reusable } from "../model/marks.ts";
import { commentText, placeOf, signed } from "../report/wording.ts";
import { FixesPanel } from "./fixes-panel.tsx";
import type { MarkingSheet } from "./review.ts";

const json = JSON.stringify;

export function MarksPanel(sheet: MarkingSheet): VNode {
  const { handChecks, file, comments, twin } = sheet;
  return (
    <div id="marks" class="card stack">
      {twin && (
        <p class="item">
          <span>{`${nameAndId(twin.person)} handed in the same files.`}</span>
          <button type="button" data-key="p" data-change={json({ kind: "copy" })}>
            <kbd>p</kbd> Copy their marks
          </button>
        </p>
      )}
      {handChecks.length > 0 && (
        <section id="by-hand">
          <h2>By hand</h2>
          {handChecks.map(({ id, title, hint, points }) => (
            <label class="item">
              <span>
                {title} <small class="faint">{hint}</small>
              </span>
              <input
                id={`points-of-${id}`}
                data-check={id}
                value={pointsFor(id, points, file.marks)}
                size={3}
                autocomplete="off"
              />
              <span class="points">{`/ ${points}`}</span>
            </label>
          ))}
          <small class="faint">Done gives full points to any that is left empty.</small>
        </section>
      )}
      <FixesPanel {...sheet} />
      <section id="given">
        <h2>
          Comments
          <button type="button" data-key="c" data-draft={json({ kind: "comment", isReusable: false })}>
            <kbd>c</kbd> Add
          </button>
        </h2>
        {comments.map((comment) => givenComment(comment, sheet))}
      </section>
      {reusableComments(sheet)}
    </div>
  );
}

function givenComment({ stored, shown }: MarkingSheet["comments"][number], { marksFolder }: MarkingSheet): VNode {
  const { id, reuses = "", place } = stored;
  const reusable = marksFolder.reusables.get(reuses);
  return (
    <div class="item" id={`given-${id}`}>
      <span>
        {commentText(shown)} <small class="faint">{placeOf(shown)}</small>
        {shown.file && !shown.line && <pre class="warning">{shown.code}</pre>}
      </span>
      {reusable ? editReusable(reuses, reusable) : editButton({ kind: "comment", id, place }, stored)}
      <button type="button" data-change={json({ kind: "remove", id })}>
        Remove
      </button>
    </div>
  );
}

function reusableComments({ marksFolder, numberKeys, comments }: MarkingSheet): VNode {
  const keyOf = (id: string): number | undefined => numberKeys.indexOf(id) + 1 || undefined;
  const all = [...marksFolder.reusables].sort(([a], [b]) => (keyOf(a) ?? 10) - (keyOf(b) ?? 10));
  const inUse = all.filter(([, { isWithdrawn }]) => !isWithdrawn);
  const withdrawn = all.filter(([, { isWithdrawn }]) => isWithdrawn);
  return (
    <section id="reusables">
      <h2>
        Reusable comments
        <button type="button" data-key="r" data-draft={json({ kind: "comment", isReusable: true })}>
          <kbd>r</kbd> New
        </button>
      </h2>
      {inUse.map(([id, reusable]) => (
        <div class="item" id={`reusable-${id}`} data-was={json(reusable)}>
          <button
            type="button"
            class="reuse"
            aria-pressed={comments.some(({ stored }) => stored.reuses === id)}
            data-key={keyOf(id)}
            data-change={json({ kind: "reuse", id })}
          >
            {keyOf(id) && <kbd>{keyOf(id)}</kbd>} {commentText(reusable)}
          </button>
          {whoHasIt(id)}
          {editReusable(id, reusable)}
        </div>
      ))}
      {withdrawn.length > 0 && (
        <details id="withdrawn">
          <summary class="faint">{`${withdrawn.length} withdrawn`}</summary>
          {withdrawn.map(([id, reusable]) => (
            <div class="item" id={`reusable-${id}`} data-was={json(reusable)}>
              <s class="faint">{commentText(reusable)}</s>
              {whoHasIt(id)}
              <button type="button" data-change={json({ kind: "restore", id })}>
                Restore
              </button>
            </div>
          ))}
        </details>
      )}
    </section>
  );
}

function whoHasIt(id: string): VNode {
  return (
    <a href={`all?comment=${id}`} title="List the students who were given it">
      Who
    </a>
  );
}

function editReusable(id: string, reusable: Reusable): VNode {
  return editButton({ kind: "edit-reusable", id }, reusable);
}

function editButton(draft: object, { text, points }: Reusable): VNode {
  return (
    <button type="button" data-draft={json({ ...draft, text, points: points === 0 ? "" : signed(points) })}>
      Edit
    </button>
  );
}
