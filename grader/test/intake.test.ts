import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "@jest/globals";
import { Header } from "tar";
import { filesIn, solutionWith } from "../../fixtures/sample-submission.ts";
import { renameInZip, tar, tarOfFolder, zip } from "./harness/archives.ts";
import { fileOf, folderOf, grade, resultOf, sectionScores, under } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const solution = solutionWith();
const flat = Object.fromEntries(Object.entries(solution).map(([path, text]) => [path.replace("src/", ""), text]));
const other = wrong("size-counts-nodes")["src/trie.ts"];
const zipped = async (files) => fileOf("work.zip", await zip(files));

function linked(files, path, target) {
  const folder = folderOf(files);
  symlinkSync(target, join(folder, path));
  return folder;
}

/** Changes a field of the first entry of a zip's directory. */
async function tampered(change) {
  const bytes = await zip({ "src/trie.ts": solution["src/trie.ts"], ...solution });
  change(bytes.subarray(bytes.indexOf("PK\x01\x02")));
  return fileOf("work.zip", bytes);
}

function tarWith(fields) {
  const header = new Header({ type: "File", mode: 0o644, size: 0, mtime: new Date(0), ...fields });
  header.encode();
  return fileOf("work.tar.gz", gzipSync(Buffer.concat([header.block, Buffer.alloc(1024)])));
}

test.each(
  Object.entries({
    "a zip": () => zipped(solution),
    "a tar.gz": () => fileOf("work.tar.gz", tar(solution)),
    "nested folders with odd names": () =>
      join(folderOf(under("OneDrive - Uni, 2/Zoë/lab (1) [final]/a/b/", solution)), "OneDrive - Uni, 2"),
    "no src/": () => folderOf(flat),
    "macOS leftovers": () =>
      zipped({ ...under("lab/", solution), "__MACOSX/lab/src/trie.ts": "x", "lab/src/._trie.ts": "x" }),
    "backslashes in names": async () => fileOf("work.zip", renameInZip(await zip(solution), "src/", "src\\")),
    "a zip in a zip": async () => zipped({ "handin.zip": await zip(solution) }),
    "an old handin.zip beside src/": async () =>
      folderOf({ ...solution, "handin.zip": await zip(wrong("no-diagonals")) }),
    "a backup inside the project": () => folderOf({ ...solution, "backup/trie.ts": other, "src/old/trie.ts": other }),
    "the untouched starter beside the work": () =>
      folderOf({ ...under("a/", filesIn("starter")), ...under("b/", solution) }),
    "two equal copies": () => folderOf({ ...under("a/", solution), ...under("b/", solution) }),
    "other letter case": () => {
      const { "trie.ts": trie, "README.md": readme, ...rest } = flat;
      return folderOf({ ...rest, "Trie.ts": trie, "readme.TXT": readme });
    },
    "a link that stays inside": () => {
      const { "src/trie.ts": trie, ...rest } = solution;
      return linked({ ...rest, "mine/tree.ts": trie }, "src/trie.ts", "../mine/tree.ts");
    },
  }),
)("%s is graded in full", async (_, make) => {
  const result = await resultOf(await make());
  expect(result.score).toBe(100);
  expect(result.files.map(({ path }) => path)).toEqual(expect.arrayContaining(["src/trie.ts", "src/solver.ts"]));
});

describe("the README", () => {
  const { "README.md": readme, ...sources } = solution;
  const picture = `\n![board](data:image/png;base64,${"A".repeat(3e6)})\n`;
  const problemsIn = async (path) => JSON.parse((await grade("check", path, "--format", "json")).stdout).problems;

  test.each(
    Object.entries({
      "README (1).md": () => folderOf({ ...sources, "README (1).md": readme }),
      "README-1.md.txt": () => folderOf({ ...sources, "README-1.md.txt": readme }),
      "README.markdown": () => folderOf({ ...sources, "README.markdown": readme }),
      "a longer heading": () => folderOf({ ...sources, README: readme.replace("# Name", "# Name and student ID") }),
      "a picture": () => folderOf({ ...sources, "README.md": readme + picture }),
      "a picture, in a tar": () => fileOf("work.tgz", tar({ ...sources, "README.md": readme + picture })),
    }),
  )("is read with %s", async (_, make) => {
    expect(await problemsIn(make())).toEqual([]);
  });

  test("costs only its own points when it cannot be read", async () => {
    const huge = await resultOf(folderOf({ ...sources, "README.md": "x".repeat(34e6) }));
    expect(sectionScores(huge)).toEqual(sectionScores(await resultOf(linked(sources, "README.md", "../elsewhere"))));
    expect(sectionScores(huge)).toMatchObject({ solver: 35, trie: 40, programs: 15 });
  });

  test("and a source are named when they are there in a form that is not read", async () => {
    const { "src/trie.ts": trie, ...rest } = sources;
    const problems = await problemsIn(folderOf({ ...rest, "README.docx": "", "src/trie.ts.txt": trie, "a.pdf": "" }));
    expect(problems.slice(0, 2).map(({ message }) => message)).toEqual([
      "There is no README. Handed in but not read: README.docx.",
      "This file is missing. Handed in but not read: src/trie.ts.txt.",
    ]);
  });
});

