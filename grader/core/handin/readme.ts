/** With what browsers, platforms and Notepad add to it: `README (1).md`, `README-1.md.txt`. */
export const README_NAME = /^read[ _-]?me([ _(-][^.]*)?(\.(md|markdown|txt)( ?\(\d+\)|-\d+)?){0,3}$/i;

/** What may stand beside "name" in its heading. */
const WITH_NAME =
  "(students?|full|your|my|first|last|and|s|(net|s|u)?ids?|numbers?|no|e ?mails?|address|section|date|login|username|partners?|team|group)";

/** Each part, with the headings that people give it. */
const HEADINGS = {
  Name: new RegExp(`^(${WITH_NAME} ){0,5}names?( ${WITH_NAME}){0,6}$`),
  "Known problems and design decisions":
    /^(known (problems?|issues|bugs)( (and )?design decisions?)?|design decisions?( (and )?known (problems?|issues|bugs))?)$/,
  "Honor code": /^(academic )?honou?r (code|pledge|statement)(( and)? (statement|pledge))?$/,
};

export type ReadmePart = keyof typeof HEADINGS;

const PARTS = Object.keys(HEADINGS) as ReadmePart[];

const TEMPLATE_PROMPTS = [
  "Write your name here.",
  "Say what does not work yet and what you decided, or write None.",
  "Write your course's honor pledge here.",
];

/** The parts that have no text of the student's own. Of several READMEs, the fullest counts. */
export function missingReadmeParts(readmes: readonly { text: string }[]): ReadmePart[] {
  return readmes.map(({ text }) => missingFrom(text)).sort((a, b) => a.length - b.length)[0] ?? PARTS;
}

function missingFrom(readme: string): ReadmePart[] {
  const written = new Set<ReadmePart>();
  let open: { part: ReadmePart; level: number } | undefined;
  for (const line of ownWords(readme).split(/\r\n?|\n/)) {
    const level = /^\s*(#*)/.exec(line)?.[1].length ?? 0;
    const [label, ...afterColon] = line.split(/[:：]/);
    const part = partNamed(label);
    let text = line;
    if (part) {
      open = { part, level: level || Number.POSITIVE_INFINITY };
      text = afterColon.join(":");
    } else if (level > 0) {
      if (open && level <= open.level) open = undefined;
      continue;
    }
    if (open && /[\p{L}\p{N}]/u.test(text)) written.add(open.part);
  }
  return PARTS.filter((part) => !written.has(part));
}

function ownWords(readme: string): string {
  const withoutPictures = readme.replace(/;base64,[\w+/=]*/g, "");
  const shown = withoutPictures.replace(/<!--.*?(-->|$)/gs, "").replaceAll("’", "'");
  return TEMPLATE_PROMPTS.reduce((text, prompt) => text.replaceAll(prompt, ""), shown);
}

/** Only the letters count, so numbering, bullets and bold type make no difference. */
function partNamed(label: string): ReadmePart | undefined {
  const words = label.toLowerCase().match(/\p{L}+/gu) ?? [];
  return PARTS.find((part) => HEADINGS[part].test(words.join(" ")));
}
