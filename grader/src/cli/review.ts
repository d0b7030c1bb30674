import { printableLine } from "#core";
import { withGraded } from "../class/record/open-graded.ts";
import { concernText } from "../model/concern.ts";
import { UsageError } from "../model/errors.ts";
import { OutputWriter } from "../review/output-writer.ts";
import { FixProver } from "../review/prover.ts";
import { Review, type Share } from "../review/review.ts";
import { serveReview } from "../review/server.ts";

export async function reviewCommand(options: { dir: string; share?: string; port?: number }): Promise<void> {
  const { dir, port = 0 } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new UsageError("--port must be from 1 to 65535.");
  const share = options.share === undefined ? undefined : shareIn(options.share);
  const onWait = (): void => console.error(`Waiting for another grade command to finish with ${dir}…`);
  const review = await withGraded(
    dir,
    (folder) => {
      for (const it of folder.files.concerns) console.log(printableLine(`${it.about}: ${concernText(it)}`));
      return new Review(dir, share);
    },
    onWait,
  );
  const outputs = new OutputWriter(dir, (notices) => console.log(printableLine(notices)));
  const prover = new FixProver(dir);
  try {
    const { address, close } = await serveReview(review, outputs, prover, port);
    // Marks may have been merged in since the outputs were written.
    outputs.request();
    const stopped = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    });
    const title = printableLine(review.rubric.title);
    console.log(`${title}: ${review.people.length} to review. Open this address, and keep it to yourself:`);
    console.log(`\n  ${address}\n\nEach mark is saved at once. Stop with Ctrl+C.`);
    await stopped;
    close();
    if (outputs.state().isWriting) console.log("Writing the last marks to the gradebook…");
  } finally {
    await Promise.all([outputs.close(), prover.close()]);
  }
  if (outputs.failure)
    throw new UsageError(`The marks are saved, but not every output. ${outputs.failure} Run: grade class --out ${dir}`);
}

function shareIn(typed: string): Share {
  const [number, count] = /^(\d{1,3})\/(\d{1,3})$/.exec(typed.trim())?.slice(1).map(Number) ?? [0, 0];
  if (number < 1 || number > count) throw new UsageError("--share must be like 2/3, for the second of three shares.");
  return { number, count };
}
