import type { VNode } from "preact";

/** `share` is from 0 to 1. The number that it draws always stands beside it. */
export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: `${Math.round(100 * share) || 0}%` }} />
    </span>
  );
}
