// The built grader is one script, of which only the part that is asked for is ever evaluated.
export const commandLine = (): Promise<typeof import("../main.ts")> => import("../main.ts");
export const worker = (): Promise<typeof import("../../class/worker.ts")> => import("../../class/worker.ts");
export const jestEnvironment = (): Promise<typeof import("../../pipeline/jest-environment.ts")> =>
  import("../../pipeline/jest-environment.ts");
