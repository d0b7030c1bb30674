// They lie outside `main`, so what is typed in them outlives each drawing of the student.
import type { VNode } from "preact";

export function CommentDialog(): VNode {
  return (
    <dialog id="comment-box" aria-labelledby="about">
      <label>
        <b id="about" />
        <textarea name="text" rows={3} />
      </label>
      <label>
        Points <input name="points" size={5} autocomplete="off" />{" "}
        <span class="faint">-2 takes two off; +2 adds two</span>
      </label>
      <label id="reusable">
        <input type="checkbox" name="isReusable" /> Reusable
      </label>
      <div class="buttons">
        <button type="button" class="primary" data-command="save-comment">
          <kbd>Enter</kbd> Save
        </button>
        <button type="button" data-command="cancel-comment">
          <kbd>Esc</kbd> Cancel
        </button>
        <button type="button" id="withdraw" data-command="withdraw-comment">
          Withdraw from everyone
        </button>
      </div>
    </dialog>
  );
}

export function RefusalDialog(): VNode {
  return (
    <dialog id="alert" role="alertdialog" aria-labelledby="reason">
      <b id="reason" tabIndex={-1} />
      <p id="unused">
        These keys did nothing: <samp />
      </p>
      <button type="button">
        <kbd>Esc</kbd> Back to the page
      </button>
    </dialog>
  );
}
