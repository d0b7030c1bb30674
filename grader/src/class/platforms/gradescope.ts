import { defineMappingTag, defineScalarTag, defineSequenceTag, FAILSAFE_SCHEMA, loadAll } from "js-yaml";
import * as v from "valibot";
import { decodeText } from "#core";
import type { StrayEntry, Student } from "../../model/class.ts";
import type { FileEntry } from "../../model/entry.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import { type Download, type Handin, inside, isFolder, type TopLevel, withUniqueIds } from "../download.ts";
import type { Platform } from "./platform.ts";

const METADATA_NAME = "submission_metadata.yml";
const MAX_METADATA_BYTES = 256 * 1024 * 1024;

const skipped = { matchByTagPrefix: true, identify: (): boolean => false, create: (): null => null };

/** Every value stays a string, so an id keeps its leading zeros. Ruby's own tags mark nothing that is needed. */
const SCHEMA = FAILSAFE_SCHEMA.withTags(
  defineScalarTag("!", {
    ...skipped,
    resolve: (source, _, tag) => (tag === "!binary" ? Buffer.from(source, "base64").toString() : source),
  }),
  defineSequenceTag("!", { ...skipped, addItem: () => {} }),
  defineMappingTag("!", { ...skipped, addPair: () => "", has: () => false, keys: () => [], get: () => null }),
);

const field = v.pipe(
  v.nullish(v.string(), ""),
  v.transform((text) => text.trim().replace(/^(~|null)$/, "")),
);
const Metadata = v.object({ ":submitters": v.array(v.object({ ":name": field, ":sid": field, ":email": field })) });

const Dated = v.object({ ":created_at": v.string() });
const WithHistory = v.object({ ":history": v.array(Dated) });

export const gradescope: Platform = {
  title: "Gradescope",
  isOwnName: (name, [entry]) => name === METADATA_NAME && entry.kind === "file",
  isKnownByOneName: true,
  read,
};

async function read(top: TopLevel, wrapper: string): Promise<Download> {
  const metadata = await readMetadata(top.get(METADATA_NAME)?.[0] as FileEntry);
  const assignmentId = /^assignment_(\d+)_export/.exec(wrapper)?.[1];
  const handins: Handin[] = [];
  const strays: StrayEntry[] = [];
  for (const name of new Set([...top.keys(), ...metadata.keys()])) {
    const entries = top.get(name) ?? [];
    const students = submittersOf(metadata.get(name), name);
    const dates = datesOf(metadata.get(name));
    if (students.length > 0) handins.push({ students, entries: inside(entries), concerns: [], ...dates, assignmentId });
    else if (isFolder(entries)) {
      const concerns = [`${METADATA_NAME} does not say whose this is.`];
      handins.push({ students: [{ id: name, name, isLate: false }], entries: inside(entries), concerns });
    } else if (name !== METADATA_NAME)
      strays.push({ about: name, reason: "Not a submission's folder, so it was not graded." });
  }
  return withUniqueIds({ handins, strays });
}

async function readMetadata(file: FileEntry): Promise<Map<string, unknown>> {
  try {
    // Some exports end each entry with a line of three dots, which makes it a document of its own.
    const documents = loadAll(decodeText(await file.read(MAX_METADATA_BYTES)), { schema: SCHEMA });
    return new Map(
      documents.flatMap((document) => (typeof document === "object" ? Object.entries(document ?? {}) : [])),
    );
  } catch (error) {
    throw new UsageError(`${METADATA_NAME} cannot be read: ${messageOf(error).split("\n")[0]}`);
  }
}

/** The stamp is that of the student's newest attempt, active or not, since it must show which of two exports is later. */
function datesOf(entry: unknown): Pick<Handin, "stamp" | "history"> {
  const active = createdAt(entry);
  if (active === undefined || !v.is(WithHistory, entry)) return { stamp: active, history: "unknown" };
  const stamp = entry[":history"].reduce<number>((newest, it) => Math.max(newest, createdAt(it) ?? 0), active);
  return { stamp, history: stamp > active ? "has-later" : "none-later" };
}

function createdAt(entry: unknown): number | undefined {
  return (v.is(Dated, entry) && Date.parse(entry[":created_at"].replace(/ (?=Z$|[+-][\d:]+$)/, ""))) || undefined;
}

function submittersOf(entry: unknown, folder: string): Student[] {
  const parsed = v.safeParse(Metadata, entry);
  return (parsed.success ? parsed.output[":submitters"] : []).map((person) => {
    const id = person[":sid"] || person[":email"] || folder;
    return { id, name: person[":name"] || id, isLate: false, email: person[":email"].toLowerCase() || undefined };
  });
}
