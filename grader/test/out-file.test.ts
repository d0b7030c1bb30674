import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { zip } from "./harness/archives.ts";
import { fileOf, folderOf, GRADE, grade, run } from "./harness/run.ts";

const PART_3 = ["solution", "--rubric", "backtracking"];

test("--out gets what would have been printed, without colour", async () => {
  const out = join(folderOf(), "new", "report.txt");
  const written = await run(process.execPath, [GRADE, ...PART_3, "--out", out], { env: { FORCE_COLOR: "1" } });
  expect(written).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(out, "utf8")).toBe((await grade(...PART_3)).stdout);
});

test("--out never takes the place of a submission", async () => {
  const path = fileOf("handin.zip", "mine");
  expect(await grade(path, "--out", path)).toMatchObject({ status: 2 });
  expect(readFileSync(path, "utf8")).toBe("mine");
});

(process.platform === "linux" ? test : test.skip).each(["> /dev/full", "> report.txt", "--out report.txt"])(
  "a report that does not fit on the disk has status 2: %s",
  async (target) => {
    const cwd = folderOf({ "lab.pdf": "" });
    const script = `trap "" XFSZ; exec prlimit --fsize=100 "$0" "$1" check lab.pdf ${target}`;
    expect(await run("sh", ["-c", script, process.execPath, GRADE], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Cannot write"),
    });
    if (target.startsWith("--out")) expect(readdirSync(cwd)).toEqual(["lab.pdf"]);
  },
);

test("kit and gradescope replace only a zip of their own kind", async () => {
  const download = await zip({ "sample_1_2_trie.ts": "" });
  const [mine, kit] = [fileOf("submissions.zip", download), join(folderOf(), "kit.zip")];
  expect(await grade("kit", "--out", mine)).toMatchObject({ status: 2, stderr: expect.stringContaining("not a kit") });
  expect(readFileSync(mine)).toEqual(download);
  for (const _ of [1, 2]) expect(await grade("kit", "--out", kit)).toMatchObject({ status: 0 });
  const before = readFileSync(kit);
  expect(await grade("gradescope", "--out", kit)).toMatchObject({ status: 2 });
  expect(readFileSync(kit).equals(before)).toBe(true);
});
