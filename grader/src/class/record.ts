import * as v from "valibot";
import { RESULT_FORMAT, Result } from "../model/result.ts";

const student = v.object({ id: v.string(), name: v.string(), isLate: v.boolean() });

/** What is stored for each student: a full result, or the reason why there is none. */
export const StudentRecord = v.variant("status", [
  v.object({ student, status: v.literal("graded"), ...Result.entries }),
  v.object({
    student,
    status: v.picklist(["ungradable", "grader-fault"]),
    formatVersion: v.literal(RESULT_FORMAT),
    reason: v.string(),
  }),
]);

export type StudentRecord = v.InferOutput<typeof StudentRecord>;
