import { stringify } from "csv-stringify/sync";
import type { Concern } from "../../model/class.ts";
import type { Person } from "../people.ts";
import { PLATFORMS, type PlatformName } from "../platforms/table.ts";
import type { ClassRoster } from "../roster/read-roster.ts";
import type { Sheet } from "../roster/roster.ts";

/** The file that takes the scores back to the platform. It has no column of any other grade. */
export class ImportFile {
  readonly name: string;
  readonly #rows = new Map<string[], number>();

  /** Nothing, where the platform has no import or needs its own export for one. */
  static for(classPlatform: PlatformName, title: string, roster?: ClassRoster): ImportFile | undefined {
    if (roster?.platform && roster.sheet)
      return new ImportFile(roster.platform, roster.sheet, ({ enrolled }) => enrolled?.cells);
    const bare = PLATFORMS[classPlatform].bareSheet?.(title);
    return bare && new ImportFile(classPlatform, bare, (person) => bare.cellsOf({ ...person, isLate: false }));
  }

  private constructor(
    readonly platform: PlatformName,
    private readonly sheet: Sheet,
    private readonly cellsOf: (person: Person) => string[] | undefined,
  ) {
    this.name = `${platform}-import.csv`;
  }

  /** Gives what a person must know if the score will not arrive. */
  enter(person: Person, score: number): string[] {
    const { title } = PLATFORMS[this.platform];
    const cells = this.cellsOf(person);
    const barred = person.enrolled?.barredBecause;
    if (!cells || barred)
      return [`The score is not in ${this.name}, as ${barred ?? `${title}'s id for them is not known`}.`];
    this.#rows.set(cells, score);
    const { maxScore = score } = this.sheet;
    const warning = score > maxScore && PLATFORMS[this.platform].aboveMaximum;
    return warning ? [`${title} ${warning} the score ${score}, which is above its maximum of ${maxScore}.`] : [];
  }

  concernsAbout(maxScore: number): Concern[] {
    if ((this.sheet.maxScore ?? maxScore) === maxScore) return [];
    const reason = `${PLATFORMS[this.platform].title} has the assignment out of ${this.sheet.maxScore}, and the rubric out of ${maxScore}. Scores are not scaled.`;
    return [{ about: this.name, reason }];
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

  /** The export's own, which follows the user's settings on the platform. */
  #decimalMark(): string {
    const numbers = (this.sheet.rows ?? []).flatMap((cells) => cells.slice(this.sheet.gradeColumn));
    const example = numbers.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
    return example?.replace(/\d/g, "") ?? (this.sheet.delimiter === ";" ? "," : ".");
  }
}
