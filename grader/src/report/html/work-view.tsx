import type { VNode } from "preact";
import { printableLine } from "#core";
import type { Result } from "../../model/result.ts";
import { isSource, linesIn, type WorkFile } from "../../model/work-file.ts";
import { highlighted, type TextRun } from "../work/highlight.ts";
import { type Note, notesOn } from "../work/notes.ts";
import { causeId, placeId } from "./anchors.ts";

/** For each file. A whole lab is about 300 lines. */
const MAX_LINES = 5000;
const MAX_CHARACTERS = 200_000;
const MAX_LINKS = 12;

interface Listing extends WorkFile {
  lines: string[];
  isCut: boolean;
}

/** The README and the sources, with what is known of each line under it. It is for staff alone. */
export function workView(files: WorkFile[], result?: Result): VNode {
  const listings = [...files.filter((file) => !isSource(file)), ...files.filter(isSource)].map(listingOf);
  const sources = listings.filter(isSource).map(({ path, lines }) => ({ path, text: lines.join("\n") }));
  const notes = notesOn(result, sources);
  const notesFor = ({ path, from }: Listing): Note[] =>
    notes.filter(({ place: { file } }) => file === path || file === from).sort((a, b) => a.line - b.line);
  return (
    <div class="work stack" id="work">
      <nav>{listings.map((listing, index) => links(listing, `file-${index}`, notesFor(listing)))}</nav>
      {listings.map((listing, index) => fileView(listing, `file-${index}`, notesFor(listing)))}
    </div>
  );
}

function listingOf(file: WorkFile): Listing {
  const all = linesIn(file);
  const text = all.slice(0, MAX_LINES).join("\n");
  const isCut = all.length > MAX_LINES || text.length > MAX_CHARACTERS;
  return { ...file, lines: text.slice(0, MAX_CHARACTERS).split("\n"), isCut };
}

function links({ path }: Listing, id: string, notes: Note[]): VNode {
  const firstOnEachLine = notes.filter(({ line }, index) => line > 0 && line !== notes[index - 1]?.line);
  return (
    <span>
      <a href={`#${id}`}>{printableLine(path)}</a>
      {firstOnEachLine.slice(0, MAX_LINKS).map(({ line, kind, label, place }) => (
        <a class={`chip ${kind}`} href={`#${placeId(place)}`} title={label}>
          {line}
        </a>
      ))}
    </span>
  );
}

function fileView(listing: Listing, id: string, notes: Note[]): VNode {
  const { path, lines, isCut } = listing;
  const rows = isSource(listing) ? highlighted(lines) : lines.map((text): TextRun[] => [{ text }]);
  const byLine = new Map<number, Note[]>();
  for (const note of notes) {
    // An unclosed brace is found past the last line.
    const line = Math.min(note.line, rows.length);
    byLine.set(line, [...(byLine.get(line) ?? []), note]);
  }
  return (
    <section class="card" id={id} data-file={path}>
      <h2>{printableLine(path)}</h2>
      {byLine.get(0)?.map(noteView)}
      {rows.map((pieces, index) => {
        const here = byLine.get(index + 1);
        return (
          <>
            <div class={here ? "row noted" : "row"} data-line={index + 1}>
              <code>{pieces.map(({ text, kind }) => (kind ? <span class={`is-${kind}`}>{text}</span> : text))}</code>
            </div>
            {here?.map(noteView)}
          </>
        );
      })}
      {isCut && <p class="warning">The rest of this file is too long to show.</p>}
    </section>
  );
}

/** A link to a place leads to the first note on it. */
function noteView({ kind, label, text, code, place, item }: Note, index: number, notes: Note[]): VNode {
  const isFirst = notes.findIndex((other) => placeId(other.place) === placeId(place)) === index;
  return (
    <div class={`note ${kind}`} id={isFirst ? placeId(place) : undefined}>
      <b>{item ? <a href={`#${causeId(item)}`}>{label}</a> : label}</b> {text} {code && <code>{code}</code>}
    </div>
  );
}
