import type { CheckerSetup } from "#core";
import { installed } from "../model/installation.ts";
import { type Alarm, Watchdog } from "../sandbox/watchdog.ts";
import type { Workspace } from "../sandbox/workspace.ts";
import type { SharedChecker } from "./shared-checker.ts";

const CHECKER_LIMITS = { cpuSeconds: 15, memoryMB: 400 };

/** Types can be made to loop and to grow, so the checker is watched like the student's own code. */
export function checkerSetup(workspace: Workspace, shared?: Promise<SharedChecker>): CheckerSetup {
  return {
    supportFolder: installed("starter", "support"),
    scratchFolder: workspace.folder,
    isClean: shared && (async (...given) => (await shared).isClean(...given)),
    supervise(checker): void {
      workspace.adopt(checker);
      const stop = (alarm: Alarm): void => {
        if (alarm !== "unmeasured") checker.kill("SIGKILL");
        // That is not the student's doing: ended this way, the checker is reported as having failed.
        else if (checker.pid) process.kill(checker.pid, "SIGKILL");
      };
      // No type can make the checker wait, so one that gets no CPU time is on a busy machine.
      new Watchdog(checker, CHECKER_LIMITS.memoryMB, stop, Number.POSITIVE_INFINITY).allow(CHECKER_LIMITS.cpuSeconds);
    },
  };
}