test("a zip whose count of entries has wrapped round is read whole", async () => {
  const bytes = await zip({ "notes.txt": "", ...solution });
  bytes.writeUInt16LE(1, bytes.length - 12);
  const start = bytes.indexOf("PK\x01\x02");
  const first = bytes.subarray(start, bytes.indexOf("PK\x01\x02", start + 1));
  const filler = Array(0x10000 - Object.keys(solution).length).fill(first);
  const wrapped = Buffer.concat([bytes.subarray(0, start), ...filler, bytes.subarray(start)]);
  expect(await grade("check", fileOf("work.zip", wrapped))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("with 0 warnings"),
  });
  expect((await grade("check", fileOf("work.zip", bytes))).stdout).toContain("damaged");
});

test("the report says where each file was", async () => {
  expect((await grade(await zipped(under("lab/", flat)))).stdout).toContain(
    "Files graded: lab/solver.ts, lab/boggle.ts",
  );
});

test("a single file is graded for what it is", async () => {
  expect(sectionScores(await resultOf(fileOf("trie.ts", solution["src/trie.ts"])))).toEqual({
    solver: 0,
    trie: 40,
    programs: 0,
    handin: 4,
  });
  for (const name of ["backtracking.ts", "backtracking (1).ts", "sample-student.ts"]) {
    expect((await resultOf(fileOf(name, solution["src/backtracking.ts"]), "--rubric", "backtracking")).score).toBe(70);
  }
});

test.each([
  [
    "two different copies",
    () => folderOf({ ...under("a/", solution), "b/src/trie.ts": other }),
    /a\/src\/trie.ts and b\/src\/trie.ts/,
  ],
  ["an empty folder", () => folderOf(), /nothing to grade/],
  ["a .rar", () => folderOf({ "lab.rar": "" }), /nothing to grade.*not read: lab.rar/],
  ["a PDF", () => fileOf("lab.pdf", "%PDF"), /nothing to grade/],
  ["a cut-off zip", async () => fileOf("work.zip", (await zip(solution)).subarray(0, 2000)), /cut off/],
  ["a cut-off tar.gz", () => fileOf("work.tar.gz", tar(solution).subarray(0, 2000)), /cut off/],
  ["text called a tar.gz", () => fileOf("work.tar.gz", "hello"), /not a tar/],
  ["a damaged zip", () => tampered((entry) => entry.writeUInt32LE(1, 16)), /checksum/],
  ["an encrypted zip", () => tampered((entry) => entry.writeUInt16LE(1, 8)), /encrypted/],
  ["a zip that unpacks to gigabytes", () => tampered((entry) => entry.writeUInt32LE(4e9, 24)), /more than 1 GB/],
  ["a zip that lies about a size", () => tampered((entry) => entry.writeUInt32LE(10, 24)), /damaged/],
  ["a tar that unpacks to gigabytes", () => tarWith({ path: "big", size: 5e9 }), /more than 1 GB/],
  [
    "a zip with .. in a name",
    async () => fileOf("work.zip", renameInZip(await zip({ ...solution, "up/x": "" }), "up/x", "../x")),
    /leads outside/,
  ],
  ["a tar with an absolute name", () => tarWith({ path: "/src/trie.ts" }), /leads outside/],
  [
    "a tar with a link that leads outside",
    () => fileOf("work.tgz", tarOfFolder(linked(solution, "out", "../.."))),
    /leads outside/,
  ],
  [
    "a source that links outside",
    () => linked({}, "trie.ts", fileOf("trie.ts", solution["src/trie.ts"])),
    /leads outside/,
  ],
  ["a source nested without end", () => folderOf({ "src/trie.ts": `x = ${"(".repeat(1e5)}` }), /nested too deeply/],
  ["a huge source", () => folderOf({ "src/trie.ts": "/".repeat(2e6) }), /larger than 1 MB/],
  [
    "zips four deep",
    async () =>
      zipped({ "a.zip": await zip({ "b.zip": await zip({ "c.zip": await zip({ "d.zip": await zip(solution) }) }) }) }),
    /nested/,
  ],
])("%s is refused with one clear message", async (_, make, message) => {
  const path = await make();
  const { status, stdout, stderr } = await grade(path);
  expect({ status, stdout, lines: stderr.trim().split("\n").length }).toEqual({ status: 1, stdout: "", lines: 1 });
  expect(stderr).toMatch(message);
  expect(await grade("check", path)).toMatchObject({ status: 1, stdout: expect.stringMatching(message) });
});
