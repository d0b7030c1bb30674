import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { dump } from "js-yaml";
import { decodeText } from "#core";
import type { CourseFile, Rubric, Settings } from "../model/rubric.ts";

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
    },
    files: [{ path: "rubric.yaml", content: rubricText }, ...files],
  };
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
