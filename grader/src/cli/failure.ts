import { printable, Refusal } from "#core";
import { messageOf, UsageError } from "../model/errors.ts";

/** One message, and the exit status that says whose problem it is. */
export function reportFailure(error: unknown): void {
  const message = printable(messageOf(error));
  if (error instanceof Refusal) console.error(`This cannot be graded. ${message}`);
  else if (error instanceof UsageError) console.error(message);
  else console.error(`The grader itself failed, so it gives no score. ${message}`);
  process.exitCode = error instanceof Refusal ? 1 : 2;
}
