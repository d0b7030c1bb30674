import { stringify } from "csv-stringify/sync";
import { type Concern, concern, concernAbout, type ListedConcern } from "../../model/concern.ts";
import { sumPoints } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import { PLATFORMS, type PlatformName } from "../platforms/table.ts";
import type { ClassRoster } from "../roster/read-roster.ts";
import type { ImportLayout } from "../roster/roster.ts";

interface ImportSettings {
  title: string;
  maxScore: number;
  /** What staff said with `--scale` or `--no-scale`, if they have. */
  isScaled?: boolean;
}

/** The file that takes the scores back to the platform. It has no column of any other grade. */
export class ImportFile {
  readonly name: string;
  /** Those whose score in the file is 0. */
  readonly zeros: Person[] = [];
  readonly #rows = new Map<string[], number>();

  /** Undefined where the platform has no import or needs its own export for one. */
  static for(classPlatform: PlatformName, assignment: ImportSettings, roster?: ClassRoster): ImportFile | undefined {
    if (roster?.platform && roster.sheet)
      return new ImportFile(roster.platform, roster.sheet, assignment, ({ enrolled }) => enrolled?.cells);
    const bare = PLATFORMS[classPlatform].bareSheet?.(assignment.title);
    return bare && new ImportFile(classPlatform, bare, assignment, (it) => bare.cellsOf({ ...it, isLate: false }));
  }

  private constructor(
    readonly platform: PlatformName,
    readonly sheet: ImportLayout,
    private readonly assignment: ImportSettings,
    private readonly cellsOf: (person: Person) => string[] | undefined,
  ) {
    this.name = `${platform}-import.csv`;
  }

  /** Adds the student's score, and returns a concern if the platform will not receive it. */
  addStudent(person: Person, score: number, outOf: number = this.assignment.maxScore): Concern[] {
    const { title, aboveMaximum } = PLATFORMS[this.platform];
    const cells = this.cellsOf(person);
    const barred = outOf === this.assignment.maxScore ? person.enrolled?.barredBecause : `it is out of ${outOf}`;
    if (!cells || barred) {
      const why = barred ?? `${title}'s id for them is not known`;
      return [concern("not-uploaded", `The score is not in ${this.name}, as ${why}.`)];
    }
    const { maxScore = outOf, isPercent } = this.sheet;
    const points = this.assignment.isScaled ? (score * maxScore) / outOf : score;
    const rounded = sumPoints([points]);
    this.#rows.set(cells, isPercent ? sumPoints([(100 * points) / maxScore]) : rounded);
    if (rounded === 0) this.zeros.push(person);
    if (!aboveMaximum || rounded <= (this.sheet.maxScore ?? rounded) || this.whyWithheld()) return [];
    const reason = `${title} ${aboveMaximum} the score ${rounded}, which is above its maximum of ${maxScore}.`;
    return [concern("not-uploaded", reason, "Lower it in adjustments.csv, or enter it by hand.")];
  }

  /** Why the file would give wrong grades, and so is not written. */
  whyWithheld(): ListedConcern | undefined {
    const { title } = PLATFORMS[this.platform];
    const { isScaled, maxScore: own } = this.assignment;
    const { maxScore = own, takesNoNumbers, isPercent } = this.sheet;
    const withheld = (reason: string, action: string): ListedConcern =>
      concernAbout(this.name, "no-import-file", `It was not written: ${reason}.`, action);
    const exportAgain = `Set the column to points in ${title}, and give --roster a new export.`;
    if (takesNoNumbers) return withheld(`the column in ${title} is shown as ${takesNoNumbers}`, exportAgain);
    const mismatch = `${title} has the assignment out of ${maxScore}, and the rubric out of ${own}`;
    if (maxScore === 0 && (isScaled || isPercent)) return withheld(mismatch, exportAgain);
    if (maxScore === own || isScaled !== undefined) return undefined;
    return withheld(
      mismatch,
      `Run again with --scale to upload ${own} as ${maxScore}, or --no-scale to upload it as ${own}.`,
    );
  }

  /** How its numbers differ from the gradebook's, if they do. */
  scaleNote(): string | undefined {
    const { isScaled, maxScore: own } = this.assignment;
    const { maxScore = own, isPercent } = this.sheet;
    if (this.whyWithheld() || (maxScore === own && !isPercent)) return undefined;
    const scaling = `${isScaled ? "scaled" : "not scaled"} from the rubric's ${own} to the column's ${maxScore}`;
    const ways = [maxScore !== own && scaling, isPercent && "percentages, as the column is"];
    return `The scores in ${this.name} are ${ways.filter(Boolean).join(", and are ")}.`;
  }

  text(): string {
    const { header, rows, columns, nameColumns, gradeColumn, keepsEveryRow, hasBom } = this.sheet;
    const delimiter = this.sheet.delimiter === ";" ? ";" : ",";
    const mark = this.#decimalMark();
    const records = (rows ?? [...this.#rows.keys()])
      .filter((cells) => keepsEveryRow || this.#rows.has(cells))
      .map((cells) =>
        columns.map((at) => {
          if (at === gradeColumn && this.#rows.has(cells)) return String(this.#rows.get(cells)).replace(".", mark);
          // No platform matches by name, so a name can be kept from running as a formula.
          return nameColumns.includes(at) ? (cells[at] ?? "").replace(/^(?=[=+\-@\t\r])/, "'") : cells[at];
        }),
      );
    const options = { delimiter, bom: hasBom, record_delimiter: "windows", quoted_match: /[\n\r;]/ };
    return stringify([columns.map((at) => header[at]), ...records], options);
  }

  /** The decimal mark that the export uses, which depends on the user's settings on the platform. */
  #decimalMark(): string {
    const numbers = (this.sheet.rows ?? []).flatMap((cells) => cells.slice(this.sheet.gradeColumn));
    const example = numbers.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
    return example?.replace(/\d/g, "") ?? (this.sheet.delimiter === ";" ? "," : ".");
  }
}
