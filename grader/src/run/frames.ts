import * as v from "valibot";
import type { Frame } from "./protocol.ts";

const atLeast = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

// The student's code shares a process with the harness, so a frame is trusted no more than an answer is.
const FrameShape: v.GenericSchema<Frame> = v.variant("type", [
  v.object({ type: v.picklist(["ready", "loaded", "flooded"]) }),
  v.object({ type: v.literal("step"), name: v.string() }),
  v.object({
    type: v.literal("done"),
    ending: v.variant("how", [
      v.object({ how: v.literal("returned"), value: v.optional(v.unknown()) }),
      v.object({
        how: v.literal("threw"),
        thrown: v.object({ text: v.string(), positions: v.array(v.tuple([atLeast(1), atLeast(0)])) }),
      }),
      v.object({ how: v.literal("exited"), status: atLeast(0) }),
      v.object({ how: v.picklist(["stalled", "no-export"]) }),
    ]),
  }),
]);

export function parseFrame(json: string): Frame | undefined {
  try {
    return v.parse(FrameShape, JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Parts a stream into what was printed and what stands between two marks, wherever its chunks happen to end. */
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
