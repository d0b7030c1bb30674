import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { dump } from "js-yaml";
import { decodeText } from "#core";
import { UsageError } from "../model/errors.ts";
import type { CourseFile, Rubric, Settings } from "../model/rubric.ts";
import { labFrom } from "./lab.ts";

const MAX = { files: 500, bytes: 32 * 1024 * 1024, depth: 10 };
/** Where each goes in a copy of the course, if the rubric has it outside its own folder. */
const USUAL_PLACES = { suites: "suites", solution: "solution", handout: "handout.md" } as const;

/** Reads what the rubric names. A missing solution or handout is only noticed when it is needed. */
export function readCourse(
  path: string,
  text: string,
  data: object,
  settings: Settings,
  refuse: (why: string) => never,
): Pick<Rubric, "course" | "files"> {
  const folder = dirname(path);
  const placeOf = (name: keyof typeof USUAL_PLACES): string | undefined => settings[name]?.replaceAll("\\", "/");
  const read = (name: keyof typeof USUAL_PLACES): CourseFile[] => {
    const place = placeOf(name);
    return place === undefined ? [] : filesAt(resolve(folder, place), refuse);
  };
  const isTheirs = ({ path }: CourseFile): boolean =>
    // The suites may lie beside the rubric, with the grades and all else.
    resolve(folder, placeOf("suites") ?? "") !== resolve(folder) || /^[^/]+\.ts$/.test(path);
  const found = { suites: read("suites").filter(isTheirs), solution: read("solution"), handout: read("handout") };
  const suitesFolder = resolve(folder, placeOf("suites") ?? "");
  if (settings.suites !== undefined && !statSync(suitesFolder, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`suites names ${suitesFolder}, which is not a folder.`);
  }

  const moved: Record<string, string> = {};
  const files = Object.entries(USUAL_PLACES).flatMap(([name, usual]) => {
    const place = posix.normalize(placeOf(name as keyof typeof found) ?? "");
    if (/^(\.\.|\/|[a-z]:)/i.test(place)) moved[name] = usual;
    return found[name as keyof typeof found].map((file) => ({
      ...file,
      path: posix.join(moved[name] ?? place, file.path),
    }));
  });
  const rubricText = Object.keys(moved).length > 0 ? dump({ ...data, ...moved }) : text;
  const handout = found.handout.find((file) => file.path === "");
  return {
    course: {
      path,
      text,
      folder,
      suitesFolder,
      suites: found.suites,
      solution: found.solution,
      handout: handout && decodeText(handout.content),
      lab: labFrom(found.solution, join(folder, settings.solution ?? "")),
    },
    files: [{ path: "rubric.yaml", content: rubricText }, ...files],
  };
}

/** The folder that a setting names. Grading needs neither of these two, so they are not kept with a class. */
export function folderNamedBy(setting: "tests" | "mustFail", rubric: Rubric): string | undefined {
  const place = rubric[setting]?.replaceAll("\\", "/");
  const folder = place && resolve(rubric.course.folder, place);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${rubric.course.path}: ${setting} names ${folder}, which is not a folder.`);
  return folder;
}

/** The course's public tests, and the files that they import. */
export function publicTestFiles(rubric: Rubric): CourseFile[] {
  const folder = folderNamedBy("tests", rubric);
  const refuse = (why: string): never => {
    throw new UsageError(why);
  };
  return folder ? filesAt(folder, refuse).filter(({ path }) => /\.(ts|json)$/.test(path)) : [];
}

/** A folder's files by their paths inside it, or one file with an empty path. */
function filesAt(root: string, refuse: (why: string) => never): CourseFile[] {
  const files: CourseFile[] = [];
  let bytes = 0;
  const add = (names: string[]): void => {
    const stats = statSync(join(root, ...names), { throwIfNoEntry: false });
    bytes += stats?.isFile() ? stats.size : 0;
    if (files.length >= MAX.files || bytes > MAX.bytes || names.length > MAX.depth) {
      refuse(`${root} holds more than ${MAX.files} files or 32 MB, or is more than ${MAX.depth} folders deep.`);
    }
    if (stats?.isFile()) files.push({ path: names.join("/"), content: readFileSync(join(root, ...names)) });
    else if (stats?.isDirectory()) {
      for (const name of readdirSync(join(root, ...names)).sort())
        if (!/^(\.|node_modules$)/.test(name)) add([...names, name]);
    }
  };
  add([]);
  return files;
}
