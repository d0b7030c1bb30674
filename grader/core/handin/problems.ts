import { isSet } from "../assignments.ts";
import { Refusal } from "../source/refusal.ts";
import { notRead, type SourceFile, type UnreadFile, type Work } from "../source/work.ts";
import { missingReadmeParts, type ReadmePart } from "./readme.ts";
import { changedSupport } from "./support.ts";
import { type CheckerSetup, type TypeProblem, typeCheck } from "./type-check.ts";
import { forbiddenActions, parseErrors } from "./unrunnable.ts";

/** An error makes the check refuse the work; a warning does not. */
export interface Problem extends TypeProblem {
  severity: "error" | "warning";
  fix: string;
}

export interface HandinVerdict {
  accepted: boolean;
  problems: Problem[];
  files: string[];
}

const MAX_TYPE_PROBLEMS = 20;

export const README_CHECKS: Record<ReadmePart, string> = {
  Name: "handin.name",
  "Known problems and design decisions": "handin.known-problems",
  "Honor code": "handin.honor-code",
};

/** Stubs that only one check needs, which a course may drop. */
const OPTIONAL_METHODS = new Map([
  ["Trie.size", "trie.size"],
  ["Trie.toString", "trie.to-string"],
]);

/** The hand-in check: the same code on a student's machine and in `grade check`. It runs none of the work. */
export async function checkHandin(
  gather: () => Promise<Work>,
  setup: CheckerSetup,
  support: () => UnreadFile[],
): Promise<HandinVerdict> {
  try {
    const work = await gather();
    const verdict = await verdictOn(work, await typeCheck(work.sources, setup));
    return { ...verdict, problems: [...verdict.problems, ...(await changedSupport(support()))] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const fix = 'Put your files in src/, run "npm run handin", and hand in the handin.zip that it writes.';
    return { accepted: false, problems: [{ severity: "error", message: error.message, fix }], files: [] };
  }
}

export async function verdictOn(work: Work, typeProblems: TypeProblem[]): Promise<HandinVerdict> {
  // What does not parse has a type error too, so clean work need not be parsed again.
  const unparsed = typeProblems.length > 0 || work.sources.some(({ error }) => error) ? await parseErrors(work) : [];
  const errors = [
    ...unparsed,
    ...work.sources.flatMap((source) => forbiddenImports(source, work)),
    ...readmeProblems(work),
  ];
  const unexplained = typeProblems.filter(
    ({ file, line }) => !errors.some((e) => e.file === file && (e.line === line || unparsed.includes(e))),
  );
  const warnings = [
    ...missingFiles(work),
    ...work.sources.flatMap((source) => [...stubsLeft(source, work), ...forbiddenActions(source)]),
    ...asWarnings(unexplained),
  ];
  return {
    accepted: errors.length === 0,
    problems: [...errors, ...warnings],
    files: [...work.sources, ...work.readmes].map((file) => file.from),
  };
}

function forbiddenImports({ path, imports }: SourceFile, { assignment }: Work): Problem[] {
  const allowed = `${assignment.isFolder ? "your own files in src/, " : ""}"#support" and Node's built-in modules`;
  return imports.flatMap(({ specifier, line, target }): Problem[] => {
    const isExtra = target.kind === "missing" || (target.kind === "file" && !assignment.files.includes(target.path));
    const isLeftBehind = !assignment.isFolder && isExtra;
    const why = target.kind === "forbidden" ? target.why : isLeftBehind && "is not handed in with this file";
    if (!why) return [];
    const message = `The import "${specifier}" ${why}.`;
    return [{ severity: "error", file: path, line, message, fix: `Import only ${allowed}.` }];
  });
}

function readmeProblems({ assignment, readmes, strays }: Work): Problem[] {
  const missing = missingReadmeParts(readmes).filter((part) => isSet(assignment, README_CHECKS[part]));
  if (!assignment.isFolder || missing.length === 0) return [];
  if (readmes.length === 0) {
    const fix = `Write README.md, beside src/, with these parts: ${missing.map((part) => `"${part}"`).join(", ")}.`;
    return [{ severity: "error", message: `There is no README.${standIns("readme", strays)}`, fix }];
  }
  return missing.map((part) => ({
    severity: "error",
    file: readmes[0].path,
    message: `The part "${part}" is missing or has no text of your own.`,
    fix: `Write under the heading "## ${part}", in place of the line in brackets.`,
  }));
}

function missingFiles({ assignment, sources, strays }: Work): Problem[] {
  const fix = "Put it back under that name. Its checks earn nothing without it.";
  return assignment.files
    .filter((file) => !sources.some((source) => source.path === file))
    .map((file) => ({ severity: "warning", file, message: `This file is missing.${standIns(file, strays)}`, fix }));
}

/**
 * Names the unread files that may be the missing one: `trie.ts.txt`, `README.docx`, or an archive of a kind not opened.
 */
function standIns(missing: string, strays: string[]): string {
  const stem = missing.replace(/^src\/|\.ts$/g, "");
  const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return notRead(strays.filter((path) => nameOf(path).includes(stem) || /\.(rar|7z|gz|xz|bz2|zipx)$/i.test(path)));
}

function stubsLeft({ path, stubs: all }: SourceFile, { assignment }: Work): Problem[] {
  const stubs = all.filter(
    ({ name }) => !OPTIONAL_METHODS.has(name) || isSet(assignment, OPTIONAL_METHODS.get(name) ?? ""),
  );
  if (stubs.length === 0) return [];
  const message = `Not written yet: ${stubs.map((stub) => stub.name).join(", ")}.`;
  const fix = 'Put your code in place of each line that throws "not implemented".';
  return [{ severity: "warning", file: path, line: stubs[0].line, message, fix }];
}

function asWarnings(typeProblems: TypeProblem[]): Problem[] {
  const fix = "Fix what the compiler reports here; your editor underlines the place.";
  const rest = typeProblems.length - MAX_TYPE_PROBLEMS;
  const more = rest > 0 ? [{ message: `There are ${rest} more type errors.` }] : [];
  return [...typeProblems.slice(0, MAX_TYPE_PROBLEMS), ...more].map((it) => ({ severity: "warning", ...it, fix }));
}
