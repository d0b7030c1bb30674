import { type Assignment, counted, isSet } from "#core";
import { type Rubric, testedChecksOf } from "../model/rubric.ts";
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
  const search = `${title}: one wrong line can break a whole part. The grader looks for such a **slip**, and your report shows you the line.`;
  return slips
    ? `${search} If it finds one, you get back all but ${slips.mostLost} of the points that the line lost.`
    : search;
}

function limits({ title, limits, sections }: Rubric): string {
  const most = Math.max(...sections.flatMap(testedChecksOf).map(({ seconds = 0 }) => seconds));
  const more = most > limits.seconds ? ` Where a check needs more, as for a slow search, it gets up to ${most}.` : "";
  const work = `Each call of it gets as much work as a fast computer does in ${counted(limits.seconds, "second")}.`;
  return `${title}: your code may use ${limits.memoryMB} MB of memory. ${work}${more}`;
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
