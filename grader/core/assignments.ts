export interface Assignment {
  name: string;
  parts: number[];
  /** What a student writes, by path. */
  files: string[];
  /** True if all of `src/` and a README are handed in; false if the one file goes alone. */
  isFolder: boolean;
  /** The checks that a course gives points for. Without it, all are set. */
  checks?: string[];
  /** The points of each of those. */
  points?: Record<string, number>;
  /** The fewest letters in a word that `findWords` gives. */
  minimumLength?: number;
  /** The public methods that a course has added to the Trie. */
  methods?: string[];
  /** What students start from, by path, where that is the course's own. */
  stubs?: Record<string, string>;
}

export const ASSIGNMENTS: Assignment[] = [
  {
    name: "boggle",
    parts: [1, 2],
    files: ["src/solver.ts", "src/boggle.ts", "src/trie.ts", "src/lookup.ts"],
    isFolder: true,
  },
  { name: "backtracking", parts: [3], files: ["src/backtracking.ts"], isFolder: false },
];

/** Each file, with its part and the built-in checks that grade it. */
const FILES: { path: string; part: number; checks: RegExp }[] = [
  { path: "src/solver.ts", part: 1, checks: /^(solver\.|sample\.solver$)/ },
  { path: "src/boggle.ts", part: 1, checks: /^programs\.boggle-/ },
  { path: "src/trie.ts", part: 2, checks: /^(trie\.|sample\.trie$)/ },
  { path: "src/lookup.ts", part: 2, checks: /^programs\.lookup-/ },
  { path: "src/backtracking.ts", part: 3, checks: /^(reuse|no-reuse|duplicates)\./ },
];

export const isBuiltInFile = (path: string): boolean => FILES.some((file) => file.path === path);

export function partOf(checkId: string): number | undefined {
  return FILES.find(({ checks }) => checks.test(checkId))?.part;
}

/** The points of the built-in checks that grade these files. Nothing is known of a file that a course has added. */
export function pointsFor({ points }: Assignment, files: string[]): number | undefined {
  if (!files.every(isBuiltInFile)) return undefined;
  const isFor = (id: string): boolean => FILES.some(({ path, checks }) => files.includes(path) && checks.test(id));
  return points && Object.entries(points).reduce((total, [id, worth]) => total + (isFor(id) ? worth : 0), 0);
}

export function isSet({ checks }: Assignment, checkId: string): boolean {
  return checks?.includes(checkId) ?? true;
}

/** A course that neither sets a minimum length nor gives points for short words takes a solver with or without them. */
export function asksAboutShortWords(assignment: Assignment): boolean {
  return (assignment.minimumLength ?? 1) > 1 || isSet(assignment, "solver.short-words");
}

/** Whether a search that leaves out this right word is wrong. */
export function isRequired(word: string, { lexicon }: { lexicon: string }, assignment: Assignment): boolean {
  return word.length > 2 || lexicon !== "trie" || asksAboutShortWords(assignment);
}

/** The assignment as a course sets it: the files that its checks grade, and all those of any `parts` that it names. */
export function asSet(whole: Assignment, checks: string[], parts: number[] = []): Assignment {
  const set = FILES.filter(
    (file) =>
      whole.files.includes(file.path) && (parts.includes(file.part) || checks.some((id) => file.checks.test(id))),
  );
  if (set.length === 0) return { ...whole, checks };
  return { ...whole, checks, parts: [...new Set(set.map(({ part }) => part))], files: set.map(({ path }) => path) };
}
