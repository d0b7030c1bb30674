import { type Download, gatherByStudent, inside, isFolder, renamed, type TopLevel } from "./download.ts";

const NAME = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/s;

export function isMoodleName(name: string): boolean {
  return NAME.test(name);
}

export function moodleDownload(top: TopLevel): Download {
  return gatherByStudent("Moodle", top, (topName, entries) => {
    const fields = NAME.exec(topName)?.groups;
    if (!fields) return undefined;
    const { id, name, file } = fields;
    const isFlat = file !== "" || !isFolder(entries);
    const ownPath = (path: string): string => path.slice(topName.length - file.length);
    return {
      student: { id, name, isLate: false },
      entries: isFlat ? entries.map((entry) => renamed(entry, ownPath(entry.path))) : inside(entries),
    };
  });
}
