export interface Assignment {
  name: string;
  parts: number[];
  /** What a student writes, by path. */
  files: string[];
  /** True if all of `src/` and a README are handed in; false if the one file goes alone. */
  isFolder: boolean;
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
