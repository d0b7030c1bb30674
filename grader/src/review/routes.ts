import { setTimeout as pause } from "node:timers/promises";
import type { Context, Hono } from "hono";
import * as v from "valibot";
import { UsageError } from "../model/errors.ts";
import { applyChange, ChangeRequest, Conflict, updateMarks } from "./changes.ts";
import { changedEdits, EditedFile, ToFixes, tryFix } from "./fixes.ts";
import { type ListOptions, listPage } from "./list-page.tsx";
import type { OutputWriter } from "./output-writer.ts";
import type { FixProver } from "./prover.ts";
import type { MarkingSheet, Review } from "./review.ts";
import { type Round, Rounds, studentAddress } from "./round.ts";
import { studentPage } from "./student-page.tsx";

/** For the gradebook, whose scores the list shows. A "grade class" may hold it up for minutes. */
const LIST_WAIT_MILLISECONDS = 5000;
const Save = v.object({ version: v.string(), change: ChangeRequest });

interface Parts {
  opened: Review;
  outputs: OutputWriter;
  prover: FixProver;
}

export function addRoutes(app: Hono, base: string, { opened, outputs, prover }: Parts): void {
  let review = opened;
  const rounds = new Rounds();
  const roundOf = ({ req }: Context): Round => rounds.get(req.query("round"), review.people);
  const sheetFor = ({ req }: Context): MarkingSheet => {
    const id = req.query("id");
    review = review.upToDate(id);
    const person = review.people.find((it) => it.id === id);
    if (!person) throw new UsageError("There is no such student to review.");
    return review.sheetOf(person);
  };
  const showStudent = async (context: Context): Promise<Response> => {
    let sheet = sheetFor(context);
    // Edits that were copied or merged in may lack their proof. If it cannot be had, the page says that it is lacking.
    if (await prover.proveIfDue(sheet).catch(() => false)) sheet = sheetFor(context);
    return context.html(studentPage(sheet, roundOf(context)));
  };
  app.on("GET", [base, base.slice(0, -1), `${base}next`], (context) => {
    review = review.upToDate();
    const round = roundOf(context);
    const from = round.people.findIndex(({ id }) => id === context.req.query("after")) + 1;
    // Someone who was chosen in the list needs a look even if they have been read.
    const next = round.key ? round.people[from] : review.firstUnread(from);
    return context.redirect(base + (next ? studentAddress(next, round) : "all"));
  });
  app.get(`${base}all`, async (context) => {
    const scores = await scoresFrom(outputs);
    review = review.upToDate();
    return context.html(listPage(review, { ...scores, reusableId: context.req.query("comment") }));
  });
  app.post(`${base}rounds`, async (context) => context.text(rounds.add(await bodyOf(context, v.array(v.string())))));
  app.get(`${base}outputs`, (context) => context.json(outputs.state()));
  app.get(`${base}student`, showStudent);
  app.post(`${base}student`, async (context) => {
    const { version, change } = await bodyOf(context, Save);
    const unchangedSheet = (): MarkingSheet => {
      const sheet = sheetFor(context);
      if (sheet.version === version) return sheet;
      throw new Conflict("This student's marks or work were changed elsewhere. The page now shows them as they are.");
    };
    // Nothing is awaited between the last comparison and the write, so no other save can come between them.
    if (v.is(ToFixes, change)) {
      const edits = await changedEdits(change, unchangedSheet(), prover);
      updateMarks(unchangedSheet(), () => edits);
    } else applyChange(change, unchangedSheet());
    outputs.request();
    return showStudent(context);
  });
  app.get(`${base}source`, (context) => {
    const lines = review.marksFolder().versions.exactLinesOf(context.req.query("sha256"));
    if (!lines) throw new UsageError("That file is not stored.");
    prover.prepare(review.rubric);
    return context.text(lines.join("\n"));
  });
  app.post(`${base}trial`, async (context) => {
    const edited = await bodyOf(context, EditedFile);
    return context.text(await tryFix(edited, sheetFor(context), prover));
  });
}

async function scoresFrom(outputs: OutputWriter): Promise<ListOptions> {
  await Promise.race([outputs.settled(), pause(LIST_WAIT_MILLISECONDS, undefined, { ref: false })]);
  const { isWriting, failure } = outputs.state();
  const why = failure ?? (isWriting ? "The gradebook is still being written. Reload in a moment." : undefined);
  return { summary: outputs.summary, notice: why && `This list may be behind the marks. ${why}` };
}

async function bodyOf<T>({ req }: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const body = v.safeParse(schema, await req.json().catch(() => undefined));
  if (!body.success) throw new UsageError(body.issues[0].message);
  return body.output;
}
