import { existsSync } from "node:fs";
import { build } from "esbuild";
import { GraderFault, messageOf } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import { type Rubric, sectionsWithSamples } from "../model/rubric.ts";

/** The rubric's suites as one CommonJS script. Compiled on every run, so an edited suite is never stale. */
export async function compileSuites(rubric: Rubric): Promise<string> {
  const folder = installed("grader", "suites", rubric.assignment);
  const files = sectionsWithSamples(rubric).map(({ id }) => `${id}.test.ts`);
  const missing = files.find((file) => !existsSync(installed("grader", "suites", rubric.assignment, file)));
  if (missing) throw new GraderFault(`The rubric and the suites disagree: there is no ${missing} in ${folder}.`);
  try {
    const { outputFiles } = await build({
      stdin: { contents: files.map((file) => `import "./${file}";`).join("\n"), resolveDir: folder },
      bundle: true,
      platform: "node",
      format: "cjs",
      target: "node20",
      // This turns `import()` into a `require` that runs only when it is reached.
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__suiteUrl" },
      external: ["@jest/globals", "#grader", "fast-check"],
      tsconfigRaw: {},
      write: false,
      logLevel: "silent",
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new GraderFault(`The suites do not compile: ${messageOf(error)}`);
  }
}
