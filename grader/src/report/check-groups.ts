import type { Check, Section } from "../model/result.ts";
import { counted, remarkOn } from "./wording.ts";

export interface CheckGroups {
  /** Each gets a line: those that lost points themselves, and those that are marked by hand. */
  listed: Check[];
  /** Blocked or not started. Together they get one line. */
  waiting: Check[];
  passed: Check[];
}

export function groupsOf({ checks }: Section): CheckGroups {
  const passed = checks.filter(({ status }) => status === "passed");
  const allWaiting = checks.filter(({ status }) => status === "blocked" || status === "not-started");
  const waiting = allWaiting.length > 1 ? allWaiting : [];
  return { listed: checks.filter((it) => !passed.includes(it) && !waiting.includes(it)), waiting, passed };
}

/** As in "19 checks blocked" and "6 checks not started, 4 partly right". */
export function groupTitle(checks: Check[]): string {
  const remarks = checks.map(remarkOn);
  return [...new Set(remarks)]
    .map((remark, index) => {
      const { length } = remarks.filter((it) => it === remark);
      return `${index === 0 ? counted(length, "check") : length} ${remark}`;
    })
    .join(", ");
}
