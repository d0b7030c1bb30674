import type { Location, Mistake, Outcome } from "../run/mistake.ts";

/** Something that was measured to be wrong, on inputs that are no secret. */
export interface Finding<Rule extends string = string, Example = unknown> {
  /** The rules of the lab that it breaks. */
  rules: Rule[];
  /** One line: what was seen and, where that settles it, why. */
  says: string;
  location?: Location;
  /** A small input that shows it. */
  example: Example;
}

export function asDiagnosis(findings: Finding[]): Pick<Outcome, "diagnosis" | "location"> {
  return {
    diagnosis: [...new Set(findings.map(({ says }) => says))].join("\n") || undefined,
    location: findings[0]?.location,
  };
}

/** `situation` starts the sentence, as in "On a board with a Q". */
export function crashIn(situation: string, { outcome }: Mistake): Pick<Finding, "says" | "location"> {
  const { summary, diagnosis, location } = outcome;
  return { says: [`${situation}, ${summary}`, diagnosis].filter(Boolean).join(" "), location };
}

export function inWords(items: string[], joiner = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}` : items.join("");
}
