import { type Assignment, isSet } from "#core";
import { type Rubric, stepsAllowed, testedChecksOf } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { maxScoreOf } from "../score/score.ts";

/** Rewrites the handout's marked regions from the rubrics, and leaves the rest as it is. */
export function handoutFor(handout: string, rubrics: Rubric[]): string {
  const regions: Record<string, (rubric: Rubric) => string> = { "set-work": setWork, points, slips, limits };
  return handout.replace(/(<!-- from the rubric: ([a-z-]+) -->).*?(<!-- end -->)/gs, (whole, start, name, end) =>
    Object.hasOwn(regions, name) ? `${start}\n\n${rubrics.map(regions[name]).join("\n\n")}\n\n${end}` : whole,
  );
}

function setWork(rubric: Rubric): string {
  const parts = assignmentOf(rubric).parts.map((part) => `Part ${part}`);
  const pledge = rubric.pledge ? `\n\nThe honor pledge, for your README, is: “${rubric.pledge}”` : "";
  return `**${rubric.title}** is ${parts.join(" and ")}, for ${maxScoreOf(rubric.sections)} points. ${rubric.handIn}${pledge}`;
}

function points({ title, sections }: Rubric): string {
  const cell = (text: string): string => text.replace(/[|<*_[\\]/g, "\\$&").replaceAll("\n", " ");
  const rows = sections.flatMap((section) => [
    `| **${cell(section.title)}** | **${maxScoreOf([section])}** |`,
    ...section.checks
      .filter((check) => check.points > 0)
      .map((check) => `| ${cell(check.title)}${check.byHand ? " (marked by hand)" : ""} | ${check.points} |`),
  ]);
  return [`| ${cell(title)} | Points |`, "|---|--:|", ...rows, `| **Total** | **${maxScoreOf(sections)}** |`].join(
    "\n",
  );
}

function slips({ title, slips }: Rubric): string {
  if (slips === false) return "";
  const search = `${title}: the grader looks for a **slip**, a single line that wins back lost points when it is mended, and your report names that line.`;
  return slips ? `${search} A slip that it finds costs you at most ${slips.mostLost} points.` : search;
}

function limits(rubric: Rubric): string {
  const lines = rubric.sections
    .map((section) => ({ ...section, checks: testedChecksOf(section) }))
    .filter(({ id, checks }) => id !== "handin" && checks.length > 0)
    .map(({ title, checks }) => {
      const millions = checks.map((check) => (stepsAllowed(check, rubric) / 1e6).toLocaleString("en"));
      const count = (limit: string): number => millions.filter((other) => other === limit).length;
      return `- ${title}: ${millions.toSorted((a, b) => count(b) - count(a))[0]} million steps.`;
    });
  const lead = `${rubric.title}: your code may use ${rubric.limits.memoryMB} MB of memory and, each time that a usual check calls it, at most:`;
  return [lead, "", ...lines].join("\n");
}

/** Keeps what stands between `<!-- if part-1 -->` and `<!-- end if -->`, or before the mark on its line, only if it is set. */
export function onlyWhatIsSet(text: string, assignment: Assignment): string {
  const holds = (names: string): boolean =>
    names
      .split(" ")
      .some(
        (name) =>
          assignment.parts.some((part) => name === `part-${part}`) || (name.includes(".") && isSet(assignment, name)),
      );
  let kept = text.replace(/^(.*\S) *<!-- if ([\w. -]+?) -->\n/gm, (_, line, names) =>
    holds(names) ? `${line}\n` : "",
  );
  // Innermost first.
  const block = /^<!-- if ([\w. -]+?) -->\n((?:(?!^<!-- if )[\s\S])*?)^<!-- end if -->\n/m;
  while (block.test(kept)) kept = kept.replace(block, (_, names, inside) => (holds(names) ? inside : ""));
  return kept.replace(/\n{3,}/g, "\n\n");
}
