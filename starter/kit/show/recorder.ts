import type { Call, Location, Mistake, StepLimits, Work } from "#core";
import type { Trouble } from "../page/data.ts";
import { hasFailed, Lab } from "../run/lab.ts";

export interface Recorded<Note> {
  /** All that the probe noted, even if the code was stopped. */
  notes: Note[];
  value?: unknown;
  trouble?: Trouble;
  isOutOfSteps: boolean;
}

/** Runs probes that take notes on the student's code. */
export class Recorder {
  lab: Lab;
  /** The exports that ran out of time or memory. Each such run is a long wait. */
  readonly killed = new Set<string>();

  constructor(work: Work) {
    this.lab = new Lab(work);
  }

  async record<Note, Export, Input>(call: Call<Export, Input> & { limits: StepLimits }): Promise<Recorded<Note>> {
    const { result, reply } = await this.lab.attempt((code) => code.call(call));
    const notes = (reply?.notes ?? []) as Note[];
    if (!hasFailed(result)) return { notes, value: result.value, isOutOfSteps: false };
    if (reply?.ending.how === "stopped") {
      this.killed.add(call.exportName);
      // Once code has had to be killed, a Lab gives every later call the same reply, whatever the input.
      await this.lab.close();
      this.lab = new Lab(this.lab.work);
    }
    const isOutOfSteps = reply?.ending.how === "over-limit" && reply.ending.limit === "steps";
    // Some inputs have that many paths, so this is not always a bug.
    const says = isOutOfSteps
      ? `${call.exportName} was still running after ${call.limits.steps / 1e6} million calls and rounds of loops.`
      : wordsFor(result);
    const { location, status } = result.outcome;
    return {
      notes,
      isOutOfSteps,
      trouble: { ...this.troubleAt(says, location), isNotStarted: status === "not-started" },
    };
  }

  troubleAt(says: string, location?: Location): Trouble {
    return {
      says,
      place: location && `${location.file}:${location.line}`,
      line: location && this.lab.lineAt(location),
    };
  }
}

function wordsFor({ outcome: { summary = "", diagnosis, thrown } }: Mistake): string {
  const said = diagnosis?.startsWith(summary) ? [diagnosis] : [summary, diagnosis];
  return [...said, thrown].filter(Boolean).join(" ");
}
