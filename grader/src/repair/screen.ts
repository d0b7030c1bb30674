// Finds, among thousands of candidates for one file, the few that are worth a proof.
import { Script } from "node:vm";
import {
  type Code,
  type CompileError,
  parseSource,
  type Runner,
  type SourceFile,
  type StudentCode,
  type Work,
} from "#core";
import type { Suites } from "../checks/load-suites.ts";
import type { GradingSession } from "../checks/session.ts";
import type { CheckRule } from "../model/rubric.ts";
import type { Budget } from "./budget.ts";
import { type Candidate, Candidates, type Site } from "./candidates.ts";
import { importableIn } from "./edits/imports.ts";
import { CHANGES } from "./edits/table.ts";
import { changesToUnparsed } from "./edits/unparsed.ts";
import { Lines } from "./lines.ts";
import { checksPassedBy, missesOf, testOf } from "./quick-checks.ts";
import type { Suspect } from "./suspects.ts";
import { type Test, VersionRunner } from "./version-runner.ts";
import { candidateOn, notingSites, withFileText, withVersions } from "./versions.ts";

/** A candidate that passed a failing input. `misses` are the points of the file's checks that it was seen to fail. */
export interface Finalist extends Candidate {
  misses: number;
}

/** The search for a repair in one file. */
export interface FileSearch {
  base: GradingSession;
  code: StudentCode;
  suites: Suites;
  source: SourceFile;
  suspect: Suspect;
  sandbox: Runner;
  budget: Budget;
  families: string[][];
  /** Lines with a type error. */
  mistyped: number[];
  /** The checks that the file as it stands passes in a quick run. It is set when the first candidate is ranked. */
  mustPass?: CheckRule[];
  /** Candidates that fix some of the failing inputs, as the fix for one of two bugs does. They are ranked last. */
  putAside: Compiled[];
}

/** A candidate that is compiled, with the number of failing inputs that it fixes. */
interface Compiled {
  candidate: Candidate;
  runner: VersionRunner;
  version: number;
  fixes: number;
}

const SIZES = [...new Set(CHANGES.map(([size]) => size))];
/** Larger edits are tried only where the costliest bug runs. */
const SMALL = 2;
const MAX_TARGETS = 3;
/** An input of more characters than this that runs out of steps is used only if there is no other. */
const LARGE_INPUT = 3000;
const MAX_TOGETHER = 300;
const MAX_RANKED = 40;
/** Ranking costs far more than one input does, so the budget is looked at after each few. */
const RANKED_AT_ONCE = 8;
const MAX_UNCOMPILED = 6;
/** Enough for any right answer to a small input. A candidate that never ends costs this much. */
const FIRST_STEPS = 6000;
const LATER_STEPS = 200_000;
const RANKING_STEPS = 800_000;

interface Target extends Test<boolean> {
  sites: Set<Site>;
}

/** Gives finalists a batch at a time, those with the smallest edits first, until the budget is spent. */
export async function* finalists(search: FileSearch): AsyncGenerator<Finalist[]> {
  const { base, source, budget, mistyped } = search;
  const { work } = base.code;
  const failure = await compileErrorIn(work, search);
  if (failure) return yield* forUncompiled(failure, search);
  const { unexported } = search.suspect;
  const candidates = new Candidates(parseSource(source.text), source.text, {
    families: [...search.families, unexported],
    importable: importableIn(work.sources, source.path),
  });
  const targets = await targetsOf(search, candidates.sites);
  if (targets.length === 0) return;
  const isWanted = ({ kind, after }: Candidate): boolean =>
    kind !== "A missing export" || unexported.some((it) => after.includes(it));
  // Where the compiler objects, even a large edit is likelier than a middling one elsewhere.
  const larger = SIZES.slice(1);
  const rounds: [number, number[]?][] = [
    [1],
    ...larger.map((size): [number, number[]] => [size, mistyped]),
    ...larger.map((size): [number] => [size]),
  ];
  for (const [size, lines] of rounds) {
    if (budget.isSpent) break;
    const aims = size <= SMALL ? targets : targets.slice(0, 1);
    const isHere = (line = 0): boolean => lines?.includes(line) ?? true;
    const sized = candidates
      .ofSize(
        size,
        (site, { node }) => (!site || aims.some(({ sites }) => sites.has(site))) && isHere(node.loc?.start.line),
      )
      .filter(isWanted);
    const together = sized.filter(({ swap }) => swap);
    for (let from = 0; from < together.length && !budget.isSpent; from += MAX_TOGETHER)
      yield* sharingOneFile(together.slice(from, from + MAX_TOGETHER), targets, search);
    for (const it of sized.filter(({ swap }) => !swap)) if (!budget.isSpent) yield* byItself(it, targets, search);
  }
  yield await ranked(search.putAside.toSorted((a, b) => b.fixes - a.fixes).slice(0, RANKED_AT_ONCE), search);
}

