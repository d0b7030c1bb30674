import { ASSIGNMENTS, fingerprintOf } from "#core";
import { installedFilesIn } from "../src/model/installation.ts";
import { handoutFor } from "../src/packaging/handout.ts";
import { shippedText } from "../src/packaging/shipped-files.ts";
import { loadRubric } from "../src/rubric/load.ts";
import { stubOf } from "../src/rubric/stubs.ts";

/** What each file that is made from others should hold, by its path. */
export function generatedFiles(): [string, string][] {
  const rubrics = ASSIGNMENTS.map(({ name }) => loadRubric(name));
  const fingerprints = installedFilesIn("starter/support").map((path) => [
    path.replace("starter/", ""),
    fingerprintOf(shippedText(path)),
  ]);
  return [
    ["grader/core/handin/support-fingerprints.json", `${JSON.stringify(Object.fromEntries(fingerprints), null, 2)}\n`],
    ["handout.md", handoutFor(shippedText("handout.md"), rubrics)],
    ...ASSIGNMENTS.flatMap(({ files }) => files).map((path): [string, string] => [
      `starter/${path}`,
      stubOf(shippedText(`solution/${path}`)),
    ]),
    ...installedFilesIn("fixtures/public").map((path): [string, string] => [
      path.replace("fixtures/public", "starter/samples"),
      shippedText(path),
    ]),
  ];
}
