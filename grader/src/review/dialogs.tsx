// They lie outside `main`, so what is typed in them outlives each drawing of the student.
import type { VNode } from "preact";

export function CommentDialog(): VNode {
  return (
    <dialog id="comment-box" class="box" aria-labelledby="about">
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
        <button type="button" class="primary" data-key="Enter" data-command="save-comment">
          <kbd>Enter</kbd> Save
        </button>
        <button type="button" data-key="Escape" data-command="cancel">
          <kbd>Esc</kbd> Cancel
        </button>
        <button type="button" id="withdraw" data-command="withdraw-comment">
          Withdraw from everyone
        </button>
      </div>
    </dialog>
  );
}

export function FixDialog(): VNode {
  return (
    <dialog id="fix-box" class="box" aria-labelledby="fix-about">
      <label>
        <b id="fix-about" /> <span class="faint">Change a line or a few. The student's own file stays as it is.</span>
        <textarea wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      <p id="trial" role="status" />
      <div class="buttons">
        <button type="button" class="primary" data-key="Ctrl+Enter" data-command="try-or-accept-fix">
          <kbd>Ctrl+Enter</kbd> <span id="fix-step" />
        </button>
        <button type="button" data-key="Escape" data-command="cancel">
          <kbd>Esc</kbd> Cancel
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
