import type { ZipItem } from "#core";
import { installedFilesIn } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { shipped, shippedText } from "./shipped-files.ts";

/** All that grading needs, which does not include the solution. */
const FOLDERS = [
  "dist",
  "fixtures/hidden",
  "fixtures/public",
  "grader/suites",
  "starter/src",
  "starter/support",
  "grader/core",
];

export function autograderFiles(rubric: Rubric): ZipItem[] {
  return [
    ...["setup.sh", "run_autograder"].map((path) => ({
      path,
      content: shippedText(`grader/gradescope/${path}`),
      isExecutable: true,
    })),
    ...rubric.files,
    ...["package.json", "package-lock.json", ...FOLDERS.flatMap(installedFilesIn)].map((path) => shipped(path)),
  ];
}
