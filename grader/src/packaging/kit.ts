import type { ZipItem } from "#core";
import { type Assignment, isSet, README_CHECKS, SUPPORT_FILES } from "#core";
import { UsageError } from "../model/errors.ts";
import { installedFilesIn } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { handoutFor, onlyWhatIsSet } from "./handout.ts";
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
  ...inFolder("kit/checks", "compiler-errors evidence failure habits handin index marks reach rules"),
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

export function kitFiles(rubric: Rubric): ZipItem[] {
  const assignment = assignmentOf(rubric);
  const manifest = {
    ...JSON.parse(shippedText("starter/package.json")),
    config: { assignment: assignment.name, set: assignment },
  };
  // jest fails a file that has no test.
  const hasTestThatIsSet = (path: string): boolean =>
    [...shippedText(`starter/${path}`).matchAll(/isSet\("(.+?)"\)/g)].some(([, id]) => isSet(assignment, id));
  return [
    { path: "handout.md", content: handoutFor(onlyWhatIsSet(handoutText(rubric), assignment), [rubric]) },
    { path: "README.md", content: readmeFor(rubric, assignment) },
    { path: "package.json", content: `${JSON.stringify(manifest, null, 2)}\n` },
    // From the build, in case someone has tried the lab out in starter/src.
    ...assignment.files.map((path) => shipped(`dist/stubs/${path}`, path)),
    ...[...STARTER_FILES, ...PUBLIC_TESTS.filter(hasTestThatIsSet)].map((path) => shipped(`starter/${path}`, path)),
    ...installedFilesIn("grader/core").map((path) => shipped(path, path.replace("grader/", "kit/"))),
    ...installedFilesIn("fixtures/public").map((path) => shipped(path, path.replace("fixtures/public", "samples"))),
  ];
}

function handoutText({ handout, course }: Rubric): string {
  if (handout === undefined) return shippedText("handout.md");
  if (course.handout === undefined)
    throw new UsageError(`${course.path}: handout names ${handout}, which is not a file.`);
  // A mark is known by its standing last on its line.
  return course.handout.replace(/\r\n?/g, "\n").replace(/-->[ \t]+$/gm, "-->");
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
