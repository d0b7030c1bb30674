// Looks for one-line repairs, file by file, and keeps those that the real checks prove.
import { parseSource, type Runner, type SourceFile, type Work } from "#core";
import type { Suites } from "../checks/load-suites.ts";
import type { Sitting } from "../checks/sitting.ts";
import type { CheckRule } from "../model/rubric.ts";
import { sumPoints } from "../score/score.ts";
import { Budget } from "./budget.ts";
import type { Repair } from "./credit.ts";
import type { LineChange } from "./edits/unparsed.ts";
import { familiesIn } from "./edits/vocabulary.ts";
import { difference, Lines } from "./lines.ts";
import { type Finalist, finalists, type Scene } from "./screen.ts";
import { suspectOf } from "./suspects.ts";
import { mended } from "./versions.ts";

export interface Grading {
  checks: CheckRule[];
  suites: Suites;
  /** For candidates. It is started when it is first asked for. */
  sandbox(): Runner;
  /** The source of what students are given, whose members a repair may name. */
  supplied: string[];
  /** Runs all the checks, just as on what was handed in. */
  prove(work: Work): Promise<Sitting>;
}

const BUDGET = 14_000;
/** More than this is no longer a slip or two. */
const MOST_REPAIRS = { inAll: 4, inOneFile: 2 };
const MOST_RIVAL_LINES = 2;
const MOST_PROOFS = { atOnce: 3, inAll: 6, atTheEnd: 2 };

interface Proved {
  repair: Repair;
  sitting: Sitting;
  /** It brings no type error, which a rubric may not charge for. */
  isClean: boolean;
}

export async function findRepairs(handedIn: Sitting, grading: Grading): Promise<Repair[]> {
  const repairs: Repair[] = [];
  let base = handedIn;
  const stakeIn = (path: string): number => suspectOf(path, base, grading.checks, grading.suites).stake;
  // A file that does not parse, or where something crashed, is the likelier cause of what its importers get wrong.
  const named = [...handedIn.outcomes.values()].map(({ location }) => location?.file);
  const urgencyOf = ({ path, error }: SourceFile): number => (error ? 2 : Number(named.includes(path)));
  const sources = handedIn.code.work.sources.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const queue = sources.map(({ path }) => path).filter((path) => !/\.(json|d\.ts)$/i.test(path));
  let left = BUDGET;
  for (let path = queue.shift(); path && repairs.length < MOST_REPAIRS.inAll; path = queue.shift()) {
    if (stakeIn(path) === 0) continue;
    const share = (left * stakeIn(path)) / sumPoints([path, ...queue].map(stakeIn));
    const budget = new Budget(share);
    const proved = await bestRepair(await sceneOf(path, base, budget, grading), grading);
    left -= share - budget.left;
    if (!proved) continue;
    // A search that has paid off may go on a little longer.
    left = Math.max(left, BUDGET / 2);
    const { repair } = proved;
    // Two changes to one line would be a line of our own.
    if (repairs.some(({ file, line }) => file === path && line === repair.line)) continue;
    repairs.push(repair);
    base = proved.sitting;
    if (repairs.filter(({ file }) => file === path).length < MOST_REPAIRS.inOneFile) queue.push(path);
  }
  const suggested = repairs.length < MOST_REPAIRS.inAll ? await suggestedRepair(base, grading) : undefined;
  return suggested ? [...repairs, suggested] : repairs;
}

/** A misspelt type breaks no call, so only the type checker's own suggestion can mend it. */
async function suggestedRepair(base: Sitting, grading: Grading): Promise<Repair | undefined> {
  const [{ file, line = 0, message = "" } = {}, ...others] = await base.submission.typeProblems;
  const [, wrong, right] = /'(\w+)'.* Did you mean '(\w+)'/.exec(message) ?? [];
  const source = base.code.work.sources.find(({ path }) => path === file);
  if (!source || !right || others.some((it) => it.line !== line)) return undefined;
  const after = new Lines(source.text).texts[line - 1].replace(new RegExp(`\\b${wrong}\\b`, "g"), right);
  const proved = await proof({ line, after, kind: "A misspelt name" }, { base, source }, grading);
  return proved?.repair.regains ? proved.repair : undefined;
}

const suppliedFamilies = new WeakMap<string[], string[][]>();

