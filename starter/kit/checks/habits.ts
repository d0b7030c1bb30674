// Habits from Java and elsewhere that mean something else here. One is named only with a failure that it can cause.
import type { Node } from "@babel/types";
import { type Bug, type Location, lineOf, parseSource, TRIE, type Work } from "#core";
import { nodesIn, parsedSourcesOf, reachOf } from "./reach.ts";

export interface Habit {
  text: string;
  location: Location;
}

/** Given all the nodes of one file. */
type Finder = (nodes: Node[], bug: Bug) => [node: Node, text: string][];

const nameOf = (node: Node | null | undefined): string | undefined =>
  node?.type === "Identifier" ? node.name : undefined;

const JAVA_TYPE = String.raw`(?:int|long|double|char|boolean|void|[A-Z]\w*(?:<[\w, <>]*>)?)(?:\[\])*`;

/** For the line at which a file stops compiling. */
const JAVA_SYNTAX: [RegExp, string][] = [
  [
    new RegExp(String.raw`for\s*\(\s*(final )?${JAVA_TYPE} \w+\s*:`),
    "That is Java's loop. Here it is: for (const item of items).",
  ],
  [
    new RegExp(String.raw`for\s*\(\s*${JAVA_TYPE} \w+\s*=`),
    "That is Java's loop. Here it starts with let: for (let i = 0; …).",
  ],
  [
    new RegExp(String.raw`^\s*((public|private|static) )*${JAVA_TYPE} \w+\s*\(`),
    "As in Java, the types come first. Here each comes after its name: name(word: string): boolean.",
  ],
  [
    new RegExp(String.raw`(^\s*|[(,]\s*)((public|private|static|final) )*${JAVA_TYPE} \w+\s*[=;,)]`),
    "As in Java, the type comes first. Here it comes after the name, and a variable starts with let or const: let n: number = 0.",
  ],
  [/\)\s*->|\w\s*->/, "That is Java's arrow. Here it is =>."],
];

const methodAsConstructor: Finder = (nodes, { id, location, failure }) =>
  nodes.flatMap((node): ReturnType<Finder> => {
    if (node.type !== "ClassDeclaration" || location?.file !== TRIE.file) return [];
    if (failure && id !== "crash.undefined-used") return [];
    const members = node.body.body;
    const method = members.find((it) => it.type === "ClassMethod" && nameOf(it.key) === node.id?.name);
    const isNeeded = !members.some(
      (it) =>
        (it.type === "ClassMethod" && it.kind === "constructor") ||
        (it.type === "ClassProperty" && nameOf(it.key) === "children" && it.value),
    );
    const text = `A method named ${node.id?.name} is not a constructor here, so it never runs. Name it constructor, and call super() first.`;
    return method && isNeeded ? [[method, text]] : [];
  });

const neverCalled: Finder = (nodes, { id }) => {
  if (!id.endsWith(".prints-nothing")) return [];
  return nodes.flatMap((node): ReturnType<Finder> => {
    const name = nameOf("id" in node ? node.id : "key" in node ? node.key : undefined);
    const isFunction = "params" in node || (node.type === "VariableDeclarator" && node.init && "params" in node.init);
    const prints = isFunction && nodesIn(node).some((it) => nameOf(it) === "log");
    const isCalled = nodes.some(
      (it) => it.type === "CallExpression" && nodesIn(it).some((part) => nameOf(part) === name),
    );
    return name && prints && !isCalled
      ? [[node, `Nothing calls ${name}. Unlike Java, Node only runs the file from top to bottom: call it at the end.`]]
      : [];
  });
};

const selfForThis: Finder = (nodes, { id, location }) =>
  nodes
    .filter((node) => id === "crash.undeclared-name" && lineOf(node) === location?.line && nameOf(node) === "self")
    .map((node) => [node, "Python's self is called this here."]);

/** A loop that uses its variable only as an index, or makes a number of it, is right. */
const forIn: Finder = (nodes) =>
  nodes.flatMap((node): ReturnType<Finder> => {
    if (node.type !== "ForInStatement") return [];
    const name = nodesIn(node.left).map(nameOf).find(Boolean);
    const body = nodesIn(node.body);
    const asIndex = body.flatMap((it): Node[] => {
      if (it.type === "MemberExpression") return [it.property];
      if (it.type === "UnaryExpression") return [it.argument];
      return it.type === "CallExpression" && /^(Number|parseInt)$/.test(nameOf(it.callee) ?? "") ? it.arguments : [];
    });
    const isMisused = body.some((it) => nameOf(it) === name && !asIndex.includes(it));
    return isMisused
      ? [[node, 'for…in gives the indexes, as the strings "0", "1", …, and not the items. for…of gives the items.']]
      : [];
  });

const comparesWithQu: Finder = (nodes, bug) => {
  const texts = (node: Node): string[] => nodesIn(node).flatMap((it) => (it.type === "StringLiteral" ? it.value : []));
  if (!("rules" in bug) || ![bug.rules].flat().some((rule) => rule === "qu" || rule === "plain-q")) return [];
  if (texts(nodes[0]).includes("q")) return [];
  return nodes
    .filter(
      (node) =>
        node.type === "BinaryExpression" && /^[!=]=/.test(node.operator) && texts(node).some((it) => /^qu?$/i.test(it)),
    )
    .map((node) => [node, 'On the board, a Qu square is the one lower-case letter "q".']);
};

export function habitBehind(bug: Bug, work: Work): Habit | undefined {
  const { file, line } = bug.location ?? {};
  if (!file) return undefined;
  if (bug.failure?.kind === "no-compile" && line) {
    const source = work.sources.find(({ path }) => path === file)?.text.split(/\r\n?|\n/)[line - 1] ?? "";
    const [, text] = JAVA_SYNTAX.find(([pattern]) => pattern.test(source.slice(0, 300))) ?? [];
    return text ? { text, location: { file, line } } : undefined;
  }
  const isReached = reachOf(bug, work);
  return parsedSourcesOf(work, file).flatMap(({ path, text: source }) => {
    const nodes = nodesIn(parseSource(source));
    const foundBy = (...finders: Finder[]): Habit[] =>
      finders
        .flatMap((find) => find(nodes, bug))
        .map(([node, text]) => ({ text, location: { file: path, line: lineOf(node) } }));
    return [
      ...foundBy(methodAsConstructor, selfForThis),
      ...foundBy(neverCalled, comparesWithQu, forIn).filter((it) => isReached(it.location)),
    ];
  })[0];
}
