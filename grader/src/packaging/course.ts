import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import { dump } from "js-yaml";
import { asSet, LAB_COMPILER_OPTIONS, partOf, type ZipItem } from "#core";
import { UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import type { CheckRule, Rubric } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { shippedText } from "./shipped-files.ts";

const HEADER = `# The course's rubric. Pass it to each command with --rubric. The grader's docs/rubric.md explains each setting.
# Keep it from students: the seed chooses the hidden random cases.
`;

/** It ends the file, so that it joins the last section's checks once its `#`s are gone. */
const BY_HAND_EXAMPLE = `      # A check that you mark yourself, in "grade review". A student has no grade until it is marked.
      # - id: style
      #   title: Clear names and comments
      #   points: 2
      #   byHand: true
`;

/** `needs` is the built-in check that it waits for, and `takesFrom` the one that gives up a point for it. */
const EXAMPLES: Record<number, { file: string; searcher?: string; title: string; needs: string; takesFrom: string }> = {
  1: {
    file: "search",
    title: "Finds a word with repeated letters",
    needs: "solver.finds-words",
    takesFrom: "solver.pruning",
  },
  2: {
    file: "trie",
    title: "Holds words with repeated letters, and long ones",
    needs: "trie.add-contains",
    takesFrom: "trie.add-contains",
  },
  3: {
    file: "search",
    searcher: "boggleWords",
    title: "Finds a word with repeated letters",
    needs: "no-reuse.finds-words",
    takesFrom: "no-reuse.no-square-twice",
  },
};

/** A course folder that starts from this rubric, cut down to one part if that is given. */
export function courseFiles(base: Rubric, folder: string, part?: number): ZipItem[] {
  const { parts } = assignmentOf(base);
  if (part !== undefined && !parts.includes(part)) throw new UsageError(`${base.title} has no Part ${part}.`);
  if (base.suites !== undefined) throw new UsageError("That rubric is a course's already. Copy its folder instead.");
  const example = EXAMPLES[part ?? parts[parts.length - 1]];
  const exampleIn = (folder: string): string =>
    shippedText(`grader/course/${folder}/${example.file}.test.ts`)
      .replaceAll("findWords", example.searcher ?? "findWords")
      .replace("src/solver.ts", example.searcher ? "src/backtracking.ts" : "$&");
  const { files } = assignmentOf(base);
  const ofPart = part === undefined ? files : asSet(assignmentOf(base), [], [part]).files;
  return [
    {
      path: "rubric.yaml",
      content:
        HEADER +
        dump(settingsFor(base, example, part), { lineWidth: 120 }).replace(
          /^(?=seed|slips|limits|samples|sections)/gm,
          "\n",
        ) +
        BY_HAND_EXAMPLE,
    },
    {
      path: "handout.md",
      content: shippedText("handout.md").replace(/(<!-- from the rubric: [a-z-]+ -->).*?(<!-- end -->)/gs, "$1\n$2"),
    },
    { path: "suites/example.test.ts", content: exampleIn("suites") },
    { path: "tests/example.test.ts", content: exampleIn("tests") },
    ...[...ofPart, "README.md"].map((path) => ({ path: `solution/${path}`, content: shippedText(`solution/${path}`) })),
    { path: "tsconfig.json", content: `${JSON.stringify(editorSettings(folder), null, 2)}\n` },
  ];
}

function settingsFor(base: Rubric, example: (typeof EXAMPLES)[number], part?: number): object {
  const isKept = (id: string): boolean => part === undefined || (partOf(id) ?? part) === part;
  const kept = <Check extends Omit<CheckRule, "points">>(section: string, checks: Check[]): object[] =>
    checks
      .filter(({ id }) => isKept(`${section}.${id}`))
      .map(({ needs, needsOneOf, ...rest }) => {
        const lists = Object.entries({ needs, needsOneOf }).map(([name, ids]) => [name, ids.filter(isKept)] as const);
        const given = `${section}.${rest.id}` === example.takesFrom ? { points: Object(rest).points - 1 } : {};
        return { ...rest, ...given, ...Object.fromEntries(lists.filter(([, ids]) => ids.length > 0)) };
      });
  const {
    formatVersion,
    assignment,
    title,
    handIn,
    studentView,
    limits,
    sha256,
    files,
    course,
    isBuiltIn,
    samples,
    sections,
    version,
    seed,
    ...more
  } = base;
  const own = {
    id: "example",
    title: example.title,
    points: 1,
    needs: [example.needs],
    hint: "Try the words banana and band.",
  };
  return {
    formatVersion,
    assignment,
    title: part ? `${title}, Part ${part}` : title,
    version: 1,
    handIn,
    ...(assignmentOf(base).isFolder && { pledge: "I did this work myself, and have named all help that I had." }),
    seed: randomUUID(),
    solution: "solution",
    suites: "suites",
    tests: "tests",
    handout: "handout.md",
    studentView,
    ...more,
    limits,
    samples: kept("sample", samples),
    sections: [
      ...sections
        .map((section) => ({ ...section, checks: kept(section.id, section.checks) }))
        .filter(({ checks }) => checks.length > 0),
      { id: "course", title: "The course's own checks", checks: [own] },
    ],
  };
}

/** The paths are relative, so they hold in any clone in which the grader is installed in the same place. */
function editorSettings(folder: string): object {
  const from = (path: string): string =>
    `./${relative(resolve(folder), path).replaceAll(sep, "/")}`.replace(/^\.\/\.\./, "..");
  const packageOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return {
    compilerOptions: {
      ...LAB_COMPILER_OPTIONS,
      typeRoots: [from(dirname(packageOf("@types/node")))],
      paths: {
        "#grader": [from(installed("types/grader/suites/index.d.ts"))],
        "#submission": [from(installed("types/grader/src/checks/submission.d.ts"))],
        "#core": [from(installed("types/grader/core/index.d.ts"))],
        "#support": [from(installed("types/starter/support/index.d.ts"))],
        "@jest/globals": [from(packageOf("@jest/globals"))],
      },
    },
    include: ["solution", "suites", "tests"],
  };
}
