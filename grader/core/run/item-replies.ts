// The items of a series come back from the student's own process, so nothing about their shape is taken on trust.
import type { Ending, ItemReply, Thrown } from "./request.ts";

export function itemRepliesIn(value: unknown, most: number): ItemReply[] {
  // A limit can leave out later items, but never the first, so a reply with none counts as a crash.
  return (Array.isArray(value) && value.length > 0 ? value : [{}]).slice(0, most).map((item) => {
    const { ending, running } = Object(item);
    return { ending: endingIn(ending), running: String(running) };
  });
}

function endingIn(ending: unknown): Ending {
  const { how, value, thrown, limit, site, positions } = Object(ending);
  if (how === "returned") return { how, value };
  if (how === "over-limit" && ["steps", "rounds", "time"].includes(limit))
    return { how, limit, site: String(site), positions: positionsIn(positions) };
  const { text, isProbes, positions: stack } = Object(thrown);
  return { how: "threw", thrown: { text: String(text), positions: positionsIn(stack), isProbes: isProbes === true } };
}

function positionsIn(positions: unknown): Thrown["positions"] {
  const isPosition = (it: unknown): it is [number, number] =>
    Array.isArray(it) && it.length === 2 && it.every(Number.isSafeInteger) && it[0] >= 1 && it[1] >= 0;
  return Array.isArray(positions) ? positions.slice(0, 10).filter(isPosition) : [];
}
