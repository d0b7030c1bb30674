import { decodeText } from "#core";
import type { StoredEdit, StoredLine } from "../../model/marks.ts";
import { linesIn, type WorkFile } from "../../model/work-file.ts";
import { storedPaths } from "./file-names.ts";
import type { Files } from "./files.ts";
import { followLine } from "./follow-line.ts";
import { asWritten } from "./line-endings.ts";
import type { Submission } from "./submission.ts";

/** Every stored version of the students' files, by checksum, so that a line can be followed from one to another. */
export class FileVersions {
  constructor(
    private readonly files: Files,
    private readonly submissions: Submission[],
  ) {}

  /** Undefined if that version is not stored or has no such line. */
  placeAt({ file, line, sha256 }: Omit<StoredLine, "code">): StoredLine | undefined {
    const text = this.#linesOf(sha256)?.[line - 1];
    return text === undefined ? undefined : { file, line, code: codeOn(text), sha256 };
  }

  /** For a place that names no version: the first of `candidates` that has its text on its line. */
  identify(place: StoredLine, candidates: Submission[]): StoredLine {
    for (const submission of candidates) {
      const found = this.placeAt({ ...place, sha256: checksumIn(submission, place.file) });
      if (found?.code === place.code) return found;
    }
    return place;
  }

  /** The same line in this submission, or `place` itself if the line is not there. */
  follow(place: StoredLine, submission: Submission): StoredLine {
    const sha256 = checksumIn(submission, place.file);
    if (sha256 === place.sha256) return place;
    const [before, after] = [this.#linesOf(place.sha256), this.#linesOf(sha256)];
    if (!after || before?.[place.line - 1] === undefined) return place;
    const index = followLine(before, after, place.line - 1);
    return index === undefined ? place : { ...place, line: index + 1, sha256 };
  }

  /** The same edit in this submission, or `edit` itself if any of the lines that it replaces has changed. */
  followEdit(edit: StoredEdit, submission: Submission): StoredEdit {
    const { line, sha256 = "" } = this.follow({ ...edit, code: "" }, submission);
    if (sha256 === edit.sha256) return edit;
    const lines = this.exactLinesOf(sha256)?.slice(line - 1, line - 1 + edit.before.split("\n").length);
    return lines?.join("\n") === edit.before ? { ...edit, line, sha256 } : edit;
  }

  /** As they are compiled, with no character spelt out. */
  exactLinesOf(sha256: string | undefined): string[] | undefined {
    const file = this.#fileWith(sha256);
    return file && decodeText(file.bytes).split(/\r\n?|\n/);
  }

  #linesOf(sha256: string | undefined): string[] | undefined {
    const file = this.#fileWith(sha256);
    return file && linesIn(file);
  }

  #fileWith(sha256: string | undefined): WorkFile | undefined {
    for (const { files, folder } of this.submissions) {
      const index = files.findIndex((file) => file.sha256 === sha256);
      if (index === -1) continue;
      const bytes = asWritten(this.files.read(`${folder}/${storedPaths(files)[index]}`), [files[index].sha256]);
      if (bytes) return { ...files[index], bytes };
    }
    return undefined;
  }
}

export function checksumIn({ files }: Submission, path: string): string | undefined {
  return files.find((file) => file.path === path)?.sha256;
}

/** What is kept of a line that has a comment. */
function codeOn(line: string): string {
  return line.trim().slice(0, 200);
}
