import * as v from "valibot";
import { ASSIGNMENTS } from "#core";

const words = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(
    v.number("must be a number such as 2.5, without quotes"),
    v.minValue(least, `must be at least ${least}`),
    v.maxValue(most, `must be at most ${most}`),
  );
const label = v.pipe(v.union([words, v.number()]), v.transform(String));
const id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, "must be lower-case letters, digits and hyphens"));

const pointsFrom = (least: number): v.GenericSchema<number> =>
  v.pipe(
    between(least, 1000),
    v.check((points) => Number(points.toFixed(2)) === points, "must have at most two decimals"),
  );

const CheckRule = v.strictObject({
  id,
  title: words,
  points: pointsFrom(0),
  hint: v.optional(words),
  needs: v.optional(v.array(v.string()), []),
  needsOneOf: v.optional(v.array(v.string()), []),
  seconds: v.optional(between(0.5, 120)),
  byHand: v.optional(v.boolean("must be true or false")),
});

export const RubricFile = v.strictObject({
  formatVersion: v.literal(1, "must be the number 1, the only format that this grader reads"),
  assignment: v.picklist(ASSIGNMENTS.map(({ name }) => name)),
  title: label,
  version: label,
  handIn: words,
  pledge: v.optional(words),
  seed: label,
  parts: v.optional(v.array(v.picklist([1, 2, 3]))),
  suites: v.optional(words),
  solution: v.optional(words),
  handout: v.optional(words),
  tests: v.optional(words),
  mustFail: v.optional(words),
  // The longest words that show the other rules have five letters.
  minimumLength: v.optional(v.picklist([1, 2, 3, 4], "must be 1, 2, 3 or 4")),
  studentView: v.strictObject({
    failingInputs: v.boolean("must be true or false"),
    onGradescope: v.picklist(["after_published", "after_due_date", "visible", "hidden"]),
  }),
  // A slip always costs something, so that credit never makes full marks.
  slips: v.optional(
    v.lazy((input) => (input === false ? v.literal(false) : v.strictObject({ mostLost: pointsFrom(0.01) }))),
  ),
  limits: v.strictObject({
    seconds: between(0.5, 120),
    // Older rubrics have it. It changes nothing.
    overtimeSeconds: v.optional(between(5, 300)),
    memoryMB: between(192, 8192),
  }),
  samples: v.array(v.omit(CheckRule, ["points", "byHand"])),
  sections: v.pipe(
    v.array(v.strictObject({ id, title: words, checks: v.pipe(v.array(CheckRule), v.nonEmpty("must not be empty")) })),
    v.nonEmpty("must not be empty"),
  ),
});

export type Settings = v.InferOutput<typeof RubricFile>;

export interface CourseFile {
  path: string;
  content: Uint8Array;
}

export interface Lab {
  /** By path, for each file of the course's solution that has marks. */
  stubs: Record<string, string>;
  /** The Trie's public methods beyond the lab's own. */
  methods: string[];
  /** The first mark that is wrong, with its place. */
  badMark?: string;
}

export interface Rubric extends Settings {
  /** Of all that can change a grade: the settings, and the course's suites and solution. */
  sha256: string;
  isBuiltIn: boolean;
  /** `rubric.yaml` and all that it names. Written into a folder, they load as this same rubric. */
  files: { path: string; content: string | Uint8Array }[];
  /** The rubric's own file as it was found, and what its settings name. */
  course: {
    path: string;
    text: string;
    folder: string;
    suitesFolder: string;
    suites: CourseFile[];
    solution: CourseFile[];
    handout?: string;
    lab: Lab;
  };
}

export type SectionRule = Rubric["sections"][number];
export type CheckRule = v.InferOutput<typeof CheckRule>;

/** The section's checks under their full ids, such as `trie.size`. */
export function checksOf(section: SectionRule): CheckRule[] {
  return section.checks.map((check) => ({ ...check, id: `${section.id}.${check.id}` }));
}

/** Those that a suite decides. The others are a person's to mark. */
export function testedChecksOf(section: SectionRule): CheckRule[] {
  return checksOf(section).filter(({ byHand }) => !byHand);
}

/** The runs on the public sample, as a section that is worth nothing. */
export function sampleSection(rubric: Rubric): SectionRule {
  return { id: "sample", title: "Public sample", checks: rubric.samples.map((sample) => ({ ...sample, points: 0 })) };
}

/** Every section that has a suite. */
export function sectionsWithSamples(rubric: Rubric): SectionRule[] {
  return [sampleSection(rubric), ...rubric.sections];
}

/** About what a fast machine does in a second. It is fixed, so that a limit in seconds is the same everywhere. */
const STEPS_A_SECOND = 200_000_000;

export function stepsAllowed({ seconds }: Pick<CheckRule, "seconds">, { limits }: Rubric): number {
  return (seconds ?? limits.seconds) * STEPS_A_SECOND;
}

/** The file and, where it can be seen, the line on which a check is listed. */
export function placeInRubric({ course }: Rubric, checkId: string): string {
  const lines = course.text.split("\n");
  const [section, check] = checkId.split(".").map((id) => new RegExp(`\\bid: *["']?${id}(?![\\w-])`));
  const from = lines.findIndex((line) => section.test(line));
  const at = lines.findIndex((line, index) => index > from && check.test(line));
  return at === -1 ? course.path : `${course.path}:${at + 1}`;
}
