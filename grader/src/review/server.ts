import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { messageOf, UsageError } from "../model/errors.ts";
import { applyChange, Change, Conflict } from "./changes.ts";
import { type ListOrder, listPage } from "./list-page.tsx";
import type { OutputWriter } from "./output-writer.ts";
import type { Review, Sheet } from "./review.ts";
import { type Round, Rounds, studentAddress } from "./round.ts";
import { studentPage } from "./student-page.tsx";

const LOOPBACK = "127.0.0.1";
const MAX_REQUEST_BYTES = 1024 * 1024;
/** For the gradebook, whose scores the list shows. A "grade class" may hold it up for minutes. */
const LIST_WAIT_MILLISECONDS = 5000;
const Save = v.object({ version: v.string(), change: Change });

export interface Served {
  address: string;
  close(): void;
}

/** Port 0 stands for any that is free. */
export async function serveReview(review: Review, outputs: OutputWriter, port: number): Promise<Served> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, "listening").catch((error) => {
    throw new UsageError(`Cannot use port ${port}. Give another --port, or none. ${messageOf(error)}`);
  });
  const { host, origin } = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const secret = randomBytes(24).toString("base64url");
  const app = new Hono();
  app.use(async (context, next) => {
    context.header("Cache-Control", "no-store");
    context.header("Referrer-Policy", "no-referrer");
    context.header("X-Content-Type-Options", "nosniff");
    context.header("X-Frame-Options", "DENY");
    // Another name for this address is how a web page would get to read it.
    if (context.req.header("host") === host && isSame(context.req.path.split("/")[1], secret)) return next();
    return context.text('Open the whole address that "grade review" printed. It is new each time.', 403);
  });
  app.use(bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: (context) => context.text("That is too long.", 413) }));
  app.onError((error, context) =>
    context.text(messageOf(error), error instanceof Conflict ? 409 : error instanceof UsageError ? 400 : 500),
  );
  addRoutes(app, `/${secret}/`, review, outputs);
  server.on("request", getRequestListener(app.fetch));
  return { address: `${origin}/${secret}/`, close: () => server.close().closeAllConnections() };
}

function addRoutes(app: Hono, base: string, opened: Review, outputs: OutputWriter): void {
  let review = opened;
  const rounds = new Rounds();
  const roundOf = ({ req }: Context): Round => rounds.get(req.query("round"), review.people);
  const sheetFor = ({ req }: Context): Sheet => {
    const id = req.query("id");
    review = review.upToDate(id);
    const person = review.people.find((it) => it.id === id);
    if (!person) throw new UsageError("There is no such student to review.");
    return review.sheetOf(person);
  };
  const showStudent = (context: Context): Response => {
    const sheet = sheetFor(context);
    return context.html(studentPage(review.rubric, sheet, roundOf(context)));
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
    // Nothing is awaited from here on, so no other save comes between the comparison and the write.
    const sheet = sheetFor(context);
    if (sheet.version !== version)
      throw new Conflict("This student's marks or work were changed elsewhere. The page now shows them as they are.");
    applyChange(change, sheet);
    outputs.request();
    return showStudent(context);
  });
}

async function scoresFrom(outputs: OutputWriter): Promise<ListOrder> {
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

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