async function compileErrorIn(work: Work, { code, source }: FileSearch): Promise<CompileError | undefined> {
  const bundled = await code.changedTo(work).compile({ file: source.path, variation: aloneIn(work, source.path) });
  if ("error" in bundled) return bundled;
  try {
    // The engine refuses some code that the bundler lets through. Nothing is run here.
    new Script(`"use strict";(async function(){${bundled.code}\n})`, { filename: "bundle" });
    return undefined;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const [place, , pointer = ""] = stack.split("\n");
    const location = bundled.locate(Number(place.split(":")[1]) || 1, Math.max(0, pointer.indexOf("^")));
    return { error: message, location: location ?? { file: source.path, line: 1 } };
  }
}

/** A file's imports may be broken too, which must not count against it. */
function aloneIn(work: Work, path: string): { standIns?: Record<string, string> } {
  const broken = work.sources.filter((it) => it.path !== path && it.error);
  return broken.length > 0
    ? { standIns: Object.fromEntries(broken.map((it) => [it.path, "module.exports = {};"])) }
    : {};
}

/** The failing inputs that still fail here, each with the sites that it runs through. */
async function targetsOf(search: FileSearch, sites: Site[]): Promise<Target[]> {
  const { code, source, suspect, sandbox, budget } = search;
  const noting = notingSites(code.work, source, sites);
  const targets: Target[] = [];
  const isCostly = ({ bug }: Suspect["targets"][number]): boolean =>
    bug.failure?.outcome.status === "timed-out" && JSON.stringify(bug.example ?? "").length > LARGE_INPUT;
  const cheapFirst = suspect.targets
    .slice(0, 2 * MAX_TARGETS)
    .sort((a, b) => Number(isCostly(a)) - Number(isCostly(b)));
  for (const target of cheapFirst) {
    if (targets.length > 0 && isCostly(target)) break;
    const run = testOf(target, search);
    const runner = new VersionRunner(noting, code, sandbox, budget);
    if (targets.length === MAX_TARGETS || (await runner.passing({ run, steps: () => LATER_STEPS }, [0])).length > 0)
      continue;
    // Most candidates would run out of steps too, which is worth paying for only once.
    if (targets.length > 0 && runner.hasRunOut) continue;
    const usual = Math.min(4 * runner.mostSteps, 4 * FIRST_STEPS);
    const steps = (length: number): number => FIRST_STEPS + Math.max(usual, 60 * length);
    targets.push({ run, steps, sites: new Set([...runner.reached].map((index) => sites[index])) });
  }
  return targets;
}

async function* sharingOneFile(given: Candidate[], targets: Target[], search: FileSearch): AsyncGenerator<Finalist[]> {
  const { base, source, budget } = search;
  const sites = [...new Set(given.map(({ swap }) => swap?.site))];
  let candidates = sites.flatMap((site) => given.filter(({ swap }) => swap?.site === site));
  for (let tries = 0; tries < MAX_UNCOMPILED; tries++) {
    budget.charge("candidate", candidates.length);
    budget.charge("compilation");
    const work = withVersions(base.code.work, source, candidates);
    const failure = await compileErrorIn(work, search);
    if (!failure) return yield* best(work, candidates, targets, search);
    const culprit =
      candidates[candidateOn(failure.location.line, work.sources.find(({ path }) => path === source.path) ?? source)];
    if (!culprit || failure.location.file !== source.path) break;
    // If it is not the first to fail, others of its kind on that line probably fail to compile too.
    const isLike = ({ kind, line }: Candidate): boolean => tries > 1 && kind === culprit.kind && line === culprit.line;
    candidates = candidates.filter((it) => it !== culprit && !isLike(it));
  }
}

