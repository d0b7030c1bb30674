// Which lines can have had a part in a bug, going by the names in the source.
import type { Node } from "@babel/types";
import { type Bug, filesNeededBy, type Location, lineOf, parseSource, type SourceFile, visit, type Work } from "#core";

/** A top-level statement, or a member of a class. */
interface Piece {
  file: string;
  node: Node;
  /** Without one, it runs whenever its file is loaded. */
  name?: string;
}

export const parsedSourcesOf = (work: Work, file: string): SourceFile[] =>
  work.sources.filter(
    ({ path, error }) => filesNeededBy(work, file).includes(path) && !error && !/\.json$/i.test(path),
  );

export function nodesIn(root: Node): Node[] {
  const nodes: Node[] = [];
  visit(root, { enter: (node) => nodes.push(node) });
  return nodes;
}

function piecesOf({ path: file, text }: SourceFile): Piece[] {
  return parseSource(text).body.flatMap((statement): Piece[] => {
    const node = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
    if (node.type !== "ClassDeclaration")
      return [{ file, node, name: node.type === "FunctionDeclaration" ? node.id?.name : undefined }];
    return node.body.body.map((member) => ({
      file,
      node: member,
      name: "kind" in member && member.kind === "method" ? Object(member.key).name : undefined,
    }));
  });
}

/** The function in which the bug was seen, and all that it names, however indirectly. A program is all of its file. */
export function reachOf({ location, failure }: Bug, work: Work): (line: Location) => boolean {
  const start = (location?.method ?? failure?.outcome.method)?.replace("Trie.", "");
  if (!location || !start || start.endsWith(location.file)) return ({ file }) => file === location?.file;
  const pieces = parsedSourcesOf(work, location.file).flatMap(piecesOf);
  const reached = new Set(pieces.filter(({ name }) => name === undefined || name === start));
  for (const { node } of reached) {
    const names = nodesIn(node).flatMap((it) => (it.type === "Identifier" ? it.name : []));
    for (const piece of pieces) if (piece.name && names.includes(piece.name)) reached.add(piece);
  }
  return ({ file, line }) =>
    [...reached].some((it) => it.file === file && lineOf(it.node) <= line && line <= (it.node.loc?.end.line ?? 0));
}
