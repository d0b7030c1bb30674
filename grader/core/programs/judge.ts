// From the runs of a program to a verdict on each rule. It runs no code.
import { compared, shown } from "../judge/difference.ts";
import { printingLinesIn } from "../judge/traps.ts";
import { type Bug, blocked, broken, bugFrom, type Judgement, kept, type Verdict } from "../judge/verdict.ts";
import { distinctCauses, type Evidence, Mistake, type Place } from "../run/mistake.ts";
import type { ProgramRun } from "../run/student-code.ts";
import type { Work } from "../source/work.ts";
import {
  isAnswered,
  linesOf,
  type ProgramExample,
  type ProgramObservations,
  type Ran,
  usesLexicon,
} from "./observe.ts";
import { type Command, MISSING_FILE } from "./program.ts";
import type { Scenario, Variant } from "./scenarios.ts";

export type ProgramRule = "words" | "lexicon" | "skips" | "errors" | "clean-output";

type Says = [id: string, text: string];

export function judgeProgram(seen: ProgramObservations, work: Work): Judgement<ProgramRule> {
  const { program, scenarios, runs } = seen;
  const plainBug = bugInPlainRun(seen);
  const variants = program.variants(scenarios);
  const copesWith = (lists: Variant[][], what: string): Verdict => {
    if (plainBug && !usesLexicon(scenarios, runs.get(scenarios.plain))) return blocked(plainBug);
    const [bug] = lists.flatMap((list) => bugInVariants(seen, list) ?? []);
    return bug ? broken(bug) : kept(`Its answer follows the lexicon, and ${what}.`);
  };
  const verdicts: Record<ProgramRule, Verdict[]> = {
    words: [plainBug ? broken(plainBug) : copesWith(variants.words, "is the right one")],
    lexicon: [copesWith(variants.lexicon, "is the same for an untidy file as for a tidy one")],
    skips: [copesWith(variants.skips, "is the same with lines outside a to z as without")],
    errors: [false, true].map((isAboutFile) => endsWell(seen, plainBug) ?? reportsErrors(seen, isAboutFile)),
    "clean-output": [plainBug ? blocked(plainBug) : cleanOutput(seen, work)],
  };
  const bugs = Object.values(verdicts).flatMap((list) => list.flatMap((it) => (it.state === "broken" ? it.bugs : [])));
  return { verdicts, bugs: distinctCauses(bugs) };
}

function bugOn(
  seen: ProgramObservations,
  command: Command,
  demands: ProgramExample["demands"],
  [id, text]: Says,
  evidence: Evidence,
): Bug {
  const { program, variation, scenarios } = seen;
  const used = Object.entries(command.files).filter(([name]) => command.args.includes(name));
  const tried = [
    `npm run ${program.name} -- ${command.args.join(" ")}`.trim(),
    ...used.map(([name, content]) => `${name}: ${shown(content)}`),
  ];
  return {
    id: `${program.name}.${id}`,
    text: `${program.name}.ts: ${text}`,
    location: { file: program.file },
    example: { kind: "program", program: program.name, variation, scenarios, command, demands },
    evidence: { tried, ...evidence },
  };
}

/** A wrong answer, or the crash or stop that took its place. */
function wrongAnswer(seen: ProgramObservations, scenario: Scenario, says: Says, isClean = false): Bug {
  const { program, scenarios, runs } = seen;
  const ran = runs.get(scenario) as Ran;
  const text = (lines: string[]): string => lines.map((line) => shown(line).slice(1, -1)).join("\n") || "no output";
  const lines = ran instanceof Mistake ? [] : linesOf(ran).slice(0, 12);
  const evidence = compared(text(program.expected(scenario, scenarios)), text(lines));
  const bug = bugOn(seen, program.commandFor(scenario, scenarios), { answer: scenario, isClean }, says, evidence);
  const failure = ran instanceof Mistake ? ran : ran.crash;
  if (!failure) return bug;
  const { location = bug.location, ...crash } = bugFrom(failure);
  if (scenario !== scenarios.plain) return { ...bug, location, failure, thrown: crash.thrown };
  return { ...bug, ...crash, location, evidence: failure.isAboutInput ? bug.evidence : undefined };
}

function bugInPlainRun(seen: ProgramObservations): Bug | undefined {
  const { program, scenarios, runs } = seen;
  const { plain } = scenarios;
  const ran = runs.get(plain) as Ran;
  if (isAnswered(program, scenarios, plain, ran)) return undefined;
  if (ran instanceof Mistake) return wrongAnswer(seen, plain, ["no-end", "It does not come to an end."]);
  if (linesOf(ran).length > 0) return wrongAnswer(seen, plain, program.describe(linesOf(ran), scenarios));
  if (program.expected(plain, scenarios).some((line) => ran.stderr.split("\n").includes(line)))
    return wrongAnswer(seen, plain, [
      "answer-on-stderr",
      "It prints its answer on standard error, not standard output.",
    ]);
  if (ran.status === 0) return wrongAnswer(seen, plain, ["prints-nothing", "It prints nothing on standard output."]);
  return wrongAnswer(seen, plain, ["false-error", "It reports an error though its arguments and files are right."]);
}

