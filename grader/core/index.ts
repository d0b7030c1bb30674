// The one door to the code that the kit and the grader share: `import { … } from "#core"`. Students get all of it.
export * from "./assignments.ts";
export * from "./handin/problems.ts";
export * from "./handin/readme.ts";
export * from "./handin/type-check.ts";
export * from "./handin/verdict-text.ts";
export * from "./printable.ts";
export * from "./text.ts";
export * from "./work/imports.ts";
export * from "./work/outline.ts";
export * from "./work/refusal.ts";
export * from "./work/work.ts";
export * from "./zip.ts";
