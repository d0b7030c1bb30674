import { ASSIGNMENTS, printableLine } from "#core";
import { ARCHIVE_NAME, type Entry } from "../model/entry.ts";
import { byTopName, type Download, inside, isFolder, type TopLevel } from "./download.ts";
import { PLATFORM_NAMES, PLATFORMS, type PlatformName } from "./platforms/table.ts";

const LAB_FILES = ASSIGNMENTS.flatMap(({ files }) => files.flatMap((path) => [path, path.replace("src/", "")]));

export interface ClassDownload extends Download {
  platform: PlatformName;
  /** System files and hidden folders at its top. */
  skipped: string[];
}

/** Works out which platform a download is from, and whose each entry is. Undefined if it is one plain submission. */
export async function recognise(entries: Entry[], ownName: string): Promise<ClassDownload | undefined> {
  const skipped: string[] = [];
  const besideWrapper: string[] = [];
  let holder = ownName;
  let top = withoutSystemFiles(entries, skipped);
  for (let wrapper = wrapperIn(top); wrapper; wrapper = wrapperIn(top)) {
    besideWrapper.push(...[...top.keys()].filter((name) => name !== wrapper));
    top = withoutSystemFiles(inside(top.get(wrapper) ?? []), skipped);
    holder = wrapper;
  }
  if (isOneSubmission(top)) return undefined;
  const platform = platformOf(top);
  const download = await PLATFORMS[platform].read(top, holder);
  const reason = "Lies outside the folder of submissions, so it was not graded.";
  download.strays.push(...besideWrapper.map((about) => ({ about, reason })));
  for (const student of download.handins.flatMap(({ students }) => students)) {
    student.id = printableLine(student.id);
    student.name = printableLine(student.name);
  }
  return { ...download, platform, skipped };
}

function platformOf(top: TopLevel): PlatformName {
  const fits = (platform: PlatformName): boolean => {
    const { isOwnName, isKnownByOneName } = PLATFORMS[platform];
    const own = [...top].filter(([name, entries]) => isOwnName?.(name, entries));
    const others = [...top].filter(([name, entries]) => !isOwnName?.(name, entries) && couldBeWork(name, entries));
    return own.length > (isKnownByOneName ? 0 : others.length);
  };
  return PLATFORM_NAMES.find(fits) ?? "folders";
}

function isOneSubmission(top: TopLevel): boolean {
  const hasOthers = [...top].some(
    ([name, entries]) => name !== "src" && isFolder(entries) && isSubmission(inside(entries)),
  );
  return isSubmission([...top.values()].flat()) && !hasOthers;
}

function withoutSystemFiles(entries: Entry[], skipped: string[]): TopLevel {
  const isSkipped = ({ kind, path }: Entry): boolean => kind === "ignored" && !path.includes("/");
  for (const entry of entries) if (isSkipped(entry)) skipped.push(entry.path);
  return byTopName(entries.filter((entry) => !isSkipped(entry)));
}

/** The one folder that holds the whole class, as unzipping often leaves it. A class of one student has none. */
function wrapperIn(top: TopLevel): string | undefined {
  const candidates = [...top].filter(([name, entries]) => couldBeWork(name, entries));
  if (candidates.length !== 1 || platformOf(top) !== "folders") return undefined;
  const [name, entries] = candidates[0];
  if (!isFolder(entries) || isSubmission(inside(entries))) return undefined;
  const inner = byTopName(inside(entries));
  const isClass = [...inner].filter(([it, its]) => couldBeWork(it, its)).length > 1;
  return platformOf(inner) !== "folders" || isClass || wrapperIn(inner) ? name : undefined;
}

function couldBeWork(name: string, entries: Entry[]): boolean {
  return isFolder(entries) || ARCHIVE_NAME.test(name) || name.endsWith(".ts");
}

function isSubmission(entries: Entry[]): boolean {
  return entries.some(({ path }) => LAB_FILES.includes(path.toLowerCase()));
}
