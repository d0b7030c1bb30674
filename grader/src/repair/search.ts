// Looks for one-line repairs, file by file, and keeps those that the real checks prove.
import { parseSource, type Runner, type SourceFile } from "#core";
import type { Suites } from "../checks/load-suites.ts";
import { sumPoints } from "../score/score.ts";
import { Budget } from "./budget.ts";
import { familiesIn } from "./edits/vocabulary.ts";
import { difference, Lines } from "./lines.ts";
import { type Graded, type Proved, type Prover, proof } from "./proof.ts";
import { type FileSearch, type Finalist, finalists } from "./screen.ts";
import { pointsLost, suspectOf } from "./suspects.ts";

export interface Grading extends Prover {
  suites: Suites;
  /** For candidates. It is started when it is first asked for. */
  sandbox(): Runner;
  /** The source of what students are given, whose members a repair may name. */
  supplied: string[];
  /** Lines that are not to be changed, such as those whose repair a marker has rejected. */
  isBarred(file: string, line: number): boolean;
}

const BUDGET = 26_000;
/** A file that loses this many points gets half of the budget, however wrong the other files are. */
const LARGE_STAKE = 15;
/** More than this is no longer a slip or two. */
const MOST_REPAIRS = { inAll: 4, inOneFile: 2 };
const MOST_RIVAL_LINES = 2;
const MOST_PROOFS = { atOnce: 3, inAll: 6, atTheEnd: 2 };

/** Each is proved on top of those before it. */
export async function findRepairs(handedIn: Graded, grading: Grading): Promise<Proved[]> {
  const proved: Proved[] = [];
  const latest = (): Graded => proved.at(-1) ?? handedIn;
  const repairsIn = (path: string): Proved[] => proved.filter(({ repair }) => repair.file === path);
  const stakeIn = (path: string): number => suspectOf(path, latest().session, grading.checks).stake;
  // A file that does not parse, or where something crashed, is the likelier cause of what its importers get wrong.
  const named = [...handedIn.session.outcomes.values()].map(({ location }) => location?.file);
  const urgencyOf = ({ path, error }: SourceFile): number => (error ? 2 : Number(named.includes(path)));
  const sources = handedIn.code.work.sources.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const queue = sources.map(({ path }) => path).filter((path) => !/\.(json|d\.ts)$/i.test(path));
  let left = BUDGET;
  for (let path = queue.shift(); path && proved.length < MOST_REPAIRS.inAll; path = queue.shift()) {
    if (stakeIn(path) === 0) continue;
    const byStake = (left * stakeIn(path)) / sumPoints([path, ...queue].map(stakeIn));
    const share = stakeIn(path) >= LARGE_STAKE ? Math.max(byStake, BUDGET / 2) : byStake;
    const budget = new Budget(share);
    const best = await bestRepair(await searchIn(path, latest(), budget, grading), grading);
    left = Math.max(0, left - (share - budget.left));
    if (!best) continue;
    // A search that has paid off may go on a little longer.
    left = Math.max(left, BUDGET / 2);
    // Two changes to one line would be a line of our own.
    if (repairsIn(path).some(({ repair }) => repair.line === best.repair.line)) continue;
    proved.push(best);
    if (repairsIn(path).length < MOST_REPAIRS.inOneFile) queue.push(path);
  }
  const suggested = proved.length < MOST_REPAIRS.inAll ? await suggestedRepair(latest(), grading) : undefined;
  return suggested ? [...proved, suggested] : proved;
}

/** A misspelt type breaks no call, so only the type checker's own suggestion can fix it. */
async function suggestedRepair(base: Graded, grading: Grading): Promise<Proved | undefined> {
  const [{ file = "", line = 0, message = "" } = {}, ...others] = await base.session.typeProblems;
  const [, wrong, right] = /'(\w+)'.* Did you mean '(\w+)'/.exec(message) ?? [];
  const source = base.code.work.sources.find(({ path }) => path === file);
  if (!source || !right || others.some((it) => it.line !== line) || grading.isBarred(file, line)) return undefined;
  const after = new Lines(source.text).texts[line - 1].replace(new RegExp(`\\b${wrong}\\b`, "g"), right);
  return proof(base, { file, line, after, kind: "A misspelt name" }, grading);
}

const suppliedFamilies = new WeakMap<string[], string[][]>();

