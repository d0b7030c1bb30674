import type { ZipItem } from "#core";
import { installedFilesIn } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { shipped, shippedText } from "./shipped-files.ts";

/** All that grading needs, which does not include our solution. */
const FOLDERS = ["dist", "starter/support"];

export function autograderFiles(rubric: Rubric): ZipItem[] {
  return [
    ...["setup.sh", "run_autograder"].map((path) => ({
      path,
      content: shippedText(`grader/gradescope/${path}`),
      isExecutable: true,
    })),
    // With the course's own solution, which its checks compare with.
    ...rubric.files,
    ...["package.json", "package-lock.json", ...FOLDERS.flatMap(installedFilesIn)]
      // Bytecode suits only the Node that made it, so setup.sh makes its own.
      .filter((path) => !path.endsWith(".bytecode"))
      .map((path) => shipped(path)),
  ];
}
