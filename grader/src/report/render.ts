import chalk from "chalk";
import type { VNode } from "preact";
import type { Result, View } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { gradescopeReport } from "./gradescope.ts";
import { resultPage } from "./html/result-page.tsx";
import { textReport } from "./text.ts";
import { viewOf } from "./view.ts";

export type Format = "text" | "json" | "html" | "gradescope";

/** `work` is the staff page's view of the files. The caller makes it, so that other reports never load the highlighter. */
export function render(full: Result, format: Format, view: View, { studentView }: Rubric, work?: VNode): string {
  const result = viewOf(full, view, studentView);
  switch (format) {
    case "text":
      return textReport(result, chalk);
    case "json":
      return JSON.stringify(result, null, 2);
    case "html":
      return resultPage(result, view === "staff" ? work : undefined);
    case "gradescope":
      return gradescopeReport(result, studentView);
  }
}
