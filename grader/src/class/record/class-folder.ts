import { statSync } from "node:fs";
import * as v from "valibot";
import type { StrayEntry } from "../../model/class.ts";
import { concernAbout, type ListedConcern } from "../../model/concern.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Rubric } from "../../model/rubric.ts";
import { loadRubric } from "../../rubric/load.ts";
import { sheetText } from "../csv.ts";
import type { PlatformName } from "../platforms/table.ts";
import { ADJUSTMENTS_NAME, type AdjustmentLine, EMPTY_ADJUSTMENTS, readAdjustments } from "../read-adjustments.ts";
import { GROUPS_NAME, readGroups, type StudentGroup } from "../roster/read-groups.ts";
import { type ClassRoster, readRoster } from "../roster/read-roster.ts";
import { Files } from "./files.ts";
import { Journal } from "./journal.ts";
import { GIT_ATTRIBUTES } from "./line-endings.ts";
import { FOLDER_FORMAT, MANIFEST_NAME, Manifest, readManifest } from "./manifest.ts";
import { type Salvage, salvage } from "./salvage.ts";
import { Store } from "./store.ts";

const ROSTER_NAME = "roster.csv";
/** A folder of format 1 does not keep its rubric, but its results show whether that was a built-in one. */
const FORMAT_1_BUILT_INS = [
  "671d34a10046a5b37105081c33da099bcd7ab75e15a6c14551b8c4244422f59c",
  "35635a73cb85a7fe8add1b1f39a1aae3fc924732681fb68386ba03c8232b92d7",
];

/** A file that the command line names. */
export interface GivenFile {
  name: string;
  bytes: Buffer;
}

/** The record of one assignment. Opening and reading it write nothing. A writer must hold its lock. */
export class ClassFolder {
  readonly files: Files;
  readonly store: Store;
  readonly journal: Journal;
  manifest: Manifest | undefined;
  readonly #salvage: Salvage;

