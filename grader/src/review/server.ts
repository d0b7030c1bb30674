import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { messageOf, UsageError } from "../model/errors.ts";
import { Conflict } from "./changes.ts";
import type { OutputWriter } from "./output-writer.ts";
import type { FixProver } from "./prover.ts";
import type { Review } from "./review.ts";
import { addRoutes } from "./routes.ts";

const LOOPBACK = "127.0.0.1";
/** A fix comes as the whole file, which may have 1 MB. */
const MAX_REQUEST_BYTES = 4 * 1024 * 1024;

export interface Served {
  address: string;
  close(): void;
}

/** Port 0 stands for any that is free. */
export async function serveReview(
  review: Review,
  outputs: OutputWriter,
  prover: FixProver,
  port: number,
): Promise<Served> {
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
  addRoutes(app, `/${secret}/`, { opened: review, outputs, prover });
  server.on("request", getRequestListener(app.fetch));
  return { address: `${origin}/${secret}/`, close: () => server.close().closeAllConnections() };
}

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
