/** Brightspace's languages that write a month as a word. */
const LOCALES = ["en", "fr", "es", "pt", "de", "nl", "sv", "da", "it", "tr", "cy", "ar", "hi"];
const TIME = /(?<!\d)(\d{1,2})(?:[:._]|\s?h\s?)?(\d\d)(?:[:._]\d\d)?\s*(?:([ap])\.?\s?m\.?)?\s*$/;

let monthNames: string[][] | undefined;

/** The time that a date stands for if its month comes first, and if its day does. NaN where it cannot be read so. */
export function readingsOf(text: string): [number, number] {
  const time = TIME.exec(text.toLowerCase());
  if (!time) return [Number.NaN, Number.NaN];
  const [, hours, minutes, half] = time;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const date = text.slice(0, time.index).toLowerCase();
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 1999) ?? Number.NaN;
  const [first, second] = numbers.filter((number) => number !== year);
  const at = (month: number, day: number): number =>
    month <= 12 ? Date.UTC(year, month - 1, day, hour, Number(minutes)) : Number.NaN;
  if (second === undefined) return [at(monthIn(date), first), at(monthIn(date), first)];
  return [at(first, second), numbers[0] === year ? at(first, second) : at(second, first)];
}

/** From the last word that starts the name of one month alone: a weekday comes before it. */
function monthIn(date: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LOCALES.flatMap((locale) =>
      (["long", "short"] as const).map((form) =>
        new Date(2027, month, 15).toLocaleString(locale, { month: form }).toLowerCase(),
      ),
    ),
  );
  for (const word of (date.match(/[\p{L}\p{M}]{3,}/gu) ?? []).reverse()) {
    const months = monthNames.flatMap((names, index) => (names.some((name) => name.startsWith(word)) ? index + 1 : []));
    if (months.length === 1) return months[0];
  }
  return Number.NaN;
}
