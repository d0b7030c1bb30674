import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { expect } from "expect";
import * as circus from "jest-circus";
import { GraderFault, messageOf } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import * as suiteApi from "./suite-api.ts";

/** Declares the suites' tests to jest. */
export type Suites = () => void;

/**
 * Evaluates the compiled suites once. Their top-level `describe`s are kept to be declared again for each submission,
 * while whatever they work out at module level, such as the oracle's answers, serves the whole class.
 */
export function loadSuites(script: string): Suites {
  const topLevel: Parameters<typeof circus.describe>[] = [];
  let isLoading = true;
  const describe = (...block: Parameters<typeof circus.describe>): void => {
    if (isLoading) topLevel.push(block);
    else circus.describe(...block);
  };
  const supplied: Record<string, unknown> = {
    "@jest/globals": { ...circus, describe: Object.assign(describe, circus.describe), expect },
    "#grader": suiteApi,
  };
  const filename = installed("grader", "suites", "compiled.js");
  const requirePackage = createRequire(filename);
  const require = (name: string): unknown => supplied[name] ?? requirePackage(name);
  try {
    compileFunction(script, ["require", "__suiteUrl"], { filename })(require, pathToFileURL(filename).href);
  } catch (error) {
    throw new GraderFault(`The suites cannot be loaded: ${messageOf(error)}`);
  }
  isLoading = false;
  return () => {
    for (const block of topLevel) circus.describe(...block);
  };
}
