// What a suite gets from "@jest/globals" in the grader. Tests are noted down once, and then handed to jest's runner
// for each submission, in the rubric's order.
import { bind } from "jest-each";

export { expect } from "expect";

type Body = () => unknown;

export interface Group {
  name: string;
  hooks: { kind: "beforeAll" | "beforeEach" | "afterEach" | "afterAll"; body: Body }[];
}

export interface SuiteTest {
  /** `describe("trie")` around `test("size")` is `trie.size`. */
  id: string;
  /** Outermost first, from the file itself. */
  groups: Group[];
  body: Body;
}

let groups: Group[] = [];
let noted: SuiteTest[] = [];

/** The tests that `load` declares. */
export async function testsDeclaredBy(load: Body): Promise<SuiteTest[]> {
  groups = [{ name: "", hooks: [] }];
  noted = [];
  await load();
  return noted;
}

function withVariants(declare: (name: string, body: Body) => void): unknown {
  const ignore = (): void => {};
  const skip = Object.assign(ignore, { each: () => ignore });
  // The rubric chooses what runs, so `only` changes nothing.
  return Object.assign(declare, { each: bind(declare as never, false), only: declare, skip, todo: ignore });
}

export const describe = withVariants((name, body) => {
  groups.push({ name, hooks: [] });
  body();
  groups.pop();
});

export const test = withVariants((name, body) => {
  noted.push({ id: [...groups.slice(1).map((group) => group.name), name].join("."), groups: [...groups], body });
});

export const it = test;

const hook = (kind: Group["hooks"][number]["kind"]) => (body: Body) => void groups.at(-1)?.hooks.push({ kind, body });

export const beforeAll = hook("beforeAll");
export const beforeEach = hook("beforeEach");
export const afterEach = hook("afterEach");
export const afterAll = hook("afterAll");
