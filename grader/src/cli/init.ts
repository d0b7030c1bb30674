import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { courseFiles } from "../packaging/course.ts";
import { loadRubric } from "../rubric/load.ts";
import { save } from "./output.ts";

export function initCommand({ dir, rubric, part }: { dir: string; rubric: string; part?: number }): void {
  const files = courseFiles(loadRubric(rubric), dir, part);
  const taken = files.find(({ path }) => existsSync(join(dir, path)));
  if (taken)
    throw new UsageError(`${join(dir, taken.path)} is there already, so nothing was written. Name another folder.`);
  for (const { path, content } of files) save(join(dir, path), content);
  console.log(`Wrote a course:\n${files.map(({ path }) => `  ${join(dir, path)}`).join("\n")}`);
  console.log(
    `Keep it in git, away from students: it holds your seed and the solution.\nNext: grade verify --rubric ${join(dir, "rubric.yaml")}`,
  );
}
