import type { VNode } from "preact";

interface Props {
  /** The list's class. */
  look: string;
  /** How many entries show before the fold. */
  shown: number;
  children: VNode[];
}

/** A long list says how much it has folded away, and prints whole. */
export function FoldedList({ look, shown, children }: Props): VNode {
  // A fold takes as much room as one entry.
  const rest = children.length > shown + 1 ? children.slice(shown) : [];
  return (
    <>
      <ol class={look}>{children.slice(0, children.length - rest.length)}</ol>
      {rest.length > 0 && (
        <details class="more rest">
          <summary>{rest.length} more</summary>
          <ol class={look} start={shown + 1}>
            {rest}
          </ol>
        </details>
      )}
    </>
  );
}
