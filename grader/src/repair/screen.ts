// Finds, among thousands of candidates for one file, the few that are worth a proof.
import { Script } from "node:vm";
import { type CompileError, parseSource, type Runner, type SourceFile, type Work } from "#core";
import type { Sitting } from "../checks/sitting.ts";
import type { Budget } from "./budget.ts";
import { type Candidate, Candidates, type Site } from "./candidates.ts";
import { importableIn } from "./edits/imports.ts";
import { CHANGES } from "./edits/table.ts";
import { changesToUnparsed } from "./edits/unparsed.ts";
import { Lines } from "./lines.ts";
import { Lineup, type Test } from "./lineup.ts";
import type { Concerned, Suspect } from "./suspects.ts";
import { candidateOn, mended, notingSites, withVersions } from "./versions.ts";

/** A candidate that passed a failing input. `misses` are the points of the file's checks that it was seen to fail. */
export interface Finalist extends Candidate {
  misses: number;
}

export interface Scene {
  base: Sitting;
  source: SourceFile;
  suspect: Suspect;
  sandbox: Runner;
  budget: Budget;
  families: string[][];
  /** Lines with a type error. */
  mistyped: number[];
}

const SIZES = [...new Set(CHANGES.map(([size]) => size))];
const MAX_TARGETS = 3;
const MAX_TOGETHER = 300;
const MAX_FINALISTS = 12;
const MAX_UNCOMPILED = 6;
/** Enough for any right answer to a small input. A candidate that never ends costs this much. */
const FIRST_STEPS = 6000;
const LATER_STEPS = 200_000;

interface Target extends Test {
  check: Concerned;
  sites: Set<Site>;
}

/** Gives finalists a batch at a time, those with the smallest edits first, until the budget is spent. */
export async function* finalists(scene: Scene): AsyncGenerator<Finalist[]> {
  const { base, source, budget, mistyped } = scene;
  const { work } = base.code;
  const failure = await compileErrorIn(work, scene);
  if (failure) return yield* forUncompiled(failure, scene);
  const { unexported } = scene.suspect;
  const candidates = new Candidates(parseSource(source.text), source.text, {
    families: [...scene.families, unexported],
    importable: importableIn(work.sources, source.path),
  });
  const targets = await targetsOf(scene, candidates.sites);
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
    if (budget.isSpent) return;
    // One slip has one cause, so the other causes get only the small edits.
    const aims = size <= 2 ? targets : targets.slice(0, 1);
    const isHere = (line = 0): boolean => lines?.includes(line) ?? true;
    const sized = candidates
      .ofSize(
        size,
        (site, { node }) => (!site || aims.some(({ sites }) => sites.has(site))) && isHere(node.loc?.start.line),
      )
      .filter(isWanted);
    const together = sized.filter(({ swap }) => swap);
    for (let from = 0; from < together.length && !budget.isSpent; from += MAX_TOGETHER)
      yield await sharingOneFile(together.slice(from, from + MAX_TOGETHER), aims, scene);
    for (const it of sized.filter(({ swap }) => !swap)) if (!budget.isSpent) yield await byItself(it, aims, scene);
  }
}

