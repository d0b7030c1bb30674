import { UsageError } from "../../model/errors.ts";
import { recordLapses } from "../lapsed-scores.ts";
import { peopleOf } from "../people.ts";
import { ClassFolder } from "./class-folder.ts";
import { Files } from "./files.ts";
import { whileLocked } from "./lock.ts";
import { isClassFolder } from "./manifest.ts";

/** Runs `action` under the lock, on a folder that `grade class` has finished. `grade review` uses it. */
export async function withGraded<T>(
  path: string,
  action: (folder: ClassFolder) => T | Promise<T>,
  onWait?: () => void,
): Promise<T> {
  if (!isClassFolder(new Files(path)))
    throw new UsageError(`${path} is not a class folder. Give the folder that "grade class --out" wrote.`);
  return whileLocked(path, () => action(openGraded(path)), onWait);
}

function openGraded(path: string): ClassFolder {
  const folder = new ClassFolder(path);
  const rubric = folder.files.has("rubrics") ? folder.rubric() : undefined;
  if (!rubric || folder.manifest?.rubricSha256 !== rubric.sha256)
    throw new UsageError(`${path} is not graded on its rubric yet. First run: grade class --out ${path}`);
  // A result that is the only trace of its submission must be stored before its file is written again.
  folder.prepareForRun(rubric);
  const people = peopleOf(folder.store.all, folder.platform, folder.roster(rubric), folder.groups());
  recordLapses(folder, people);
  return folder;
}
