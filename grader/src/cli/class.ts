import { SingleBar } from "cli-progress";
import { gradeClass } from "../class/grade-class.ts";
import { UsageError } from "../model/errors.ts";
import { classText } from "../report/class-text.ts";
import { deliver } from "./output.ts";

export async function classCommand(options: {
  download?: string;
  out: string;
  rubric: string;
  roster?: string;
  groups?: string;
  scale?: boolean;
  latest?: boolean;
  force?: boolean;
  jobs: number;
}): Promise<void> {
  const { download, out, roster, groups, force, jobs } = options;
  if (options.latest && download === undefined) throw new UsageError("--latest needs a download.");
  if (!Number.isInteger(jobs) || jobs < 1) throw new UsageError("--jobs must be a whole number, at least 1.");
  const bar = new SingleBar({
    format: "Grading [{bar}] {value}/{total}, time left {eta_formatted}",
    formatTime: (seconds) => (Number.isFinite(Number(seconds)) && Number(seconds) > 0 ? `${seconds} s` : "…"),
    etaBuffer: 200,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  const onProgress = (done: number, total: number): void => (done === 0 ? bar.start(total, 0) : bar.update(done));
  const { summary, runNotes, hadFailure } = await gradeClass({
    download,
    outFolder: out,
    rubric: options.rubric || undefined,
    roster,
    groups,
    force,
    isScaled: options.scale,
    isLatest: options.latest,
    onWait: () => console.error(`Waiting for another grade command to finish with ${out}…`),
    jobs,
    onProgress,
  }).finally(() => bar.stop());
  deliver(classText(summary, runNotes, out));
  if (hadFailure) {
    console.error(
      "\nSome work could not be graded or written, as listed above. Fix the cause and run the same command again.",
    );
    process.exitCode = 2;
  }
}
