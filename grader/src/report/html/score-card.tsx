import type { VNode } from "preact";
import type { Result } from "../../model/result.ts";
import { totalOf } from "../../score/score.ts";
import { scoreLinesOf } from "../sum.ts";
import { outOf, scoreLabel, signed } from "../wording.ts";
import { Bar } from "./bar.tsx";

/** The score, and the sum that gives it. */
export function ScoreCard(result: Result): VNode {
  const changes = scoreLinesOf(result);
  return (
    <section class="card score">
      <p class="headline">
        <span>{scoreLabel(result)}: </span>
        <b>{outOf(result)}</b>
      </p>
      <table class="sum">
        {result.sections.map((section) => (
          <tr>
            <td>
              <a href={`#section-${section.id}`}>{section.title}</a>
            </td>
            <td class="share">{section.maxScore > 0 && <Bar share={section.score / section.maxScore} />}</td>
            <td class="number">{outOf(section)}</td>
          </tr>
        ))}
        {changes.length > 0 && (
          <tr class="subtotal">
            <td colSpan={2}>Checks</td>
            <td class="number">{totalOf(result.sections).score}</td>
          </tr>
        )}
        {changes.map(({ label, points, reason }) => (
          <tr>
            <td colSpan={2}>
              {label}
              {reason && <span class="faint">: {reason}</span>}
            </td>
            <td class="number">{signed(points)}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}
