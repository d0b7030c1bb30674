import chalk from "chalk";
import { printableLine } from "../printable.ts";
import type { HandinVerdict, Problem } from "./problems.ts";

export function verdictText({ accepted, problems }: HandinVerdict): string {
  const count = (severity: Problem["severity"]): string => {
    const total = problems.filter((problem) => problem.severity === severity).length;
    return `${total} ${severity}${total === 1 ? "" : "s"}`;
  };
  const ending = accepted
    ? `${chalk.green("Accepted")}, with ${count("warning")}. This check does not test whether the code is right.`
    : `${chalk.red("Refused")}: ${count("error")} to fix, and ${count("warning")}.`;
  return [...problems.map(problemText), ending].join("\n");
}

function problemText(problem: Problem): string {
  const label = problem.severity === "error" ? chalk.red("error  ") : chalk.yellow("warning");
  return `${label} ${problemLine(problem)}\n        ${chalk.dim(`Fix: ${problem.fix}`)}`;
}

export function problemLine({ file, line, message }: Pick<Problem, "file" | "line" | "message">): string {
  const place = file === undefined ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
  return printableLine(place + message);
}
