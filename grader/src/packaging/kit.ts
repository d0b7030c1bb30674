import type { StoredAnswers, ZipItem } from "#core";
import { type Assignment, isSet, README_CHECKS, SUPPORT_FILES } from "#core";
import { UsageError } from "../model/errors.ts";
import { installedFilesIn, stubFor } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { publicTestFiles } from "../rubric/course-files.ts";
import { assignmentOf } from "../rubric/load.ts";
import { handoutFor, handoutText, onlyWhatIsSet } from "./handout.ts";
import { shipped, shippedText } from "./shipped-files.ts";

/** Only what is listed here goes to students, whatever else has been left lying in starter/. */
const STARTER_FILES = [
  ".gitignore",
  "jest.config.js",
  "package-lock.json",
  "tsconfig.json",
  ".vscode/launch.json",
  "kit/build.js",
  "kit/start.js",
  ...inFolder("kit/page", "colours controls drawings style", "css"),
  "kit/page/tsconfig.json",
  "tests/tsconfig.json",
  ...SUPPORT_FILES,
  ...inFolder("kit", "assignment lab-folder public-tests"),
  ...inFolder("kit/checks", "compiler-errors evidence failure habits handin index marks reach rules stored"),
  ...inFolder("kit/jest", "config dependencies environment printed-by reporter results test-counter transformer"),
  ...inFolder("kit/run", "child lab line-map printing runner surroundings timers"),
  ...inFolder("kit/show", "causes choice command faults growth html probes record recorder samples searches"),
  ...inFolder("kit/show", "spellings steps summary"),
  ...inFolder("kit/page", "board captions data dictionary dom main player search-view tree trie-view view"),
  ...inFolder("kit/tools", "check handin roll run show test"),
];

const PUBLIC_TESTS = inFolder("tests", "part1-solver part2-trie part3-backtracking ready-to-hand-in", "test.ts");

function inFolder(folder: string, names: string, ending = "ts"): string[] {
  return names.split(" ").map((name) => `${folder}/${name}.${ending}`);
}

export function kitFiles(rubric: Rubric, answers: StoredAnswers): ZipItem[] {
  const assignment = assignmentOf(rubric);
  const manifest = {
    ...JSON.parse(shippedText("starter/package.json")),
    config: { assignment: assignment.name, set: { ...assignment, stubs: undefined } },
  };
  // jest fails a file that has no test.
  const hasTestThatIsSet = (path: string): boolean =>
    [...shippedText(`starter/${path}`).matchAll(/isSet\("(.+?)"\)/g)].some(([, id]) => isSet(assignment, id));
  return [
    { path: "handout.md", content: handoutFor(onlyWhatIsSet(handoutText(rubric), assignment), [rubric]) },
    { path: "README.md", content: readmeFor(rubric, assignment) },
    { path: "package.json", content: `${JSON.stringify(manifest, null, 2)}\n` },
    ...assignment.files.map((path) => ({ path, content: stubFor(path, assignment) })),
    { path: "kit/answers.json", content: `${JSON.stringify(answers)}\n` },
    ...courseTestsIn(rubric),
    ...[...STARTER_FILES, ...PUBLIC_TESTS.filter(hasTestThatIsSet)].map((path) => shipped(`starter/${path}`, path)),
    ...installedFilesIn("grader/core").map((path) => shipped(path, path.replace("grader/", "kit/"))),
    ...installedFilesIn("fixtures/public").map((path) => shipped(path, path.replace("fixtures/public", "samples"))),
  ];
}

function courseTestsIn(rubric: Rubric): ZipItem[] {
  const tests = publicTestFiles(rubric).map(({ path, content }) => ({ path: `tests/${path}`, content }));
  const taken = tests.find(({ path }) => [...PUBLIC_TESTS, ...STARTER_FILES].includes(path.toLowerCase()));
  if (taken) throw new UsageError(`The kit has a ${taken.path} of its own. Give yours another name.`);
  return tests;
}

/** The pledge stands in a comment, so that it counts only once the student has copied it out. */
function readmeFor({ pledge, title }: Rubric, assignment: Assignment): string {
  const [top, ...parts] = shippedText("starter/README.md").split(/^(?=## )/m);
  const isAsked = (part: string): boolean =>
    !assignment.isFolder ||
    Object.entries(README_CHECKS).some(([name, id]) => part.startsWith(`## ${name}`) && isSet(assignment, id));
  const asked = parts.filter(isAsked);
  const note = pledge ? `<!-- The course's pledge, to copy below: ${pledge.replaceAll("-->", "")} -->\n\n` : "";
  const lead = asked.length > 0 ? top : `# ${title}\n\nThe instructions are in \`handout.md\`.\n`;
  return `${[lead, ...asked]
    .join("")
    .replace(/(?<=## Honor code\n\n)/, () => note)
    .trimEnd()}\n`;
}
