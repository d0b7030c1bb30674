// What a course's solution says about the lab: which files students write, their stubs, and the Trie's new methods.
import { join, posix } from "node:path";
import type { Node } from "@babel/types";
import { decodeText, isBuiltIn, parseSource, TRIE, visit } from "#core";
import type { CourseFile, Lab } from "../model/rubric.ts";
import { BadMark, hasMarks, stubOf } from "./stubs.ts";

/** A bad mark is only noted, since grading can go on without that file's stub. Building a kit cannot. */
export function labFrom(solution: CourseFile[], folder: string): Lab {
  const lab: Lab = { stubs: {}, methods: [] };
  const hasSrc = solution.some(({ path }) => /(^|\/)src\//.test(path));
  for (const { path, content } of solution) {
    const name = (hasSrc ? /(?:^|\/)src\/(.+\.ts)$/ : /^(.+\.ts)$/).exec(path)?.[1];
    if (!name) continue;
    const [place, text] = [posix.join("src", name), decodeText(content)];
    if (place === TRIE.file) lab.methods = addedMethodsIn(text);
    try {
      if (hasMarks(text)) lab.stubs[place] = stubOf(text);
    } catch (error) {
      if (!(error instanceof BadMark)) throw error;
      lab.badMark ??= `${join(folder, path)}:${error.line}: ${error.message}`;
    }
  }
  return lab;
}

/** By name, each public method and each function of a file, with its text. None if the file does not parse. */
export function functionsIn(text: string): Map<string, { text: string; isMethod: boolean }> {
  const found = new Map<string, { text: string; isMethod: boolean }>();
  const enter = (node: Node): void => {
    const isMethod = node.type === "ClassMethod" && node.kind === "method" && node.accessibility !== "private";
    const { key, id, start, end } = Object(node);
    const name = isMethod ? key.name : /^(FunctionDeclaration|VariableDeclarator)$/.test(node.type) && id?.name;
    if (name && (isMethod || !found.has(name))) found.set(name, { text: text.slice(start, end), isMethod });
  };
  try {
    visit(parseSource(text), { enter });
  } catch {
    // "grade verify" names the error, with its line.
  }
  return found;
}

function addedMethodsIn(text: string): string[] {
  return [...functionsIn(text)].flatMap(([name, { isMethod }]) => (isMethod && !isBuiltIn(name) ? name : []));
}
