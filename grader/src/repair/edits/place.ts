import type { Node, Program } from "@babel/types";
import { endOf, startOf, visit } from "#core";
import { isFunction, type Name, namesAt } from "./scope.ts";

const TYPES_WITH_CODE = /^TS(As|NonNull|Satisfies)Expression|^TSParameterProperty/;
const BUILT_IN =
  /^(Array|Boolean|Error|Infinity|JSON|Map|Math|NaN|Number|Object|Promise|RangeError|Set|String|Symbol|\w+Array|console|process|undefined|parseInt|structuredClone)$/;
const VALUES = /Expression$|Literal$|^Identifier$/;
const NOT_VALUE_KEYS = ["id", "label", "param", "local", "imported", "exported", "source", "meta", "superClass"];

/** One node of a file, and what an edit needs to know of its surroundings. */
export class Place<Kind extends Node = Node> {
  #names: Name[] | undefined;

  constructor(
    readonly node: Kind,
    readonly above: Place | undefined,
    readonly source: string,
  ) {}

  get parent(): Node | undefined {
    return this.above?.node;
  }

  get text(): string {
    return this.textOf(this.node);
  }

  /** Outermost first, and ending with the node itself. */
  get path(): Node[] {
    return [...(this.above?.path ?? []), this.node];
  }

  get names(): Name[] {
    this.#names ??= namesAt(this.path.slice(0, -1), startOf(this.node));
    return this.#names;
  }

  get function(): Extract<Node, { params: unknown; body: unknown }> | undefined {
    return this.path.findLast(isFunction);
  }

  get isInGenerator(): boolean {
    return Object(this.function).generator === true;
  }

  get mayAwait(): boolean {
    return Object(this.function ?? { async: !this.isInClass }).async === true;
  }

  get isInClass(): boolean {
    return this.path.some(({ type }) => type === "ClassBody");
  }

  get isUndeclared(): boolean {
    return !BUILT_IN.test(this.text) && !this.names.some(({ name }) => name === this.text);
  }

  get isInLoop(): boolean {
    const { path } = this;
    return path.slice(path.findLastIndex(isFunction) + 1).some(({ type }) => /^(For|While|DoWhile)/.test(type));
  }

  /** Whether it is given a value, as the left of `=` is. */
  get isTarget(): boolean {
    if (this.parent?.type === "TSNonNullExpression") return this.above?.isTarget === true;
    const isAssigned = this.is("left") && /^(Assignment|For)/.test(this.parent?.type ?? "");
    return isAssigned || this.parent?.type === "UpdateExpression" || this.parent?.type === "ArrayPattern";
  }

  /** Whether any other expression could stand here. */
  get isValue(): boolean {
    const { parent, node } = this;
    if (!parent || !VALUES.test(node.type) || this.isTarget || NOT_VALUE_KEYS.some((key) => this.is(key))) return false;
    if (this.is("key") || this.is("property")) return Object(parent).computed === true;
    const isPattern = parent.type === "RestElement" || this.above?.parent?.type === "ObjectPattern";
    return (
      !isPattern && !Object(parent).shorthand && !Object(parent).params?.includes(node) && !Object(parent).parameter
    );
  }

  /** Whether only its truth matters. */
  get isCondition(): boolean {
    const isPart = this.parent?.type === "LogicalExpression" || Object(this.parent).operator === "!";
    return isPart || this.is("test");
  }

  /** Whether it is that part of its parent. */
  is(key: string): boolean {
    return Object(this.parent)[key] === this.node;
  }

  textOf(node: Node): string {
    return this.source.slice(startOf(node), endOf(node));
  }

  /** Its text with parts of it replaced. They come in the order of the file. */
  with(...changes: [Node, string][]): string {
    let [text, from] = ["", startOf(this.node)];
    for (const [part, replacement] of changes) {
      text += this.source.slice(from, startOf(part)) + replacement;
      from = endOf(part);
    }
    return text + this.source.slice(from, endOf(this.node));
  }

  swapping(first: Node, second: Node): string {
    return this.with([first, this.textOf(second)], [second, this.textOf(first)]);
  }
}

/** Every node that runs. Types are left out. */
export function placesIn(program: Program, source: string): Place[] {
  const places: Place[] = [];
  let current: Place | undefined;
  let type: Node | undefined;
  visit(program, {
    enter(node): void {
      if (node.type.startsWith("TS") && !TYPES_WITH_CODE.test(node.type)) type ??= node;
      if (type) return;
      current = new Place(node, current, source);
      places.push(current);
    },
    leave(node): void {
      if (!type) current = current?.above;
      else if (type === node) type = undefined;
    },
  });
  return places;
}
