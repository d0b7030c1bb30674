import type { VNode } from "preact";
import type { Detail } from "../details.ts";
import { Board } from "./board.tsx";

/** Labelled lines, with the board beside them. */
export function Example({ details }: { details: Detail[] }): VNode | null {
  if (details.length === 0) return null;
  const lines = details.filter((detail) => "text" in detail);
  return (
    <div class="example">
      <dl>
        {lines.map(({ label, text, isCode }) => (
          <>
            <dt>{label}</dt>
            <dd class={label.toLowerCase()}>{isCode ? <pre>{text}</pre> : text}</dd>
          </>
        ))}
      </dl>
      {details.map((detail) => "board" in detail && <Board {...detail.board} />)}
    </div>
  );
}
