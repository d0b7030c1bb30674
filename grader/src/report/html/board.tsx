import type { VNode } from "preact";
import type { Evidence } from "../../model/result.ts";

const CELL = 100;
const DIE = 74;

/** Drawn as the replay draws it. */
export function Board({ rows, path, word }: NonNullable<Evidence["board"]>): VNode {
  const width = rows[0].length;
  const centre = (square: number): number[] => [
    ((square % width) + 0.5) * CELL,
    (Math.floor(square / width) + 0.5) * CELL,
  ];
  const stepsOn = (square: number): number[] => path.flatMap((other, step) => (other === square ? [step + 1] : []));
  return (
    <figure class="board">
      <svg viewBox={`0 0 ${width * CELL} ${rows.length * CELL}`} role="img">
        <title>{`The board ${rows.join(" / ")}`}</title>
        <polyline points={path.map((square) => centre(square).join()).join(" ")} />
        {[...rows.join("")].map((letter, square) => die(letter, centre(square), stepsOn(square).join()))}
      </svg>
      {word && path.length > 0 && <figcaption>The path of “{word}”</figcaption>}
    </figure>
  );
}

function die(letter: string, [x, y]: number[], steps: string): VNode {
  const badgeWidth = 18 + 14 * steps.length;
  return (
    <g class={steps ? "on-path" : undefined}>
      <rect x={x - DIE / 2} y={y - DIE / 2} width={DIE} height={DIE} rx="16" />
      <text x={x} y={y}>
        {letter.toUpperCase()}
      </text>
      {steps && (
        <g class="step">
          <rect x={x - 48} y={y - 48} width={badgeWidth} height="32" rx="16" />
          <text x={x - 48 + badgeWidth / 2} y={y - 32}>
            {steps}
          </text>
        </g>
      )}
    </g>
  );
}
