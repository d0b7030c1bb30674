import { availableParallelism } from "node:os";
import yargs from "yargs";
import { hideBin } from "yargs/helpers";
import { codeOf } from "../model/disk.ts";
import { UsageError } from "../model/errors.ts";
import { GRADER_VERSION } from "../model/installation.ts";
import { reportFailure } from "./failure.ts";

const submission = {
  type: "string",
  demandOption: true,
  describe: "A folder, a .zip, a .tar.gz or one .ts file",
} as const;
const out = (describe: string) => ({ type: "string", demandOption: true, requiresArg: true, describe }) as const;
const reportFile = { type: "string", requiresArg: true, describe: "Write the report to this file, as UTF-8" } as const;

// Each command's code is loaded only when it runs, which keeps --help and the hand-in check instant.
const parser = yargs(hideBin(process.argv))
  .scriptName("grade")
  .locale("en")
  .parserConfiguration({ "duplicate-arguments-array": false })
  .option("rubric", {
    type: "string",
    default: "boggle",
    requiresArg: true,
    describe: "boggle, backtracking or a rubric file",
  })
  .command(
    "$0 <submission>",
    "Grade one submission and print its rubric score",
    (command) =>
      command.positional("submission", submission).options({
        format: {
          choices: ["text", "json", "html", "gradescope"],
          default: "text",
          describe: "What to print",
        } as const,
        view: {
          choices: ["staff", "student"],
          defaultDescription: "staff; student for gradescope",
          describe: "Who will read it",
        } as const,
        only: { type: "string", requiresArg: true, describe: "Run one check, such as trie.size, and show its output" },
        out: reportFile,
      }),
    async (options) => (await import("./grade.ts")).gradeCommand(options),
  )
  .command(
    "check <submission>",
    "Run the hand-in check, which runs no student code",
    (command) =>
      command
        .positional("submission", submission)
        .option("out", reportFile)
        .option("format", { choices: ["text", "json"], default: "text", describe: "What to print" } as const),
    async (options) => (await import("./check.ts")).checkCommand(options),
  )
  .command(
    "class [download]",
    "Add a download to a gradebook, and bring all of it up to date",
    (command) =>
      command
        .positional("download", {
          type: "string",
          describe: "A platform's download, or a folder or zip of submissions; leave it out to regrade or adjust",
        })
        .option("out", out("The assignment's folder; give the same one all term"))
        // An empty name stands for the rubric that the folder keeps.
        .default("rubric", "", "the folder's, or boggle")
        .option("roster", {
          type: "string",
          requiresArg: true,
          describe: "The platform's gradebook export or worksheet",
        })
        .option("groups", {
          type: "string",
          requiresArg: true,
          describe: "A list with the columns id and group, or the platform's export of its groups",
        })
        .option("scale", {
          type: "boolean",
          describe: "Scale the import file to the platform's maximum; --no-scale keeps the rubric's points",
        })
        .option("latest", {
          type: "boolean",
          describe: "This download is what the platform holds now, so its work counts even if it was seen before",
        })
        .option("force", {
          type: "boolean",
          describe: "Go ahead even if the rubric, roster or download seems to be for another assignment",
        })
        .option("jobs", {
          type: "number",
          default: availableParallelism(),
          requiresArg: true,
          describe: "How many to grade at once",
        }),
    async (options) => (await import("./class.ts")).classCommand(options),
  )
  .command(
    "review <dir>",
    "Read and mark a class's work in your browser",
    (command) =>
      command
        .positional("dir", { type: "string", demandOption: true, describe: 'The folder that "grade class" wrote' })
        .option("share", { type: "string", requiresArg: true, describe: "Take one share of the class, such as 2/3" })
        .option("port", { type: "number", requiresArg: true, defaultDescription: "any", describe: "The port to use" })
        .hide("rubric"),
    async (options) => (await import("./review.ts")).reviewCommand(options),
  )
  .command(
    "init <dir>",
    "Write a course folder: a rubric with a private seed, the handout and an example check",
    (command) =>
      command
        .positional("dir", { type: "string", demandOption: true, describe: "The folder to write" })
        .option("part", { type: "number", choices: [1, 2], requiresArg: true, describe: "Assign only this part" }),
    async (options) => (await import("./init.ts")).initCommand(options),
  )
  .command(
    "verify",
    "Check a course: the solution gets full marks, the starter none, and each check can fail",
    (command) =>
      command.option("strength", {
        type: "boolean",
        describe: "List small changes to the solution that no check notices",
      }),
    async (options) => (await import("./verify.ts")).verifyCommand(options),
  )
  .command(
    "kit",
    "Build the zip that students get",
    (command) => command.option("out", out("The .zip to write")),
    async (options) => (await import("./pack.ts")).kitCommand(options),
  )
  .command(
    "gradescope",
    "Build the autograder to upload to Gradescope",
    (command) => command.option("out", out("The .zip to write")),
    async (options) => (await import("./pack.ts")).gradescopeCommand(options),
  )
  .example("$0 handin.zip --view student", "A report that is safe to send back")
  .example("$0 class submissions.zip --out grades", "From a platform's download to a gradebook")
  .epilogue(
    "Exit status: 0 graded or accepted; 1 cannot be graded or refused; 2 wrong usage or the grader itself failed.",
  )
  .version(GRADER_VERSION)
  .alias("h", "help")
  .strict()
  .wrap(Math.min(110, process.stdout.columns ?? 110))
  .fail((message, error) => {
    const isUsage = !error || error.name === "YError";
    const cause = message?.startsWith("Not enough non-option") ? "Say what to grade" : message;
    throw isUsage ? new UsageError(`${cause}. See "grade --help".`) : error;
  });

export async function main(): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") reportFailure(new UsageError(`Cannot write the report: ${error.message}`));
  });
  process.on("uncaughtException", (error) => {
    reportFailure(error);
    process.exit();
  });
  try {
    await parser.parseAsync();
  } catch (error) {
    reportFailure(error);
  }
}
