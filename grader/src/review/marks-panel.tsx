// A control says in `data-change` what it saves at once, or in `data-draft` what it opens the comment box with.
import type { VNode } from "preact";
import { pointsFor } from "../class/outputs/hand-marks.ts";
import { nameAndId } from "../model/class.ts";
import type { Reusable } from "../model/marks.ts";
import { commentText, placeOf } from "../report/wording.ts";
import type { Sheet } from "./review.ts";

const json = JSON.stringify;

export function MarksPanel(sheet: Sheet): VNode {
  const { handChecks, file, marksFolder, comments, twin } = sheet;
  return (
    <>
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
              <input data-check={id} value={pointsFor(id, points, file.marks)} size={3} autocomplete="off" />
              <span class="points">{`/ ${points}`}</span>
            </label>
          ))}
          <small class="faint">Done gives full points to any that is left empty.</small>
        </section>
      )}
      <section id="comments">
        <h2>
          Comments
          <button type="button" data-key="c" data-draft={json({ kind: "comment", isReusable: false })}>
            <kbd>c</kbd> Add
          </button>
        </h2>
        {comments.map((_, index) => givenComment(sheet, index))}
      </section>
      <section id="reusables">
        <h2>
          Reusable comments
          <button type="button" data-key="r" data-draft={json({ kind: "comment", isReusable: true })}>
            <kbd>r</kbd> New
          </button>
        </h2>
        {[...marksFolder.reusables].map(([id, reusable], index) => (
          <div class="item">
            <button
              type="button"
              class="reuse"
              aria-pressed={file.marks?.comments.some(({ reuses }) => reuses === id) ?? false}
              data-key={index < 9 ? index + 1 : undefined}
              data-change={json({ kind: "reuse", id })}
            >
              {index < 9 && <kbd>{index + 1}</kbd>} {commentText(reusable)}
            </button>
            {editButton(draftOfReusable(id, reusable))}
          </div>
        ))}
      </section>
    </>
  );
}

function givenComment({ comments, file, marksFolder }: Sheet, index: number): VNode {
  const comment = comments[index];
  const { text, points, reuses = "" } = file.marks?.comments[index] ?? { ...comment, reuses: undefined };
  const reusable = marksFolder.reusables.get(reuses);
  return (
    <div class="item">
      <span>
        {commentText(comment)} <small class="faint">{placeOf(comment)}</small>
        {comment.file && !comment.line && <pre class="warning">{comment.code}</pre>}
      </span>
      {editButton(reusable ? draftOfReusable(reuses, reusable) : { kind: "edit", index, text, points })}
      <button type="button" data-change={json({ kind: "remove", index, was: json(file.marks?.comments[index]) })}>
        Remove
      </button>
    </div>
  );
}

function draftOfReusable(id: string, reusable: Reusable): object {
  return { kind: "edit-reusable", id, ...reusable, was: json(reusable) };
}

function editButton(draft: object): VNode {
  return (
    <button type="button" data-draft={json(draft)}>
      Edit
    </button>
  );
}
