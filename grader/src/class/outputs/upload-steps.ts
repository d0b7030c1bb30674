import { nameAndId } from "../../model/class.ts";
import { PLATFORMS, type PlatformName } from "../platforms/table.ts";
import type { ImportFile } from "./import-file.ts";

const BY_HAND = "Send each student their page from feedback/. There is no bulk upload for them.";

/** What staff do next, in order. The grades may go to another platform than the one that the work came from. */
export function uploadSteps(platform: PlatformName, importFile: ImportFile | undefined, hasGroups: boolean): string[] {
  const { title, readRoster, feedbackStep = BY_HAND } = PLATFORMS[platform];
  if (!importFile) {
    const first = readRoster
      ? `To get ${platform}-import.csv, give --roster the grades that ${title} exports. Import it before the feedback.`
      : "Enter the scores from gradebook.csv. For an import file, give --roster your course platform's export.";
    return [first, feedbackStep];
  }
  if (importFile.whyWithheld()) return [`Upload nothing until there is a ${importFile.name}. See "Needs a person".`];
  const steps = PLATFORMS[importFile.platform].importSteps?.({
    file: importFile.name,
    sheet: importFile.sheet,
    zeros: importFile.zeros.map(nameAndId),
    hasGroups,
  });
  return [...(steps ?? []), feedbackStep];
}