async function compileErrorIn(work: Work, { base, source }: Scene): Promise<CompileError | undefined> {
  const bundled = await base.code.changedTo(work).compile({ file: source.path, variation: aloneIn(work, source.path) });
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

/** A file's imports may be broken too, which is not its own fault. */
function aloneIn(work: Work, path: string): { standIns?: Record<string, string> } {
  const broken = work.sources.filter((it) => it.path !== path && it.error);
  return broken.length > 0
    ? { standIns: Object.fromEntries(broken.map((it) => [it.path, "module.exports = {};"])) }
    : {};
}

/** The failing inputs that still fail here, each with the sites that it runs through. */
async function targetsOf({ base, source, suspect, sandbox, budget }: Scene, sites: Site[]): Promise<Target[]> {
  const noting = notingSites(base.code.work, source, sites);
  const targets: Target[] = [];
  for (const check of suspect.targets) {
    for (const body of [check.retry, check.body]) {
      if (!body || targets.length === MAX_TARGETS || targets.at(-1)?.check === check) continue;
      const lineup = new Lineup(noting, base, sandbox, budget);
      if ((await lineup.passing({ body, steps: () => LATER_STEPS }, [0])).length > 0) continue;
      // Most candidates would run out of steps too, which is worth paying for only once.
      if (targets.length > 0 && lineup.hasRunOut) continue;
      const usual = Math.min(4 * lineup.mostSteps, 4 * FIRST_STEPS);
      const steps = (length: number): number => FIRST_STEPS + Math.max(usual, 20 * length);
      targets.push({ check, body, steps, sites: new Set([...lineup.reached].map((index) => sites[index])) });
    }
  }
  return targets;
}

async function sharingOneFile(given: Candidate[], targets: Target[], scene: Scene): Promise<Finalist[]> {
  const { base, source, budget } = scene;
  const sites = [...new Set(given.map(({ swap }) => swap?.site))];
  let candidates = sites.flatMap((site) => given.filter(({ swap }) => swap?.site === site));
  for (let tries = 0; tries < MAX_UNCOMPILED; tries++) {
    budget.charge("candidate", candidates.length);
    budget.charge("compilation");
    const work = withVersions(base.code.work, source, candidates);
    const failure = await compileErrorIn(work, scene);
    if (!failure) return best(work, candidates, targets, scene);
    const culprit =
      candidates[candidateOn(failure.location.line, work.sources.find(({ path }) => path === source.path) ?? source)];
    if (!culprit || failure.location.file !== source.path) break;
    // If it is not alone, its like probably share its fault.
    const isLike = ({ kind, line }: Candidate): boolean => tries > 1 && kind === culprit.kind && line === culprit.line;
    candidates = candidates.filter((it) => it !== culprit && !isLike(it));
  }
  return [];
}

async function byItself(candidate: Candidate, targets: Target[], scene: Scene): Promise<Finalist[]> {
  const { base, source, budget } = scene;
  const work = mended(base.code.work, source.path, new Lines(source.text).with(candidate.line, candidate.after));
  budget.charge("parse");
  if (work.sources.some(({ path, error }) => path === source.path && error)) return [];
  budget.charge("compilation");
  return (await compileErrorIn(work, scene)) ? [] : best(work, [candidate], targets, scene);
}

async function* forUncompiled({ error, location }: CompileError, scene: Scene): AsyncGenerator<Finalist[]> {
  const { source, suspect, budget, base } = scene;
  if (location.file !== source.path) return;
  const lines = new Lines(source.text).texts;
  const steps = (): number => LATER_STEPS;
  const targets = suspect.targets.map((check) => ({ check, body: (): void => {}, steps, sites: new Set<Site>() }));
  const changes = changesToUnparsed(
    lines,
    source.error ?? { line: location.line, message: error },
    source.path,
    base.code.work.sources,
  );
  for (const change of new Map(changes.map((it) => [`${it.line} ${it.after}`, it])).values())
    if (!budget.isSpent) yield await byItself({ ...change, size: 1 }, targets.slice(0, 1), scene);
}

/** Version n + 1 of the work is the nth candidate. */
async function best(work: Work, candidates: Candidate[], targets: Target[], scene: Scene): Promise<Finalist[]> {
  const { base, sandbox, budget, suspect } = scene;
  const lineup = new Lineup(work, base, sandbox, budget);
  const misses = new Map<number, number>();
  for (const target of targets) {
    if (budget.isSpent && target !== targets[0]) break;
    const versions = candidates.flatMap(({ swap }, index) =>
      !misses.has(index + 1) && (!swap || target.sites.has(swap.site)) ? index + 1 : [],
    );
    const passed = await lineup.passing(target, versions);
    const whole = { body: target.check.body, steps: () => LATER_STEPS / 2 };
    for (const version of await lineup.passing(whole, passed)) misses.set(version, 0);
  }
  for (const check of suspect.checks) {
    // Those that are level with the best all stay, since a weak first check lets many through.
    const ranked = [...misses].sort(([a, one], [b, other]) => one - other || a - b);
    const isLevel = (index: number): boolean => ranked[index][1] === ranked[0][1] && !budget.isSpent;
    for (const [version] of ranked.filter((_, index) => index >= MAX_FINALISTS && !isLevel(index)))
      misses.delete(version);
    const versions = [...misses.keys()];
    const test = {
      body: async (): Promise<unknown> => [await check.retry?.(), await check.body()],
      steps: () => LATER_STEPS,
    };
    const passed = await lineup.passing(test, versions);
    const failed = versions.filter((it) => !passed.includes(it));
    // Version 0 is the file as it stands. It may have passed only because another check was charged for its fault.
    const isBroken = failed.length > 0 && check.hasPassed && (await lineup.passing(test, [0])).length > 0;
    for (const version of failed)
      if (isBroken) misses.delete(version);
      else misses.set(version, (misses.get(version) ?? 0) + check.points);
  }
  return [...misses].map(([version, misses]) => ({ ...candidates[version - 1], misses }));
}
