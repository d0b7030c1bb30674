import * as v from "valibot";
import { type Concern, concern, concernAbout, type ListedConcern } from "../../model/concern.ts";
import { replaceFile } from "../../model/disk.ts";
import { Marks, Reusable } from "../../model/marks.ts";
import type { Result } from "../../model/result.ts";
import type { Person } from "../matching/person.ts";
import { Index } from "../roster/names.ts";
import { fileNameFor } from "./file-names.ts";
import { FileVersions } from "./file-versions.ts";
import type { Files } from "./files.ts";
import { editsFor, readProof } from "./proofs.ts";
import { storedResult } from "./store.ts";
import { digestOf, type Submission } from "./submission.ts";

export const MARKS = "marks";
export const REUSABLE = `${MARKS}/reusable`;
const FIX_OR_DELETE = "Fix it or delete it.";
const REUSABLE_ID = /^[a-z0-9]+(?=\.json$)/;

/** One student's file, which need not exist yet. */
export interface MarksFile {
  name: string;
  marks?: Marks;
  /** Why what it says cannot be relied on. */
  problem?: Concern;
  /** The work's result with the marker's fixes and rejected repairs, if there are any. It replaces the grader's own. */
  proof?: Result;
  /** There are fixes or rejected repairs, and the checks have not yet been run with them. */
  isProofDue?: boolean;
}

/** `marks/`, as it is now. People merge it by hand, by git and by shared drives, so its files have no checksums. */
export class MarksFolder {
  readonly reusables = new Map<string, Reusable>();
  readonly versions: FileVersions;
  readonly #names: Set<string>;
  readonly #strays: string[];
  readonly #unreadReusables: string[] = [];
  /** A drive keeps both sides of a conflict, as `1042 (conflicted copy).json` or `1042-LAPTOP.json`. */
  readonly #copies: Index<string>;

  constructor(
    private readonly files: Files,
    submissions: Submission[],
  ) {
    this.versions = new FileVersions(files, submissions);
    this.#names = new Set(files.namesIn(MARKS).filter((name) => /^[^.].*\.json$/.test(name)));
    for (const name of files.namesIn(REUSABLE).filter((it) => /^[^.].*\.json$/.test(it))) {
      const id = REUSABLE_ID.exec(name)?.[0];
      const reusable = id && files.readJson(Reusable, `${REUSABLE}/${name}`);
      if (reusable) this.reusables.set(id, reusable);
      else this.#unreadReusables.push(name);
    }
    const owned = new Set(submissions.map(nameFor));
    const originalOf = (name: string): string[] =>
      [...name.matchAll(/[ (._-]/g)]
        .map(({ index }) => `${name.slice(0, index)}.json`)
        .filter((it) => owned.has(it))
        .slice(-1);
    const unowned = [...this.#names].filter((name) => !owned.has(name));
    this.#copies = new Index(unowned, originalOf);
    this.#strays = unowned.filter((name) => originalOf(name).length === 0);
  }

  /** Files that count for nobody. */
  concerns(): ListedConcern[] {
    const unowned = "No submission has this id, so these marks are not applied.";
    const unread = "It is damaged, or a copy from a conflict, and is not read.";
    return [
      ...this.#strays.map((name) =>
        concernAbout(`${MARKS}/${name}`, "marks-problem", unowned, "Rename it or delete it."),
      ),
      ...this.#unreadReusables.map((name) =>
        concernAbout(`${REUSABLE}/${name}`, "marks-problem", unread, FIX_OR_DELETE),
      ),
    ];
  }

  /**
   * The file goes by the id on the work, which no roster changes. So a team that hands in as one shares a file.
   * Its comments and edits are moved to the lines that they have in `counted`.
   */
  fileOf({ submissions, team }: Person, counted: Submission): MarksFile {
    const isTeams = (submission: Submission): boolean => team?.submissions.includes(submission) ?? false;
    const names = [...new Set(submissions.filter((it) => isTeams(it) === isTeams(counted)).map(nameFor))];
    const [own = nameFor(counted), ...others] = names.filter((name) => this.#names.has(name));
    const name = `${MARKS}/${own}`;
    const [rival] = [...others, ...this.#copies.get(names)];
    if (rival)
      return {
        name,
        problem: concern("marks-problem", `${MARKS}/${rival} holds marks for them too.`, `Keep one file, as ${name}.`),
      };
    if (!this.#names.has(own)) return { name };
    const marks = this.files.readJson(Marks, name);
    if (!marks)
      return { name, problem: concern("marks-problem", `${name} is damaged, or half merged.`, FIX_OR_DELETE) };
    const likeliestFirst = (): Submission[] => [
      ...submissions.filter((it) => digestOf(it) === marks.work),
      ...submissions.toReversed(),
    ];
    const comments = marks.comments.map(({ place, ...comment }) => {
      const known = place && (place.sha256 ? place : this.versions.identify(place, likeliestFirst()));
      return { ...comment, place: known && this.versions.follow(known, counted) };
    });
    const [fixes, rejected] = [marks.fixes, marks.rejected].map((edits) =>
      edits?.map((edit) => this.versions.followEdit(edit, counted)),
    );
    const followed = { ...marks, comments, fixes, rejected };
    return { name, marks: followed, ...this.#proofOf(followed, counted) };
  }

  #proofOf(marks: Marks, submission: Submission): Pick<MarksFile, "proof" | "isProofDue"> {
    const edits = editsFor(submission, marks);
    if (!edits) return {};
    const base = storedResult(this.files, submission);
    const proof = base && readProof(this.files, { submission, edits, base });
    return { proof, isProofDue: !proof };
  }

  write(name: string, marks: Marks): void {
    this.#save(name, Marks, marks);
  }

  writeReusable(id: string, reusable: Reusable): void {
    this.#save(`${REUSABLE}/${id}.json`, Reusable, reusable);
  }

  /** The draft lies beside the file, as the writing of the outputs may clear the folder's own drafts at any time. */
  #save<T>(name: string, schema: v.GenericSchema<unknown, T>, content: T): void {
    replaceFile(this.files.pathOf(name), `${JSON.stringify(v.parse(schema, content), null, 2)}\n`);
  }
}

function nameFor({ student }: Submission): string {
  return `${fileNameFor(student.id)}.json`;
}
