import type { Node, Program } from "@babel/types";
import { endOf, startOf, stubNamedIn } from "#core";
import type { Gap } from "./edits/left-out.ts";
import { type Place, placesIn } from "./edits/place.ts";
import { isFunction, namesAt } from "./edits/scope.ts";
import { CHANGES, LINES_LEFT_OUT, MOST_LINES } from "./edits/table.ts";
import type { LineChange } from "./edits/unparsed.ts";
import { type Given, type Vocabulary, vocabularyOf } from "./edits/vocabulary.ts";
import { Lines } from "./lines.ts";

/** A part of the file that can be chosen as it runs, so that many candidates share one compilation. */
export interface Site {
  form: "expression" | "statement" | "gap";
  start: number;
  end: number;
}

export interface Candidate extends LineChange {
  size: number;
  /** Without it, the candidate has to be compiled by itself. */
  swap?: { site: Site; text: string };
}

type Matters = (site: Site | undefined, place: Place) => boolean;

/** It has no `change` if its edit would touch too many lines, or none. */
interface Draft extends Pick<Candidate, "kind" | "swap"> {
  change: Omit<LineChange, "kind"> | undefined;
}

/** Where a file can be repaired, and with what. */
export class Candidates {
  readonly sites: Site[] = [];
  readonly #places: { place: Place; site?: Site }[];
  readonly #gaps: { gap: Gap; site: Site }[] = [];
  readonly #vocabulary: Vocabulary;
  readonly #lines: Lines;
  readonly #seen = new Set<string>();

  constructor(program: Program, text: string, given: Given) {
    const all = placesIn(program, text);
    const unwritten = new Set(all.filter(isUnwritten).map(({ node }) => node));
    const written = all.filter(({ path }) => !path.some((node) => unwritten.has(node)));
    const sites = new Map<Place | undefined, Site | undefined>();
    for (const place of written) {
      const form = formOf(place);
      if (form) this.sites.push({ form, start: startOf(place.node), end: endOf(place.node) });
      sites.set(place, form ? this.sites.at(-1) : sites.get(place.above));
      this.#addGaps(place);
    }
    this.#places = written.map((place) => ({ place, site: sites.get(place) }));
    this.#vocabulary = vocabularyOf(written, given);
    this.#lines = new Lines(text);
  }

  /** Those that were not given before, at the sites that matter. */
  ofSize(size: number, matters: Matters): Candidate[] {
    const all = [...this.#changes(size, matters), ...this.#linesLeftOut(size, matters)];
    return all.flatMap(({ change, kind, swap }) => {
      const key = `${change?.line} ${change?.after}`;
      const isNew = !this.#seen.has(key);
      this.#seen.add(key);
      return change && isNew ? { ...change, kind, size, swap } : [];
    });
  }

  *#changes(size: number, matters: Matters): Generator<Draft> {
    const places = this.#places.filter(({ site, place }) => matters(site, place));
    for (const [, kind, ...edits] of CHANGES.filter(([its]) => its === size)) {
      for (const { place, site } of places) {
        const [start, end] = [startOf(place.node), endOf(place.node)];
        for (const text of edits
          .flatMap((edit) => edit(place, this.#vocabulary))
          .filter((it) => typeof it === "string")) {
          const swap = site && {
            site,
            text: place.source.slice(site.start, start) + text + place.source.slice(end, site.end),
          };
          yield { change: this.#lines.replacing(start, end, text, MOST_LINES[kind]), kind, swap };
        }
      }
    }
  }

  *#linesLeftOut(size: number, matters: Matters): Generator<Draft> {
    const gaps = this.#gaps.filter(({ site, gap }) => matters(site, gap.block));
    for (const [, kind, ...fillings] of LINES_LEFT_OUT.filter(([its]) => its === size)) {
      for (const { gap, site } of gaps) {
        const limit = gap.next ? startOf(gap.next) : endOf(gap.block.node) - Number(gap.block.node.type !== "Program");
        for (const text of fillings.flatMap((filling) => filling(gap, this.#vocabulary)))
          if (text) yield { change: this.#lines.inserting(site.start, limit, text), kind, swap: { site, text } };
      }
    }
  }

  /** The last gap comes first, as what is left out is most often the end of something. */
  #addGaps(block: Place): void {
    const { node } = block;
    if (node.type !== "BlockStatement" && node.type !== "Program") return;
    for (let index = node.body.length; index >= Number(node.type === "Program"); index--) {
      const [previous, next] = [node.body[index - 1], node.body[index]];
      const start = previous ? endOf(previous) : startOf(node) + 1;
      const site: Site = { form: "gap", start, end: start };
      this.sites.push(site);
      this.#gaps.push({ site, gap: { block, previous, next, names: namesAt(block.path, start) } });
    }
  }
}

/** An expression is a site only as a whole, so that a changed operator groups there as it will in the fixed file. */
function formOf(place: Place): Site["form"] | undefined {
  const { node, parent } = place;
  if (node.type.endsWith("Statement")) return parent?.type === "LabeledStatement" ? undefined : "statement";
  const isWhole =
    /^(VariableDeclarator|Class(Private)?Property|ArrowFunctionExpression|(If|While|DoWhile|For\w*)Statement)$/;
  return place.isValue && isWhole.test(parent?.type ?? "") ? "expression" : undefined;
}

/** A stub, or a function that gives back a constant or its argument. Any line put there would be our work. */
function isUnwritten(place: Place): boolean {
  const { node, parent } = place;
  const isStub = (it: Node): boolean =>
    it.type === "ThrowStatement" && stubNamedIn(Object(it.argument).arguments?.[0]?.value ?? "") !== undefined;
  if (isStub(node)) return true;
  const isNamed = node.type !== "ArrowFunctionExpression" || parent?.type === "VariableDeclarator";
  if (!isFunction(node) || !isNamed || Object(node).kind === "constructor" || node.body.type !== "BlockStatement")
    return false;
  const { body } = node.body;
  if (body.some(isStub)) return true;
  const words = body.flatMap(
    (it) =>
      place
        .textOf(it)
        .replace(/(["']).*?\1|<\w+>|\.\w+/g, "")
        .match(/[A-Za-z_]\w*/g) ?? [],
  );
  const own = words.filter(
    (it) => !/^(return|yield|throw|new|true|false|null|undefined|void|Set|Array|Error|Symbol|as|string)$/.test(it),
  );
  const isEcho =
    body.length === 1 && node.params.some((it) => Object(it).name === Object(body[0]).argument?.name && "name" in it);
  return own.length === 0 || isEcho;
}