  constructor(path: string, { isReadOnly = false } = {}) {
    const files = new Files(path, isReadOnly);
    this.files = files;
    this.manifest = readManifest(files);
    this.store = new Store(files);
    this.journal = new Journal(files);
    const platform = this.manifest?.platform ?? (files.has("canvas-import.csv") ? "canvas" : "folders");
    this.#salvage = salvage({
      files,
      store: this.store,
      journal: this.journal,
      platform,
      lastScores: this.manifest?.scores ?? [],
    });
  }

  /** The platform of the latest download. Plain folders can be added to a class from any platform. */
  get platform(): PlatformName {
    return this.store.all.findLast(({ platform }) => platform !== "folders")?.platform ?? "folders";
  }

  /** The assignment that this folder has grades for, if it has any. */
  subject(): { assignment: string; title?: string } | undefined {
    if (this.store.all.length === 0) return undefined;
    if (this.manifest?.title !== undefined) return this.manifest;
    return this.#rubricFolder() ? this.rubric() : (this.#salvage.rubric ?? this.manifest);
  }

  rubric(): Rubric {
    const stored = this.#rubricFolder();
    const earlier = this.#salvage.rubric;
    const isBuiltIn = earlier ? FORMAT_1_BUILT_INS.includes(earlier.sha256 ?? "") : this.store.all.length === 0;
    const advice = "Give --rubric once, and the folder will keep it.";
    if (!stored && !isBuiltIn)
      throw new UsageError(`${this.files.root} does not hold the rubric that it was graded on. ${advice}`);
    try {
      return loadRubric(
        stored
          ? this.files.pathOf(`${stored}/rubric.yaml`)
          : (this.manifest?.assignment ?? earlier?.assignment ?? "boggle"),
      );
    } catch (error) {
      throw new UsageError(`${messageOf(error)} ${advice}`);
    }
  }

  /** The roster from the command line, or else the stored one. */
  roster(rubric: Rubric, given?: GivenFile, moreTitles: string[] = []): ClassRoster | undefined {
    const bytes = given?.bytes ?? this.files.read(ROSTER_NAME);
    const titles = new Set([
      rubric.title,
      ...moreTitles,
      ...this.store.all.flatMap(({ assignmentId }) => assignmentId ?? []),
    ]);
    return bytes && readRoster(given?.name ?? this.files.pathOf(ROSTER_NAME), bytes, [...titles]);
  }

  /** The groups from the command line, or else the stored ones. */
  groups(given?: GivenFile): StudentGroup[] {
    const bytes = given?.bytes ?? this.files.read(GROUPS_NAME);
    return bytes ? readGroups(given?.name ?? this.files.pathOf(GROUPS_NAME), bytes) : [];
  }

  adjustments(): AdjustmentLine[] {
    return readAdjustments(sheetText(ADJUSTMENTS_NAME, this.files.read(ADJUSTMENTS_NAME) ?? Buffer.alloc(0)));
  }

  /** Files that look like adjustments and are not read. */
  lookalikes(): ListedConcern[] {
    const reason = `It is not read: only ${ADJUSTMENTS_NAME} is.`;
    return this.files
      .namesIn("")
      .filter((name) => name !== ADJUSTMENTS_NAME && /^adjustments.*\.(xls[xmb]?|ods|numbers|[ct]sv|txt)$/i.test(name))
      .map((name) => concernAbout(name, "file-not-read", reason, "Move its lines there, and delete it."));
  }

  /** Stops the run if a workbook may hold the true adjustments. */
  refuseNewerWorkbook(): void {
    const savedAt = (name: string): number => statSync(this.files.pathOf(name)).mtimeMs;
    for (const { about: name } of this.lookalikes().filter(({ about }) => !/sv$|txt$/i.test(about))) {
      if (this.adjustments().length > 0 && savedAt(name) < savedAt(ADJUSTMENTS_NAME)) continue;
      throw new UsageError(
        `${this.files.pathOf(name)} is not read. Save it as "CSV UTF-8" over ${ADJUSTMENTS_NAME}, or move it away.`,
      );
    }
  }

  /** The first write of a run. Earlier rubrics stay, under lower numbers. */
  prepareForRun(
    rubric: Rubric,
    given: { roster?: GivenFile; groups?: GivenFile; scale?: Manifest["scale"] } = {},
  ): void {
    const { files } = this;
    const stored = this.#rubricFolder();
    const isStored = rubric.files.every(({ path, content }) =>
      files.read(`${stored}/${path}`)?.equals(Buffer.from(content)),
    );
    if (!stored || !isStored)
      files.writeFolder(`rubrics/${(files.numbersIn("rubrics").at(-1) ?? 0) + 1}`, rubric.files);
    if (!this.manifest && this.store.all.length > 0)
      files.reportDamage(MANIFEST_NAME, "It is made again from the record.");
    this.#salvage.commit();
    this.store.repairInfoFiles();
    const rubricSha256 = this.manifest?.rubricSha256 ?? this.#salvage.rubric?.sha256;
    this.remember({
      assignment: rubric.assignment,
      title: rubric.title,
      rubricSha256,
      scale: given.scale ?? this.manifest?.scale,
    });
    if (given.roster) files.write(ROSTER_NAME, given.roster.bytes);
    if (given.groups) files.write(GROUPS_NAME, given.groups.bytes);
    if (!files.has(".gitattributes")) files.write(".gitattributes", GIT_ATTRIBUTES);
    if (!files.has(ADJUSTMENTS_NAME)) files.write(ADJUSTMENTS_NAME, EMPTY_ADJUSTMENTS);
  }

  remember(changes: Partial<Manifest>): void {
    const blank = { madeBy: "grade class" as const, assignment: "", strays: [] };
    this.manifest = { ...blank, ...this.manifest, ...changes, formatVersion: FOLDER_FORMAT, platform: this.platform };
    this.files.write(MANIFEST_NAME, JSON.stringify(v.parse(Manifest, this.manifest)));
  }

  /** Stores the entries of this download that belong to no student, and forgets those that it no longer has. */
  rememberStrays(download: string, found: StrayEntry[]): void {
    const all = this.manifest?.strays ?? [];
    const isOwn = (stray: (typeof all)[number]): boolean => stray.download === download;
    const [before, now] = [all.filter(isOwn), found].map((strays) => new Set(strays.map(({ about }) => about)));
    const arrival = this.store.all.at(-1)?.arrival ?? 0;
    const added = found.filter(({ about }) => !before.has(about)).map((stray) => ({ ...stray, download, arrival }));
    this.remember({ strays: [...all.filter((stray) => !isOwn(stray) || now.has(stray.about)), ...added] });
  }

  #rubricFolder(): string | undefined {
    const number = this.files.numbersIn("rubrics").at(-1);
    return number === undefined ? undefined : `rubrics/${number}`;
  }
}
