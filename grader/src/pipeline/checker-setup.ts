import type { CheckerSetup } from "#core";
import { installed } from "../model/installation.ts";
import { Watchdog } from "../run/watchdog.ts";
import type { Workspace } from "../run/workspace.ts";

const CHECKER_LIMITS = { cpuSeconds: 15, memoryMB: 400 };

/** Types can be made to loop and to grow, so the checker is watched like the student's own code. */
export function checkerSetup(workspace: Workspace): CheckerSetup {
  return {
    supportFolder: installed("starter", "support"),
    scratchFolder: workspace.folder,
    supervise(checker): void {
      workspace.adopt(checker);
      new Watchdog(checker, CHECKER_LIMITS.memoryMB, (breach) => {
        if (breach === "cpu" || breach === "memory") checker.kill("SIGKILL");
        // A checker that stalls is not the student's doing: ended this way, it is reported as having failed.
        else if (checker.pid) process.kill(checker.pid, "SIGKILL");
      }).startTask(CHECKER_LIMITS.cpuSeconds);
    },
  };
}
