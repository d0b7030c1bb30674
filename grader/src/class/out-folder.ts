import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { decodeText } from "#core";
import { GraderFault, messageOf, UsageError } from "../model/errors.ts";
import { ADJUSTMENTS_NAME, EMPTY_ADJUSTMENTS } from "./adjustments.ts";
import { StudentRecord } from "./record.ts";

const MARKER_NAME = "class.json";

/** Marks the folder as ours, and keeps the scores of the last run that finished. */
const Marker = v.object({
  madeBy: v.literal("grade class"),
  formatVersion: v.literal(1),
  assignment: v.string(),
  scores: v.optional(v.array(v.tuple([v.string(), v.nullable(v.number())]))),
});

/** A name that is legal on every system, and differs from every other id's even where letter case is ignored. */
export function fileNameFor(id: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id)) return id;
  const readable = id
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-zA-Z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return `${readable.slice(0, 40) || "student"}+${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
}

/** The folder that `grade class` writes. Every file is replaced atomically. */
export class OutFolder {
  readonly lastScores: Map<string, number | null> | undefined;
  readonly #marker: v.InferOutput<typeof Marker>;

  constructor(
    private readonly path: string,
    assignment: string,
  ) {
    this.#marker = this.#claim(assignment);
    this.lastScores = this.#marker.scores && new Map(this.#marker.scores);
    for (const name of ["results", "reports", "feedback"]) mkdirSync(join(path, name), { recursive: true });
    if (!existsSync(join(path, ADJUSTMENTS_NAME))) writeFileSync(join(path, ADJUSTMENTS_NAME), EMPTY_ADJUSTMENTS);
  }

  adjustmentsText(): string {
    return decodeText(readFileSync(join(this.path, ADJUSTMENTS_NAME)));
  }

  /** The names under which records are stored. */
  storedNames(): string[] {
    return readdirSync(join(this.path, "results")).flatMap((name) => (name.endsWith(".json") ? name.slice(0, -5) : []));
  }

  /** A damaged record counts as none. */
  stored(fileName: string): StudentRecord | undefined {
    const record = this.#readJson(StudentRecord, `results/${fileName}.json`);
    return record && fileNameFor(record.student.id) === fileName ? record : undefined;
  }

  write(name: string, content: string): void {
    try {
      // Without fsync: whatever a power cut loses is graded again.
      writeFileAtomic.sync(join(this.path, name), content, { fsync: false });
    } catch (error) {
      throw new GraderFault(
        `Cannot write ${join(this.path, name)}. Is it open in another program? ${messageOf(error)}`,
      );
    }
  }

  finish(scores: [string, number | null][]): void {
    this.write(MARKER_NAME, JSON.stringify({ ...this.#marker, scores }));
  }

  #claim(assignment: string): v.InferOutput<typeof Marker> {
    const found = this.#readJson(Marker, MARKER_NAME);
    if (found?.assignment === assignment) return found;
    const refuse = (why: string): never => {
      throw new UsageError(`${this.path} ${why}, so it was left as it is. Give --out a new or empty folder.`);
    };
    if (found) refuse(`holds grades for the ${found.assignment} assignment`);
    if (statSync(this.path, { throwIfNoEntry: false })?.isDirectory() === false) refuse("is a file");
    mkdirSync(this.path, { recursive: true });
    const isForeign = (name: string): boolean =>
      name !== ADJUSTMENTS_NAME && !/^(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(name);
    if (readdirSync(this.path).some(isForeign)) refuse('holds files that this version of "grade class" did not write');
    const marker = { madeBy: "grade class", formatVersion: 1, assignment } as const;
    this.write(MARKER_NAME, JSON.stringify(marker));
    return marker;
  }

  #readJson<T>(schema: v.GenericSchema<unknown, T>, name: string): T | undefined {
    try {
      return v.parse(schema, JSON.parse(readFileSync(join(this.path, name), "utf8")));
    } catch {
      return undefined;
    }
  }
}
