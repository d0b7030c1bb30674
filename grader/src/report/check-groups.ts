import type { Check, Section } from "../model/result.ts";
import { counted, STATUS_WORDS } from "./wording.ts";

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

/** As in "19 checks blocked". */
export function groupTitle(checks: Check[]): string {
  const statuses = new Set(checks.map(({ status }) => STATUS_WORDS[status]));
  return `${counted(checks.length, "check")} ${[...statuses].join(" or ")}`;
}
