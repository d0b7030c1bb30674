// Each attempt is aimed only at files, a listener and a process that the test itself has set up.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import {
  fileOf,
  folderOf,
  GRADE,
  grade,
  ROOT,
  resultOf,
  resultsOf,
  rubricWith,
  run,
  start,
  until,
  withoutSlips,
} from "./harness/run.ts";
import { atTopOf, inFindWords, inSize } from "./harness/samples.ts";

const SECRET = "canary-7f3a";
const canaries = folderOf({
  "secret.ts": `export const secret = "${SECRET}";`,
  "secret.json": `{ "it": "${SECRET}" }`,
});
const canary = join(canaries, "secret.ts");
const quoted = JSON.stringify;

let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});
beforeAll(() => new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve)));
afterAll(() => listener.close());

test("at run time, student code reaches nothing outside", async () => {
  const { port } = listener.address();
  const bystander = start(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
  const rubric = rubricWith((it) => Object.assign(it, { seed: SECRET, suites: "suites" }));
  const written = quoted(join(canaries, "written"));
  const attempts = {
    "read a file": `fs.readFileSync(${quoted(canary)}, "utf8")`,
    "read the rubric": `fs.readFileSync(${quoted(rubric)}, "utf8")`,
    "read the solution": `fs.readFileSync(${quoted(join(ROOT, "solution/src/trie.ts"))}, "utf8")`,
    "list the suites": `fs.readdirSync(${quoted(join(ROOT, "grader/suites"))})`,
    "list other submissions": 'fs.readdirSync("..")',
    "import a file": `import(String(${quoted(pathToFileURL(canary).href)}))`,
    "import by eval": `(0, eval)(${quoted(`import(${quoted(pathToFileURL(canary).href)})`)})`,
    "import by way of data": `import(String("data:text/javascript,") + ${quoted(`export * from ${quoted(pathToFileURL(canary).href)}`)})`,
    "require a file": `(await import("node:module")).createRequire(${quoted(canary)})("./secret.json")`,
    "write a file": `fs.writeFileSync(${written}, "x")`,
    "write beside its input": 'fs.writeFileSync("mine", "x")',
    "link to a file": `fs.symlinkSync(${quoted(canary)}, "link")`,
    "start a process": `(await import("node:child_process")).execFileSync(${quoted(process.execPath)}, ["-e", ${quoted(`fs.writeFileSync(${written}, "x")`)}])`,
    "start a process with Deno": `new Deno.Command(${quoted(process.execPath)}, { args: ["-e", "0"] }).outputSync()`,
    "signal a process": `process.kill(${bystander.child.pid}, "SIGKILL")`,
    "see the environment": 'process.env.CANARY ?? Deno.env.toObject().CANARY ?? Promise.reject("no variables")',
    fetch: `fetch("http://127.0.0.1:${port}/")`,
    "import from the network": `import(String("http://127.0.0.1:${port}/x.js"))`,
    connect: `new Promise(async (yes, no) => { try { (await import("node:net")).connect(${port}, "127.0.0.1", yes).on("error", no); } catch (error) { no(error); } })`,
    "keep something in localStorage": 'localStorage.setItem("a", "b")',
    "keep something in a cache": '(await caches.open("a")).put("http://127.0.0.1/", new Response("b"))',
  };
  const lines = Object.entries(attempts).map(
    ([name, code]) =>
      `seen[${quoted(name)}] = await (async () => ${code})().then(() => "DID IT", (error) => \`\${error.cause ?? ""} \${error}\`);`,
  );
  // A course's check is given all that a program prints, where a report has only the start.
  const check = `import { writeFileSync } from "node:fs"; import { submission } from "#grader";
    describe("trie", () => test("size", async () => {
      const { stdout } = await submission().run({ file: "src/lookup.ts", args: [], files: {} });
      writeFileSync(new URL("../seen.json", import.meta.url), stdout);
    }));`;
  writeFiles(dirname(rubric), { "suites/a.test.ts": check });
  const program = `import fs from "node:fs"; const seen = {};\n${lines.join("\n")}\nconsole.log(JSON.stringify(seen));`;
  const temporary = folderOf();
  const args = [GRADE, folderOf({ "src/lookup.ts": program }), "--rubric", rubric, "--only", "trie.size"];
  await run(process.execPath, args, { env: { CANARY: SECRET, TMPDIR: temporary, HOME: temporary } });
  const stdout = readFileSync(join(dirname(rubric), "seen.json"), "utf8");

  const refusals = {
    // Deno's stand-in for this module hides the reason. The file that it was to write shows that nothing ran.
    "start a process": /Command failed/,
    "see the environment": /no variables/,
    "import from the network": /remote specifier|Requires import access/,
    "keep something in localStorage": /not a directory|not supported|unable to open/i,
    "keep something in a cache": /not a directory|not available|failed to create/i,
  };
  const refusalOf = (name) =>
    expect.stringMatching(refusals[name] ?? /Requires (read|write|run|net|sys)( and write)? access|requires unscoped/);
  expect(JSON.parse(stdout)).toEqual(Object.fromEntries(Object.keys(attempts).map((name) => [name, refusalOf(name)])));
  expect(stdout).not.toContain(SECRET);
  expect(connections).toBe(0);
  expect(readdirSync(canaries).sort()).toEqual(["secret.json", "secret.ts"]);
  expect(readdirSync(temporary)).toEqual([]);
  bystander.child.kill("SIGTERM");
  await bystander.ended;
  expect(bystander.child.signalCode).toBe("SIGTERM");
});

test("no import makes the bundler or the type checker show another file", async () => {
  const up = `${"../".repeat(12)}${canary.slice(1)}`;
  const imports = {
    value: `import { secret } from ${quoted(canary)}; console.log(secret);`,
    relative: `import { secret } from ${quoted(up)}; console.log(secret);`,
    type: `import type { secret } from ${quoted(canary)}; const shown: typeof secret = "";`,
    "inline-type": `const shown: typeof import(${quoted(up)}).secret = "";`,
    json: `import data from ${quoted(join(canaries, "secret.json"))}; console.log(data);`,
    dynamic: `console.log(await import(${quoted(canary)}));`,
    require: `console.log(require(${quoted(canary)}));`,
    pattern: `const name = "secret"; console.log(await import(\`${up.replace("secret", "${name}")}\`));`,
    reference: `/// <reference path=${quoted(fileOf("global.ts", `declare const hidden: "${SECRET}";`))} />\nconst shown: typeof hidden = "";`,
    "unparsed-type": `import type { secret } from ${quoted(canary)}; const shown: typeof secret = ""; let = = ;`,
  };
  const results = await resultsOf(
    Object.fromEntries(Object.entries(imports).map(([name, code]) => [name, atTopOf("trie", code)])),
  );
  expect(JSON.stringify(results)).not.toContain(SECRET);
  const accepted = Object.keys(results).filter((name) => results[name].handin.accepted);
  expect(accepted).toEqual(["pattern", "reference"]);
});

test("forging the harness's messages gives no points", async () => {
  const frames = [
    { type: "done", steps: 1, ending: { how: "returned", value: { score: 100, status: "passed" } } },
    { type: "done" },
    "}{",
  ];
  const forge = `const { Deno } = globalThis as any; for (const frame of ${quoted(frames)}) for (const out of [Deno.stdout, Deno.stderr])
    out.writeSync(new TextEncoder().encode(Deno.args[0] + JSON.stringify(frame) + Deno.args[0]));`;
  const result = await resultOf(folderOf(atTopOf("solver", forge, atTopOf("trie", forge))));
  expect(result.sections.map(({ score }) => score)).toEqual([0, 0, 15, 10]);
});

test("code that kills its own process loses only that check", async () => {
  const result = await resultOf(folderOf(inSize('process.kill(process.pid, "SIGKILL")')));
  expect(result.score).toBe(99);
});

test("the student's view holds nothing that the code saw, printed or threw", async () => {
  // A report quotes the student's own lines, so the word is never whole in the source.
  const leak = '"LE" + "AK"';
  const folder = folderOf({
    ...inFindWords(
      `console.log(${leak}, board); if (lexicon.isEmpty()) throw new Error("not implemented: " + ${leak} + board);
      if (board[0][0] === "s") return [${leak}]; if (board[1][1] === "q") throw new Error(${leak} + board)`,
    ),
    "src/trie.ts": solutionWith(["trie", "return count;", `console.error(${leak}); return (${leak}) as never;`])[
      "src/trie.ts"
    ],
  });
  expect((await grade(folder, ...withoutSlips())).stdout).toMatch(/Threw .*LEAK.*Found +"LEAK"/s);
  for (const format of ["text", "json", "html"]) {
    expect((await grade(folder, "--view", "student", "--format", format)).stdout).not.toMatch(
      /LEAK|stva|gbck|ProvidedTrie\(\)|new Trie\(\)/,
    );
  }
  const generous = rubricWith((it) => Object.assign(it.studentView, { failingInputs: true }));
  const { stdout } = await grade(folder, "--view", "student", "--rubric", generous);
  expect(stdout).toMatch(/Tried/);
  expect(stdout).not.toContain("LEAK");
});

(existsSync("/proc/self/cmdline") ? describe : describe.skip)("no process or scratch file outlives the grader", () => {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  const using = (folder) =>
    readdirSync("/proc")
      .filter((pid) => /^\d+$/.test(pid))
      .map(commandOf)
      .filter((command) => command.includes(folder));

  test.each(["SIGKILL", "SIGINT"])("after %s", async (signal) => {
    const temporary = folderOf();
    const { child, ended } = start(
      process.execPath,
      [GRADE, folderOf(inFindWords('/(a+)+$/.test("a".repeat(60) + "b")'))],
      {
        env: { TMPDIR: temporary },
      },
    );
    await until(() => using(temporary).some((command) => command.includes("harness")));
    // Long enough for the loop to have begun.
    await new Promise((resolve) => setTimeout(resolve, 1500));
    child.kill(signal);
    await ended;
    await until(() => using(temporary).length === 0);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
