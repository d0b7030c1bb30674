import * as v from "valibot";
import type { Ending, Reply, Request, Runner } from "#core";
import { EndingShape } from "./frames.ts";
import { VERSION_END } from "./version-report.ts";

export interface VersionReply {
  /** The same for versions that answered alike. */
  gist: string;
  reply(): Reply;
  steps: number;
  reached: number[];
}

/** With the longest report from each, this stays under the sandbox's limit on output. */
const MAX_VERSIONS = 300;

/**
 * Replies for the first of the versions and as many more as one process gets through. A version that spoils or ends its
 * process is the last to run there, and is blamed for an end only if no other ran before it.
 */
export async function askVersions(
  runner: Runner,
  request: Request,
  versions: number[],
): Promise<{ replies: VersionReply[]; hasEndedProcess: boolean }> {
  const asked = versions.slice(0, MAX_VERSIONS);
  const whole = await runner.ask({ ...request, versions: asked });
  const [pieces, errors] = [whole.stdout.split(VERSION_END), whole.stderr.split(VERSION_END)];
  const replies = asked.slice(0, (pieces.length - 1) >> 1).map((_, index): VersionReply => {
    const [stdout, stderr] = [pieces[2 * index], request.kind === "program" ? (errors[index] ?? "") : ""];
    const [count, reached = "", ending] = pieces[2 * index + 1].split("\n");
    const steps = Math.max(0, Number(count) || 0);
    return {
      gist: `${ending}\n${stderr.trim() === ""}\n${stdout}`,
      reply: () => ({ ending: endingIn(ending), stdout, stderr, steps, isLoaded: true }),
      steps,
      reached: reached ? reached.split(",").map(Number) : [],
    };
  });
  const hasEndedProcess = whole.ending.how !== "returned";
  if (replies.length > 0) return { replies, hasEndedProcess };
  const gist = JSON.stringify([whole.ending, whole.stdout, whole.stderr]);
  return { replies: [{ gist, reply: () => whole, steps: 0, reached: [] }], hasEndedProcess };
}

function endingIn(json: string): Ending {
  try {
    return v.parse(EndingShape, JSON.parse(json));
  } catch {
    return { how: "died" };
  }
}