/** The first variant has every difficulty at once. If that goes wrong, this is the simplest one that does too. */
function bugInVariants(seen: ProgramObservations, [broad, ...narrower]: Variant[]): Bug | undefined {
  if (copes(seen, broad)) return undefined;
  const variant = narrower.find((it) => !copes(seen, it)) ?? broad;
  return wrongAnswer(seen, variant, [variant.id, variant.bug]);
}

/**
 * True if the variant makes no difference: the program answers it rightly, or just as wrongly as it answers the plain
 * control.
 */
function copes({ program, scenarios, runs }: ProgramObservations, variant: Variant): boolean {
  const [ran, control] = [runs.get(variant), runs.get(variant.control)];
  if (isAnswered(program, scenarios, variant, ran)) return true;
  if (!ran || !control || ran instanceof Mistake || control instanceof Mistake) return false;
  if (isAnswered(program, scenarios, variant.control, control) || ran.status !== control.status) return false;
  // A program that echoes every word that it is given says nothing more by echoing these.
  const unknown = [variant, variant.control].flatMap(({ asked, words }) =>
    asked.filter((word) => !words.includes(word) || /[^a-z]/.test(word)),
  );
  const echoes = /\bhen\b/.test(control.stdout);
  const isEcho = (line: string): boolean =>
    echoes && !line.includes("jazz") && line.split(/[\s:,]+/).some((word) => unknown.includes(word));
  const gist = (it: ProgramRun): string =>
    String(
      linesOf(it)
        .filter((line) => !isEcho(line))
        .join(" ")
        .split(/[\s,'"[\]]+/)
        .sort(),
    );
  return gist(ran) === gist(control);
}

function wrongEnding(
  seen: ProgramObservations,
  command: Command,
  ran: ProgramRun,
  demands: "success" | "error",
  says: Says,
): Verdict {
  const expected =
    demands === "success" ? "exit status 0" : "a message on standard error, and an exit status other than 0";
  const found = `exit status ${ran.status}${ran.stderr.trim() ? "" : ", and no message"}`;
  return broken(bugOn(seen, command, demands, says, { expected, found }));
}

/**
 * A bug, unless every run with good input ends with status 0. A program that always fails earns nothing for reporting
 * errors.
 */
function endsWell(seen: ProgramObservations, plainBug: Bug | undefined): Verdict | undefined {
  const { program, scenarios, runs } = seen;
  const good = [
    [scenarios.plain, "though all went well"],
    [scenarios.findingNothing, "when it finds no word, which is no error"],
  ] as const;
  for (const [scenario, when] of good) {
    const ran = runs.get(scenario) as Ran;
    if (!(ran instanceof Mistake) && ran.status === 0) continue;
    if (plainBug) return blocked(plainBug);
    if (ran instanceof Mistake || ran.crash)
      return broken(wrongAnswer(seen, scenario, ["crash-at-end", `It does not come to a normal end ${when}.`]));
    return wrongEnding(seen, program.commandFor(scenario, scenarios), ran, "success", [
      "error-status",
      `It ends with a status other than 0 ${when}.`,
    ]);
  }
  return undefined;
}

const WRONG_ENDINGS: [id: string, what: string, isSo: (ran: ProgramRun) => boolean][] = [
  ["status-0", "ends with status 0", ({ status }) => status === 0],
  ["no-message", "writes no message to standard error", ({ stderr }) => stderr.trim() === ""],
];

function reportsErrors(seen: ProgramObservations, isAboutFile: boolean): Verdict {
  const trouble = isAboutFile ? "a file that cannot be read" : "missing arguments";
  for (const [command, ran] of seen.wrongUsages.filter(([{ args }]) => args.includes(MISSING_FILE) === isAboutFile)) {
    if (ran instanceof Mistake)
      return broken({ ...bugOn(seen, command, "error", ["no-end", ""], {}), ...bugFrom(ran, `After ${trouble}`) });
    const [id, what, isSo] = WRONG_ENDINGS.find(([, , fits]) => fits(ran)) ?? [];
    if (!id || !isSo) continue;
    const isAlwaysSo = seen.wrongUsages.every(([, other]) => !(other instanceof Mistake) && isSo(other));
    return wrongEnding(seen, command, ran, "error", [id, `It ${what} after ${isAlwaysSo ? "an error" : trouble}.`]);
  }
  return kept(`It ends with status 0 on a good run, and with a message and another status after ${trouble}.`);
}

export const STRAY_LINES = "prints stray lines on standard output. Remove them, or print them with console.error.";

/** The line, if the file prints in just one place. */
export function solePrint(work: Work, file: string): Place {
  const places = work.sources.filter(({ path }) => path === file).flatMap(printingLinesIn);
  return places.length === 1 ? places[0] : { file };
}

function cleanOutput(seen: ProgramObservations, work: Work): Verdict {
  const { program, scenarios, runs } = seen;
  for (const scenario of [scenarios.plain, scenarios.findingNothing, scenarios.withIllegalWords]) {
    const ran = runs.get(scenario);
    if (!isAnswered(program, scenarios, scenario, ran)) continue;
    if (program.sortOutput(linesOf(ran as ProgramRun), scenario, scenarios).strays.length === 0) continue;
    return broken({
      ...wrongAnswer(seen, scenario, ["stray-lines", `It ${STRAY_LINES}`], true),
      location: solePrint(work, program.file),
    });
  }
  return kept(`${program.name}.ts prints its answer and no other line.`);
}
