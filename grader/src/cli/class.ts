import { SingleBar } from "cli-progress";
import { gradeClass } from "../class/grade-class.ts";
import { UsageError } from "../model/errors.ts";
import { classText } from "../report/class-text.ts";
import { loadRubric } from "../rubric/load.ts";

export async function classCommand(options: {
  download?: string;
  out: string;
  rubric: string;
  jobs: number;
}): Promise<void> {
  const { download = ".", out, jobs } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new UsageError("--jobs must be a whole number, at least 1.");
  const rubric = loadRubric(options.rubric || "boggle");
  const bar = new SingleBar({
    format: "Grading [{bar}] {value}/{total}, time left {eta_formatted}",
    formatTime: (seconds) => (Number.isFinite(Number(seconds)) && Number(seconds) > 0 ? `${seconds} s` : "…"),
    etaBuffer: 200,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  const onProgress = (done: number, total: number): void => (done === 0 ? bar.start(total, 0) : bar.update(done));
  const { summary, written, hadFault } = await gradeClass({
    download,
    outFolder: out,
    rubric,
    jobs,
    onProgress,
  }).finally(() => bar.stop());
  console.log(classText(summary, out, written));
  if (hadFault) {
    console.error("\nThe grader had a fault on some submissions. Mend it and run the same command again.");
    process.exitCode = 2;
  }
}
