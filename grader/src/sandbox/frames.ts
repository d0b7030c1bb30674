// Frames come back on the sandbox's standard output between two marks; all else there was printed by the student's code.
import * as v from "valibot";
import type { Ending } from "#core";

export type Frame =
  | { type: "ready" }
  | { type: "loaded" }
  | { type: "progress" }
  | { type: "running"; name: string }
  | { type: "long-loop"; site: string }
  | { type: "done"; ending: Ending; steps: number };

const atLeast = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
const positions = v.pipe(v.array(v.tuple([atLeast(1), atLeast(0)])), v.maxLength(10));

export const EndingShape: v.GenericSchema<Ending> = v.variant("how", [
  v.object({ how: v.literal("returned"), value: v.optional(v.unknown()) }),
  v.object({ how: v.literal("threw"), thrown: v.object({ text: v.string(), positions, isProbes: v.boolean() }) }),
  v.object({ how: v.literal("exited"), status: atLeast(0) }),
  v.object({
    how: v.literal("over-limit"),
    limit: v.picklist(["steps", "rounds", "time"]),
    site: v.string(),
    positions,
  }),
  v.object({ how: v.literal("stopped"), why: v.literal("memory") }),
  v.object({ how: v.picklist(["stalled", "no-export"]) }),
]);

// The student's code shares a process with the harness, so a frame is trusted no more than an answer is.
const FrameShape: v.GenericSchema<Frame> = v.variant("type", [
  v.object({ type: v.picklist(["ready", "loaded", "progress"]) }),
  v.object({ type: v.literal("running"), name: v.string() }),
  v.object({ type: v.literal("long-loop"), site: v.string() }),
  v.object({ type: v.literal("done"), steps: atLeast(0), ending: EndingShape }),
]);

export function parseFrame(json: string): Frame | undefined {
  try {
    return v.parse(FrameShape, JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Splits a stream into what was printed and what stands between two marks, wherever its chunks happen to end. */
export function frameSplitter(
  mark: string,
  onPrinted: (text: string) => void,
  onFrame: (json: string) => void,
): (chunk: string) => void {
  let heldBack = "";
  let frame: string | undefined;
  return (chunk) => {
    const pieces = (heldBack + chunk).split(mark);
    const last = pieces.pop() ?? "";
    const maybeMark = last.lastIndexOf(mark[0]);
    const cut = maybeMark >= 0 && mark.startsWith(last.slice(maybeMark)) ? maybeMark : last.length;
    heldBack = last.slice(cut);
    for (const [index, piece] of [...pieces, last.slice(0, cut)].entries()) {
      if (frame === undefined) onPrinted(piece);
      else frame += piece;
      if (index === pieces.length) break;
      if (frame !== undefined) onFrame(frame);
      frame = frame === undefined ? "" : undefined;
    }
  };
}
