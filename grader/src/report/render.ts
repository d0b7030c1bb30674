import chalk from "chalk";
import type { VNode } from "preact";
import type { Result, View } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import type { WorkFile } from "../model/work-file.ts";
import { gradescopeReport } from "./gradescope.ts";
import { resultPage } from "./html/result-page.tsx";
import { textReport } from "./text.ts";
import { viewOf } from "./view.ts";

export type Format = "text" | "json" | "html" | "gradescope";

interface Submitted {
  /** Their lines are quoted. */
  work: WorkFile[];
  /** The staff page's view of them. The caller makes it, so that other reports never load the highlighter. */
  code?: VNode;
}

export function render(full: Result, format: Format, view: View, rubric: Rubric, { work, code }: Submitted): string {
  const result = viewOf(full, view, rubric.studentView);
  switch (format) {
    case "text":
      return textReport(result, work, chalk);
    case "json":
      return JSON.stringify(result, null, 2);
    case "html":
      return resultPage(result, { work, code });
    case "gradescope":
      return gradescopeReport(result, work, rubric.studentView);
  }
}
