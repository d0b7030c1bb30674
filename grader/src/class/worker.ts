// A thread of the class run. It keeps its compiled suites from one submission to the next.
import type { Work } from "#core";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { Grader } from "../pipeline/grader.ts";

export interface Task {
  rubric: Rubric;
  work: Work;
}

let grader: Grader | undefined;

export default function grade({ rubric, work }: Task): Promise<Result> {
  grader ??= new Grader(rubric);
  return grader.grade("", work);
}

export async function close(): Promise<void> {
  await grader?.close();
}
