import type { VNode } from "preact";
import type { Evidence } from "../../model/result.ts";

const SIDE = 48;

export function Board({ rows, path, word }: NonNullable<Evidence["board"]>): VNode {
  const width = rows[0].length;
  const left = (square: number): number => (square % width) * SIDE;
  const top = (square: number): number => Math.floor(square / width) * SIDE;
  const stepsOn = (square: number): number[] => path.flatMap((other, step) => (other === square ? [step + 1] : []));
  const letters = [...rows.join("")];
  return (
    <>
      <svg width={width * SIDE} height={rows.length * SIDE} role="img">
        <title>{`The board ${rows.join(" / ")}`}</title>
        {letters.map((_, square) => (
          <rect
            x={left(square) + 2}
            y={top(square) + 2}
            width={SIDE - 4}
            height={SIDE - 4}
            rx="6"
            class={path.includes(square) ? "on-path" : undefined}
          />
        ))}
        <polyline points={path.map((square) => `${left(square) + SIDE / 2},${top(square) + SIDE / 2}`).join(" ")} />
        {letters.map((letter, square) => (
          <>
            <text x={left(square) + SIDE / 2} y={top(square) + SIDE / 2 + 7}>
              {letter.toUpperCase()}
            </text>
            <text class="step" x={left(square) + 6} y={top(square) + 14}>
              {stepsOn(square).join(",")}
            </text>
          </>
        ))}
      </svg>
      {word && <span class="faint">The line traces “{word}”.</span>}
    </>
  );
}