async function searchIn(
  path: string,
  { session, code }: Graded,
  budget: Budget,
  grading: Grading,
): Promise<FileSearch> {
  const { checks, suites, supplied } = grading;
  const sandbox = grading.sandbox();
  const { sources } = code.work;
  const familiesOf = (texts: string[]): string[][] => texts.flatMap((text) => familiesIn(parseSource(text)));
  const given = suppliedFamilies.get(supplied) ?? familiesOf(supplied);
  suppliedFamilies.set(supplied, given);
  const own = sources.filter((it) => it.path === path && !it.error).map(({ text }) => text);
  return {
    ...{ base: session, code, suites, sandbox, budget, putAside: [] },
    source: sources.find((it) => it.path === path) as SourceFile,
    suspect: suspectOf(path, session, checks),
    families: [...familiesOf(own), ...given],
    mistyped: (await session.typeProblems).flatMap(({ file, line }) => (file === path && line) || []),
  };
}

/** The one that regains most, and of those the smallest. One that leaves nothing to regain ends the search. */
async function bestRepair(search: FileSearch, grading: Grading): Promise<Proved | undefined> {
  const { suspect, budget, source } = search;
  const waiting: Finalist[] = [];
  let best: Proved | undefined;
  let proofs = 0;
  const all: Finalist[] = [];
  const proveNext = async (): Promise<boolean> => {
    proofs++;
    budget.charge("proof");
    const { line, after, added, kind } = waiting.shift() as Finalist;
    const proved = await proof(
      { session: search.base, code: search.code },
      { file: source.path, line, after, added, kind },
      grading,
    );
    const gain = (proved?.repair.regains ?? 0) - (best?.repair.regains ?? 0);
    if (proved?.removesABug && proved.isClean && gain > 0) best = proved;
    return best !== undefined && isComplete(best, search);
  };
  for await (const found of finalists(search)) {
    const allowed = found.filter(({ line }) => !grading.isBarred(source.path, line));
    all.push(...allowed);
    waiting.push(...allowed);
    waiting.sort((a, b) => a.misses - b.misses || a.size - b.size || doubtOf(a, search) - doubtOf(b, search));
    for (let count = 0; count < MOST_PROOFS.atOnce && proofs < MOST_PROOFS.inAll && waiting[0]?.misses === 0; count++)
      if (await proveNext()) return best;
  }
  for (let count = 0; count < MOST_PROOFS.atTheEnd && waiting.length > 0; count++)
    if ((!best || suspect.stake - waiting[0].misses > best.repair.regains) && (await proveNext())) break;
  return best && (isComplete(best, search) || !isLucky(best, all, search)) ? best : undefined;
}

function isComplete({ session }: Proved, { suspect }: FileSearch): boolean {
  return suspect.checks.every((check) => pointsLost(session, check) === 0);
}

/**
 * An edit can win points by luck, trading one bug for a cheaper one. So one that leaves the file wrong must stand out
 * from edits to other lines, and must either regain over half of the loss or show no new bug.
 */
function isLucky({ repair, showsNewBug }: Proved, all: Finalist[], { suspect, source }: FileSearch): boolean {
  // A file that did not parse hid all of its other bugs, so none of them is new.
  const addsBug = showsNewBug && !source.error;
  const own = all.find(({ line, after }) => line === repair.line && after === repair.after) as Finalist;
  const rivals = all.filter(({ misses, size }) => misses <= own.misses + suspect.stake / 10 && size <= own.size);
  return (
    new Set(rivals.map(({ line }) => line)).size > MOST_RIVAL_LINES || (addsBug && repair.regains <= suspect.stake / 2)
  );
}

/** Between repairs of one size: where the compiler or a crash points, then the fewest tokens changed. */
function doubtOf({ line, after }: Finalist, { source, mistyped, suspect }: FileSearch): number {
  const tokensIn = (text: string): string[] => text.match(/\w+|[=!<>]=*|[&|?]+=?|\S/g) ?? [];
  const { removed, added } = difference(tokensIn(new Lines(source.text).from(line, after)), tokensIn(after));
  // Dropping a `- 1` is likelier than changing one token. Deleting the line comes between changing one and two.
  const changed = after.trim() === "" ? 1.5 : added.length === 0 ? 0.9 : Math.max(removed.length, added.length);
  // The student's own way of writing it comes first: `<= 1` before `< 2`, if the file has a `<=` and no 2.
  const novelty = added.filter((token) => !source.text.includes(token)).length / 10 + after.length / 1000;
  return changed + novelty - 1000 * Number(mistyped.includes(line)) - Number(suspect.named.includes(line)) / 4;
}
