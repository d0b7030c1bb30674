// Plain folders are named by people, so one student may have several names, and two students may have names alike.
import { nameAndId } from "../../model/class.ts";
import { concern } from "../../model/concern.ts";
import type { PlatformName } from "../platforms/table.ts";
import { Index, looseId, nameKeys, wordsOf } from "../roster/names.ts";
import type { ClassRoster } from "../roster/read-roster.ts";
import { cameTogether, downloadsOf } from "./claims.ts";
import {
  type Claim,
  join,
  type Person,
  type PersonOrTeam,
  showAs,
  studentOf,
  unmatched,
  whoIsMeant,
} from "./person.ts";
import { prefixRemover } from "./shared-prefix.ts";

const IF_ONE_STUDENT = "If they are one student, delete the wrong one's folder in submissions/ and file in results/.";

interface Folder<Of extends Claim> {
  claim: Of[];
  /** Its name, without the prefix of a git clone. */
  name: string;
  fitting: PersonOrTeam<Of>[];
}

/** Gives each folder to the one person or team that it fits, and adds a person for each of the others. */
export function joinPlainFolders<Of extends Claim>(
  people: Person<Of>[],
  claims: Of[][],
  classPlatform: PlatformName,
  roster?: ClassRoster,
): void {
  const folders = foldersOf(claims, people, roster);
  const clear = folders.filter(({ fitting }) => fitting.length === 1);
  const byOwner = new Index(clear, ({ fitting }) => [fitting[0].id]);
  for (const folder of folders.filter(({ fitting }) => fitting.length > 0)) {
    const { claim, name, fitting } = folder;
    const [{ id, members, isTeam }] = fitting;
    const others = byOwner.get([id]).filter((other) => other !== folder);
    const candidates = fitting.flatMap((party) => party.members);
    if (fitting.length > 1 || !beats(folder, others)) {
      people.push(unmatched(claim, candidates));
      continue;
    }
    if (!isTeam && classPlatform === "folders") showAs(members[0], name);
    const reordered = others.find(
      (other) => isReordered(name, other.name) && other.claim[0].arrival < claim[0].arrival,
    );
    if (reordered) {
      const reason = `The folders "${reordered.name}" and "${name}" are both counted as theirs.`;
      members[0].concerns.push(
        concern("unclear-owner", reason, "If one is another student's, add them to the roster."),
      );
    }
    for (const member of members) join(member, claim, isTeam);
  }
  people.push(...strangers(folders.filter(({ fitting }) => fitting.length === 0)));
}

function foldersOf<Of extends Claim>(claims: Of[][], people: Person<Of>[], roster?: ClassRoster): Folder<Of>[] {
  const find = whoIsMeant(people);
  const downloads = new Index(claims, (claim) => (downloadsOf(claim).length > 0 ? downloadsOf(claim) : ["unknown"]));
  const withoutPrefix = prefixRemover(
    downloads.groups().map((download) => download.map((claim) => studentOf(claim).id)),
    (id) => find(id).length > 0,
  );
  /** A Moodle team that has handed in nothing is known only to the worksheet. */
  const teamNamed = (claim: Of[]): PersonOrTeam<Of>[] => {
    const { rows = [], isTeam } = roster?.whose?.(studentOf(claim)) ?? {};
    if (!isTeam) return [];
    const members = people.filter(({ enrolled }) => enrolled && rows.includes(enrolled));
    return [{ ...studentOf(claim), aliases: [], members, isTeam }];
  };
  return claims.map((claim) => {
    const { id } = studentOf(claim);
    const fitting = [find(id), teamNamed(claim)].find((parties) => parties.length > 0);
    return fitting
      ? { claim, name: id, fitting }
      : { claim, name: withoutPrefix(id), fitting: find(withoutPrefix(id)) };
  });
}

/** When `1042` and `Ann Sample` are in one download and both match Ann, only the folder with her exact id is hers. */
function beats<Of extends Claim>(folder: Folder<Of>, others: Folder<Of>[]): boolean {
  const isExact = ({ name, fitting }: Folder<Of>): boolean => name === fitting[0].id;
  return others
    .filter((other) => cameTogether(folder.claim, other.claim))
    .every((rival) => isExact(folder) && !isExact(rival));
}

/** As "Kim Lee" and "Lee Kim" are. */
function isReordered(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return first.join() !== second.join() && first.sort().join() === second.sort().join();
}

/** For folders whose names are alike. Class folders of format 2 do not record which folders came together. */
function mayBeTwo<Of extends Claim>(a: Folder<Of>, b: Folder<Of>): boolean {
  const prefixOf = ({ claim, name }: Folder<Of>): string => studentOf(claim).id.slice(0, -name.length).toLowerCase();
  const hasOtherPrefix = prefixOf(a) !== "" && prefixOf(b) !== "" && prefixOf(a) !== prefixOf(b);
  return hasOtherPrefix || cameTogether(a.claim, b.claim) || downloadsOf([...a.claim, ...b.claim]).length === 0;
}

/** With no roster to go by, names that differ only in letter case or Unicode form are one student's. */
function strangers<Of extends Claim>(folders: Folder<Of>[]): Person<Of>[] {
  const students = new Index(folders, ({ name }) => [`id ${looseId(name)}`])
    .groups()
    .flatMap((same) =>
      same.some((a) => same.some((b) => a !== b && mayBeTwo(a, b))) ? same.map((it) => [it]) : [same],
    )
    .map(([first, ...later]) => {
      const person = unmatched(first.claim);
      person.aliases.push(first.name);
      for (const { claim } of later) join(person, claim);
      return { ...first, person };
    });
  const byName = new Index(students, ({ name }) => nameKeys(name));
  for (const { name, claim, person } of students) {
    // Names of digits, such as 1-12 and 11-2, are not one name written in two ways.
    const alike = byName
      .get(nameKeys(name).slice(0, 1))
      .filter((other) => other.person !== person)
      .filter(
        (other) => looseId(other.name) === looseId(name) || (!/\d/.test(name) && !cameTogether(claim, other.claim)),
      );
    if (alike.length === 0) continue;
    const names = alike.map((other) => nameAndId(other.person)).join(" or ");
    person.concerns.push(concern("unclear-owner", `This may be the same student as ${names}.`, IF_ONE_STUDENT));
  }
  return students.map(({ person }) => person);
}
