// jest and the suites, as one piece that is loaded only when there is something to grade.
export { BUILT_IN, publicApi } from "#suites";
export { loadSuites } from "../checks/load-suites.ts";
export { runChecks } from "../checks/run-checks.ts";
export { Exam, GradingSession } from "../checks/session.ts";
