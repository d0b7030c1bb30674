import { ASSIGNMENTS, printableLine } from "#core";
import { ARCHIVE_NAME, type Entry } from "../../model/entry.ts";
import { UsageError } from "../../model/errors.ts";
import { canvasDownload, isCanvasName } from "./canvas.ts";
import { byTopName, type Download, inside, isFolder, type TopLevel } from "./download.ts";
import { folderDownload } from "./folders.ts";
import { gradescopeDownload, METADATA_NAME } from "./gradescope.ts";
import { isMoodleName, moodleDownload } from "./moodle.ts";

const LAB_FILES = ASSIGNMENTS.flatMap(({ files }) => files.flatMap((path) => [path, path.replace("src/", "")]));

/** Works out which platform a download is from, and whose each entry is. */
export async function recognise(entries: Entry[]): Promise<Download & { skipped: string[] }> {
  const skipped: string[] = [];
  const besideWrapper: string[] = [];
  let top = withoutSystemFiles(entries, skipped);
  for (let wrapper = wrapperIn(top); wrapper; wrapper = wrapperIn(top)) {
    besideWrapper.push(...[...top.keys()].filter((name) => name !== wrapper));
    top = withoutSystemFiles(inside(top.get(wrapper) ?? []), skipped);
  }
  const download = await readDownload(top);
  const reason = "Lies outside the folder of submissions, so it was not graded.";
  download.strays.push(...besideWrapper.map((about) => ({ about, reason })));
  return { ...withUniqueIds(download), skipped };
}

async function readDownload(top: TopLevel): Promise<Download> {
  const metadata = top.get(METADATA_NAME)?.[0];
  if (metadata?.kind === "file") return gradescopeDownload(top, metadata);
  const mostAre = (fits: (name: string, entries: Entry[]) => boolean): boolean => {
    const candidates = [...top].filter(([name, entries]) => fits(name, entries) || couldBeWork(name, entries));
    return 2 * candidates.filter(([name, entries]) => fits(name, entries)).length > candidates.length;
  };
  if (mostAre(isMoodleName)) return moodleDownload(top);
  if (mostAre(isCanvasName)) return canvasDownload(top);
  const hasOthers = [...top].some(
    ([name, entries]) => name !== "src" && isFolder(entries) && isSubmission(inside(entries)),
  );
  if (isSubmission([...top.values()].flat()) && !hasOthers) {
    throw new UsageError('This is one submission, not a class. Grade it with "grade <submission>".');
  }
  return folderDownload(top);
}

function withoutSystemFiles(entries: Entry[], skipped: string[]): TopLevel {
  const isSkipped = ({ kind, path }: Entry): boolean => kind === "ignored" && !path.includes("/");
  for (const entry of entries) if (isSkipped(entry)) skipped.push(entry.path);
  return byTopName(entries.filter((entry) => !isSkipped(entry)));
}

/** The one folder that holds the whole class, as unzipping often leaves it. A class of one student has none. */
function wrapperIn(top: TopLevel): string | undefined {
  const candidates = [...top].filter(([name, entries]) => couldBeWork(name, entries));
  if (candidates.length !== 1 || top.has(METADATA_NAME) || isMoodleName(candidates[0][0])) return undefined;
  const [name, entries] = candidates[0];
  if (!isFolder(entries) || isSubmission(inside(entries))) return undefined;
  const inner = byTopName(inside(entries));
  const isPlatforms = [...inner].some(([it, its]) => it === METADATA_NAME || isMoodleName(it) || isCanvasName(it, its));
  const isClass = [...inner].filter(([it, its]) => couldBeWork(it, its)).length > 1;
  return isPlatforms || isClass || wrapperIn(inner) ? name : undefined;
}

function couldBeWork(name: string, entries: Entry[]): boolean {
  return isFolder(entries) || ARCHIVE_NAME.test(name) || name.endsWith(".ts");
}

function isSubmission(entries: Entry[]): boolean {
  return entries.some(({ path }) => LAB_FILES.includes(path.toLowerCase()));
}

/** Two submissions under one id are both graded, and left for a person to choose between. */
function withUniqueIds(download: Download): Download {
  const owners = new Map<string, string[][]>();
  for (const { students, concerns } of download.handins) {
    for (const student of students) {
      const id = printableLine(student.id);
      const claims = [...(owners.get(id) ?? []), concerns];
      owners.set(id, claims);
      student.id = claims.length === 1 ? id : `${id}#${claims.length}`;
      student.name = printableLine(student.name);
    }
  }
  for (const [id, claims] of owners) {
    if (claims.length > 1)
      for (const concerns of claims) concerns.push(`There are ${claims.length} submissions with the id ${id}.`);
  }
  return download;
}
