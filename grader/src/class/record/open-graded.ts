import { UsageError } from "../../model/errors.ts";
import { ClassFolder } from "./class-folder.ts";
import { Files } from "./files.ts";
import { isClassFolder } from "./marker.ts";

/** For those who grade nothing themselves, and so need a folder that `grade class` has finished. */
export function openGraded(path: string): ClassFolder {
  if (!isClassFolder(new Files(path)))
    throw new UsageError(`${path} is not a class folder. Give the folder that "grade class --out" wrote.`);
  const folder = new ClassFolder(path);
  if (!folder.files.has("rubrics") || folder.marker?.rubricSha256 !== folder.rubric().sha256)
    throw new UsageError(`${path} is not graded on its rubric yet. First run: grade class --out ${path}`);
  return folder;
}