async function sceneOf(path: string, base: Sitting, budget: Budget, grading: Grading): Promise<Scene> {
  const { checks, suites, supplied } = grading;
  const sandbox = grading.sandbox();
  const { sources } = base.code.work;
  const familiesOf = (texts: string[]): string[][] => texts.flatMap((text) => familiesIn(parseSource(text)));
  const given = suppliedFamilies.get(supplied) ?? familiesOf(supplied);
  suppliedFamilies.set(supplied, given);
  const own = sources.filter((it) => it.path === path && !it.error).map(({ text }) => text);
  return {
    base,
    source: sources.find((it) => it.path === path) as SourceFile,
    suspect: suspectOf(path, base, checks, suites),
    sandbox,
    budget,
    families: [...familiesOf(own), ...given],
    mistyped: (await base.submission.typeProblems).flatMap(({ file, line }) => (file === path && line) || []),
  };
}

/** The one that regains most, and of those the smallest. One that leaves nothing to regain ends the search. */
async function bestRepair(scene: Scene, grading: Grading): Promise<Proved | undefined> {
  const { suspect, budget } = scene;
  const waiting: Finalist[] = [];
  let best: Proved | undefined;
  let proofs = 0;
  const all: Finalist[] = [];
  const proveNext = async (): Promise<boolean> => {
    proofs++;
    budget.charge("proof");
    const proved = await proof(waiting.shift() as Finalist, scene, grading);
    const gain = (proved?.repair.regains ?? 0) - (best?.repair.regains ?? 0);
    if (gain > 0 || (gain === 0 && best && !best.isClean && proved?.isClean)) best = proved;
    return best?.isClean === true && isWhole(best, scene);
  };
  for await (const found of finalists(scene)) {
    all.push(...found);
    waiting.push(...found);
    waiting.sort((a, b) => a.misses - b.misses || a.size - b.size || doubtOf(a, scene) - doubtOf(b, scene));
    for (let count = 0; count < MOST_PROOFS.atOnce && proofs < MOST_PROOFS.inAll && waiting[0]?.misses === 0; count++)
      if (await proveNext()) return best;
  }
  for (let count = 0; count < MOST_PROOFS.atTheEnd && waiting.length > 0; count++)
    if ((!best || suspect.stake - waiting[0].misses > best.repair.regains) && (await proveNext())) break;
  return best && (isWhole(best, scene) || isTelling(best, all, scene)) ? best : undefined;
}

function isWhole({ sitting }: Proved, { suspect }: Scene): boolean {
  return suspect.checks.every(({ id }) => sitting.submission.hasPassed(id));
}

/**
 * An edit can pass some checks by luck, trading one fault for a cheaper one. So one that leaves the file wrong must stand
 * out from edits to other lines, and must either regain a third of the loss or show no new fault.
 */
function isTelling({ repair, sitting }: Proved, all: Finalist[], { base, suspect }: Scene): boolean {
  const own = all.find(({ line, after }) => line === repair.line && after === repair.after) as Finalist;
  const rivals = all.filter(({ misses, size }) => misses <= own.misses + suspect.stake / 10 && size <= own.size);
  if (new Set(rivals.map(({ line }) => line)).size > MOST_RIVAL_LINES) return false;
  const saidOf = ({ outcomes }: Sitting): string[] =>
    suspect.checks.flatMap(({ id }) => outcomes.get(id)?.diagnosis?.split("\n") ?? []);
  return repair.regains >= suspect.stake / 3 || saidOf(sitting).every((said) => saidOf(base).includes(said));
}

/** Between repairs of one size: where the compiler or a crash points, then the fewest characters. */
function doubtOf({ line, after }: Finalist, { source, mistyped, suspect }: Scene): number {
  const { removed, added } = difference(new Lines(source.text).texts[line - 1], after);
  const characters = added.length + Math.min(removed.length, added.length + 3);
  return characters - 1000 * Number(mistyped.includes(line)) - 4 * Number(suspect.named.includes(line));
}

async function proof(
  { line, after, kind }: LineChange,
  { base, source }: Pick<Scene, "base" | "source">,
  grading: Grading,
): Promise<Proved | undefined> {
  const lines = new Lines(source.text);
  const sitting = await grading.prove(mended(base.code.work, source.path, lines.with(line, after)));
  const changed = grading.checks.filter(({ id }) => base.submission.hasPassed(id) !== sitting.submission.hasPassed(id));
  if (changed.some(({ id }) => base.submission.hasPassed(id))) return undefined;
  const mends = changed.map(({ id }) => id);
  const regains = sumPoints(changed.map(({ points }) => points));
  const isClean = (await sitting.submission.typeProblems).length <= (await base.submission.typeProblems).length;
  return {
    sitting,
    isClean,
    repair: { file: source.path, line, kind, before: lines.texts[line - 1], after, mends, regains },
  };
}
