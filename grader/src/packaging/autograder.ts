import type { ZipItem } from "../../../starter/tools/zip.ts";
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
  "starter/tools",
];

export function autograderFiles(rubric: Rubric): ZipItem[] {
  return [
    ...["setup.sh", "run_autograder"].map((path) => ({
      path,
      content: shippedText(`grader/gradescope/${path}`),
      isExecutable: true,
    })),
    { path: "rubric.yaml", content: rubric.text },
    ...["package.json", "package-lock.json", ...FOLDERS.flatMap(installedFilesIn)].map((path) => shipped(path)),
  ];
}