async function* byItself(candidate: Candidate, targets: Target[], search: FileSearch): AsyncGenerator<Finalist[]> {
  const { base, source, budget } = search;
  const work = withFileText(base.code.work, source.path, new Lines(source.text).with(candidate.line, candidate.after));
  budget.charge("parse");
  if (work.sources.some(({ path, error }) => path === source.path && error)) return;
  budget.charge("compilation");
  if (!(await compileErrorIn(work, search))) yield* best(work, [candidate], targets, search);
}

async function* forUncompiled({ error, location }: CompileError, search: FileSearch): AsyncGenerator<Finalist[]> {
  const { source, budget, base } = search;
  if (location.file !== source.path) return;
  const lines = new Lines(source.text).texts;
  // To compile at all is the first test.
  const compiles: Target = { run: async () => true, steps: () => 0, sites: new Set() };
  const changes = changesToUnparsed(
    lines,
    source.error ?? { line: location.line, message: error },
    source.path,
    base.code.work.sources,
  );
  for (const change of new Map(changes.map((it) => [`${it.line} ${it.after}`, it])).values())
    if (!budget.isSpent) yield* byItself({ ...change, size: 1 }, [compiles], search);
}

async function passedAsItStands(search: FileSearch): Promise<CheckRule[]> {
  const { base, code, sandbox, budget, suspect } = search;
  const passed = suspect.checks.filter(({ id }) => base.outcomes.get(id)?.status === "passed");
  const test = {
    run: (it: Code): Promise<CheckRule[]> => checksPassedBy(it, passed, search),
    steps: () => RANKING_STEPS,
  };
  return (await new VersionRunner(code.work, code, sandbox, budget).results(test, [0])).get(0) ?? [];
}

/**
 * Version n + 1 of the work is the nth candidate, and version 0 is the file as it stands. The fix for a file's only bug
 * passes every failing input, so those that pass just some are put aside.
 */
async function* best(
  work: Work,
  candidates: Candidate[],
  targets: Target[],
  search: FileSearch,
): AsyncGenerator<Finalist[]> {
  const { code, sandbox, budget } = search;
  const runner = new VersionRunner(work, code, sandbox, budget);
  const compiled = candidates.map(
    (candidate, index): Compiled => ({ candidate, runner, version: index + 1, fixes: 0 }),
  );
  for (const target of targets) {
    const tried = compiled.filter(
      ({ candidate: { swap, size }, fixes }) =>
        (!swap || target.sites.has(swap.site)) && (size <= SMALL || fixes > 0 || target === targets[0]),
    );
    const versions = tried.map(({ version }) => version);
    for (const version of await runner.passing(target, versions)) compiled[version - 1].fixes++;
  }
  search.putAside.push(...compiled.filter(({ fixes }) => fixes > 0 && fixes < targets.length));
  const likeliest = compiled.filter(({ fixes }) => fixes === targets.length).slice(0, MAX_RANKED);
  for (let from = 0; from < likeliest.length && (from === 0 || !budget.isSpent); from += RANKED_AT_ONCE)
    yield await ranked(likeliest.slice(from, from + RANKED_AT_ONCE), search);
}

async function ranked(compiled: Compiled[], search: FileSearch): Promise<Finalist[]> {
  const finalists: Finalist[] = [];
  for (const [runner, own] of Map.groupBy(compiled, (it) => it.runner)) {
    search.mustPass ??= await passedAsItStands(search);
    const test = { run: missesOf(search, search.mustPass), steps: () => RANKING_STEPS };
    const versions = own.map(({ version }) => version);
    const lost = await runner.results(test, versions);
    for (const { candidate, version } of own) {
      const misses = lost.get(version);
      if (misses !== undefined) finalists.push({ ...candidate, misses });
    }
  }
  return finalists;
}
