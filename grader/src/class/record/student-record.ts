import * as v from "valibot";
import { RESULT_FORMAT, Result } from "../../model/result.ts";
import { StoredStudent } from "./submission.ts";

const whose = { student: StoredStudent, storedAt: v.optional(v.string()) };

/** A file in `results/`: a full result, or the reason why there is none. */
export const StudentRecord = v.variant("status", [
  v.object({
    ...whose,
    status: v.picklist(["graded", "unfinished"]),
    notice: v.optional(v.string()),
    earlier: v.optional(v.array(v.object({ storedAt: v.string(), score: v.optional(v.number()) }))),
    /** Why a person should look at it. */
    concerns: v.optional(v.array(v.string())),
    ...Result.entries,
  }),
  v.object({
    ...whose,
    status: v.picklist(["ungradable", "grader-fault", "missing"]),
    formatVersion: v.literal(RESULT_FORMAT),
    reason: v.string(),
    /** If staff have set one. */
    score: v.optional(v.number()),
  }),
]);

export type StudentRecord = v.InferOutput<typeof StudentRecord>;
