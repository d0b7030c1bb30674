import { type Assignment, counted, isSet } from "#core";
import { UsageError } from "../model/errors.ts";
import { type Rubric, testedChecksOf } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { maxScoreOf } from "../score/score.ts";
import { shippedText } from "./shipped-files.ts";

/** The course's own, or else ours. Throws if it cannot be handed out. */
export function handoutText({ handout, course, minimumLength = 1 }: Rubric): string {
  if (handout === undefined) return shippedText("handout.md");
  const refuse = (why: string): never => {
    throw new UsageError(`${course.path}: handout names ${handout}, ${why}`);
  };
  if (course.handout === undefined) return refuse("which is not a file.");
  if (course.handout.replace(/<!--.*?-->/gs, "").trim() === "") refuse("which is empty.");
  const region = "<!-- from the rubric: shortest-word -->";
  if (minimumLength > 1 && !course.handout.includes(region))
    refuse(
      `which does not state minimumLength. Put the lines "${region}" and "<!-- end -->" where it describes findWords, and remove "there is no shortest".`,
    );
  // A mark is known by its standing last on its line.
  return course.handout.replace(/\r\n?/g, "\n").replace(/-->[ \t]+$/gm, "-->");
}

/** Rewrites the handout's marked regions from the rubrics, and leaves the rest as it is. */
export function handoutFor(handout: string, rubrics: Rubric[]): string {
  const regions: Record<string, (rubric: Rubric) => string> = {
    "set-work": setWork,
    "shortest-word": shortestWord,
    points,
    slips,
    limits,
  };
  return handout.replace(/(<!-- from the rubric: ([a-z-]+) -->).*?(<!-- end -->)/gs, (whole, start, name, end) =>
    Object.hasOwn(regions, name)
      ? `${start}\n\n${rubrics.map(regions[name]).filter(Boolean).join("\n\n")}\n\n${end}`
      : whole,
  );
}

function setWork(rubric: Rubric): string {
  const parts = assignmentOf(rubric).parts.map((part) => `Part ${part}`);
  const pledge = rubric.pledge ? `\n\nThe honor pledge, for your README, is: “${rubric.pledge}”` : "";
  return `**${rubric.title}** is ${parts.join(" and ")}, for ${maxScoreOf(rubric.sections)} points. ${rubric.handIn}${pledge}`;
}

function shortestWord({ assignment, minimumLength = 1 }: Rubric): string {
  if (assignment !== "boggle") return "";
  if (minimumLength === 1)
    return "There is no minimum length: if the lexicon has a word of one letter, that counts too.";
  return `**A word needs at least ${minimumLength} letters**, and Qu counts as two. Leave out shorter ones, even if the lexicon has them. Test the length where you add a word to \`found\`, and search on either way: \`a\` is too short, but it starts \`able\`.`;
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
