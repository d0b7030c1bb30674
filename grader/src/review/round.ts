import type { Person } from "../class/matching/person.ts";
import { sha256Of } from "../class/record/file-names.ts";

/** The students whom the arrows and Done go through: everyone, or those that the list was showing, in its order. */
export interface Round {
  people: Person[];
  /** In each address, if it is not everyone. */
  key?: string;
}

/** The rounds that were started from the list. Each window keeps its own, through its address. */
export class Rounds {
  readonly #ids = new Map<string, string[]>();

  /** Gives its key. */
  add(ids: string[]): string {
    const key = sha256Of(JSON.stringify(ids)).slice(0, 12);
    this.#ids.set(key, ids);
    return key;
  }

  get(key: string | undefined, everyone: Person[]): Round {
    const byId = new Map(everyone.map((person) => [person.id, person]));
    const people = this.#ids.get(key ?? "")?.flatMap((id) => byId.get(id) ?? []) ?? [];
    const isEveryone = people.length === everyone.length && people.every((it, index) => it === everyone[index]);
    return people.length === 0 || isEveryone ? { people: everyone } : { people, key };
  }
}

export function studentAddress({ id }: Pick<Person, "id">, round?: Round): string {
  return `student?${query({ id }, round)}`;
}

export function nextAddress({ id }: Person, round: Round): string {
  return `next?${query({ after: id }, round)}`;
}

function query(fields: Record<string, string>, round?: Round): URLSearchParams {
  return new URLSearchParams(round?.key ? { ...fields, round: round.key } : fields);
}
