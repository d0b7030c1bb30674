/** The command line, a rubric or another of the instructor's files is wrong. */
export class UsageError extends Error {}

/** Something of ours went wrong. It gives no score, never a zero. Any unexpected error is treated the same. */
export class GraderError extends Error {}

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}
