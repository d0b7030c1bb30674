import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { checkOf, checksOf, fileOf, folderOf, GRADE, grade, ROOT, resultOf, rubricWith, run } from "./harness/run.ts";
import { inSize, wrong } from "./harness/samples.ts";

describe("the report", () => {
  test("is plain when piped, and draws the path of a missed word", async () => {
    const { status, stdout } = await grade(folderOf(wrong("no-diagonals")));
    expect(status).toBe(0);
    expect(stdout).not.toContain("\u001b");
    expect(stdout).toMatch(/Staff view/);
    expect(stdout).toMatch(/1\. The search never steps diagonally\. \(9 points\)\n +src\/solver.ts:\d+/);
    expect(stdout).toMatch(/G\(1\) +b +c +k\n +i +O\(2\) +h +m/);
    expect(stdout).toMatch(/Score: 91\/100\n.*Solver {2}26\/35/s);
  });

  test("is coloured for a terminal", async () => {
    expect((await run(process.execPath, [GRADE, "solution"], { env: { FORCE_COLOR: "1" } })).stdout).toContain(
      "\u001b[32m✓",
    );
  });

  test("shrinks a trie's failure to the few calls that show it", async () => {
    const result = await resultOf(folderOf(wrong("contains-takes-prefixes")));
    for (const id of ["trie.random-calls", "trie.real-words"]) {
      expect(checkOf(result, id).evidence.tried.join(" ")).toMatch(
        /^const trie = new Trie\(\); trie.add\("(\w\w?)\w"\); trie.contains\("\1"\);$/,
      );
    }
  });

  test("shrinks a random board's failure to one word", async () => {
    const { evidence } = checkOf(await resultOf(folderOf(wrong("reuses-squares"))), "solver.many-boards");
    expect(evidence.tried[0]).toContain(`addAll(["${evidence.board.word}"])`);
    expect(new Set(evidence.board.path).size).toBeLessThan(evidence.board.path.length);
    expect(evidence.board.rows.map((row) => row.length)).toEqual([4, 4, 4, 4]);
  });

  test("as JSON, names the files, the grader and the rubric, but not the seed", async () => {
    const result = await resultOf("solution");
    const sha256 = createHash("sha256").update(solutionWith()["src/trie.ts"]).digest("hex");
    expect(result).toMatchObject({
      formatVersion: 1,
      view: "staff",
      grader: { version: "2.0.0" },
      rubric: { version: "1" },
    });
    expect(result.files).toContainEqual({ path: "src/trie.ts", from: "src/trie.ts", sha256 });
    expect(result.sections.map(({ id, maxScore }) => [id, maxScore])).toEqual([
      ["solver", 35],
      ["trie", 40],
      ["programs", 15],
      ["handin", 10],
    ]);
    expect(JSON.stringify(result)).not.toContain("sample-seed");
  });

  test("for one check shows its output, even when it passes", async () => {
    const result = await resultOf(folderOf(inSize('console.log("counting")')), "--only", "trie.size");
    expect(checksOf(result)).toEqual([
      expect.objectContaining({ status: "passed", output: expect.stringContaining("counting") }),
    ]);
    expect(result).toMatchObject({ only: "trie.size", score: 1, maxScore: 1 });
  });
});

describe("an edited rubric", () => {
  test("sets the maximum, and its lines add up exactly", async () => {
    const rubric = rubricWith((it) => {
      it.sections = [it.sections[1]];
      for (const check of it.sections[0].checks) check.points = check.id === "size" ? 0.01 : 0.1;
    });
    expect(await resultOf(folderOf(wrong("size-counts-nodes")), "--rubric", rubric)).toMatchObject({
      score: 2,
      maxScore: 2.01,
    });
  });

  test("can be saved as Windows does", async () => {
    const text = readFileSync(join(ROOT, "grader/rubrics/boggle.yaml"), "utf8").replaceAll("\n", "\r\n");
    const [windows, clean] = [
      await resultOf("solution", "--rubric", fileOf("r.yaml", `\uFEFF${text}`)),
      await resultOf("solution"),
    ];
    expect(windows).toEqual(clean);
  });

  const firstCheck = (change) => () => rubricWith((it) => Object.assign(it.sections[0].checks[0], change));
  test.each([
    [firstCheck({ points: -1 }), /solver > checks > finds-words > points must be at least 0/],
    [firstCheck({ points: "2,5" }), /points must be a number/],
    [firstCheck({ points: 0.333 }), /at most two decimals/],
    [firstCheck({ pionts: 2 }), /pionts is not a setting/],
    [firstCheck({ needs: ["solver.qu"] }), /needs solver.qu, which is not a check listed before it/],
    [firstCheck({ id: "straight" }), /listed twice/],
    [
      () => rubricWith((it) => it.sections[3].checks.push({ id: "new", title: "New", points: 1 })),
      /rubric.yaml:\d+: no suite has a test for handin.new/,
    ],
    [() => fileOf("r.yaml", "title: [unclosed"), /cannot be used/],
    [() => fileOf("r.yaml", "just words"), /must hold settings/],
    [() => "bogle", /no file, nor one of boggle, backtracking/],
  ])("is refused when it is wrong (%#)", async (make, message) => {
    expect(await grade("solution", "--rubric", make())).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

test.each([
  [[], /Say what to grade/],
  [["no-such-folder"], /no file or folder no-such-folder/],
  [["solution", "--format", "pdf"], /Invalid values/],
  [["solution", "--colour"], /Unknown argument/],
  [["solution", "--only", "nope"], /no check nope.*trie\.size/],
  [["class", "solution"], /Missing required argument: out/],
  [["kit", "--out", "kit.tar"], /must name a .zip/],
])("wrong usage has status 2: %j", async (args, message) => {
  expect(await grade(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--help lists the commands and the exit statuses", async () => {
  expect((await grade("--help")).stdout).toMatch(
    /check <submission>.*class \[download\].*kit.*gradescope.*Exit status/s,
  );
});

test("an unwritable scratch folder is a failure of the grader, never a zero", async () => {
  const unusable = join(fileOf("file", ""), "below");
  expect(await run(process.execPath, [GRADE, "solution"], { env: { TMPDIR: unusable, TEMP: unusable } })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/grader itself failed.*scratch folder/),
  });
});
