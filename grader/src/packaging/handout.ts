import type { Rubric } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { maxScoreOf } from "../score/score.ts";

/** Rewrites the handout's marked regions from the rubrics, and leaves the rest as it is. */
export function handoutFor(handout: string, rubrics: Rubric[]): string {
  const regions: Record<string, (rubric: Rubric) => string> = { "set-work": setWork, points, limits };
  return handout.replace(
    /(<!-- from the rubric: ([a-z-]+) -->).*?(<!-- end -->)/gs,
    (_, start, name, end) => `${start}\n\n${rubrics.map(regions[name]).join("\n\n")}\n\n${end}`,
  );
}

function setWork(rubric: Rubric): string {
  const parts = assignmentOf(rubric).parts.map((part) => `Part ${part}`);
  return `**${rubric.title}** is ${parts.join(" and ")}, for ${maxScoreOf(rubric.sections)} points. ${rubric.handIn}`;
}

function points({ title, sections }: Rubric): string {
  const cell = (text: string): string => text.replace(/[|<*_[\\]/g, "\\$&").replaceAll("\n", " ");
  const rows = sections.flatMap((section) => [
    `| **${cell(section.title)}** | **${maxScoreOf([section])}** |`,
    ...section.checks.filter((check) => check.points > 0).map((check) => `| ${cell(check.title)} | ${check.points} |`),
  ]);
  return [`| ${cell(title)} | Points |`, "|---|--:|", ...rows, `| **Total** | **${maxScoreOf(sections)}** |`].join(
    "\n",
  );
}

function limits({ title, limits, sections }: Rubric): string {
  const usual = ({ checks }: Rubric["sections"][number]): number[] =>
    checks.map(({ seconds }) => seconds ?? limits.seconds);
  const lines = sections
    .filter(({ id }) => id !== "handin")
    .map((section) => {
      const seconds = usual(section);
      const count = (limit: number): number => seconds.filter((other) => other === limit).length;
      const [commonest] = seconds.toSorted((a, b) => count(b) - count(a));
      const others = section.checks.flatMap((check, index) =>
        seconds[index] === commonest ? [] : `${seconds[index]} s for “${check.title}”`,
      );
      return `- ${section.title}: ${[`${commonest} s`, ...others].join("; ")}.`;
    });
  return [
    `${title}: your code may use ${limits.memoryMB} MB of memory and, each time a check calls it, this much processor time.`,
    "",
    ...lines,
    "",
    `Once ${limits.overtimeSeconds} s have gone on calls that had to be stopped, each later call gets half a second.`,
  ].join("\n");
}
