// Compiles the kit's own TypeScript into .cache/. In one go, that takes a fraction of the time that a loader would.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LAB = fileURLToPath(new URL("..", import.meta.url));
const CACHE = new URL("../.cache/", import.meta.url);

/** Packages stay where they are, and one that an entry does not use is not even loaded. */
const packagesOutside = {
  name: "packages",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
      path.startsWith("@exodus/") ? undefined : { external: true, sideEffects: false },
    ),
};

async function compile(entryPoints) {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: LAB,
    entryPoints,
    entryNames: "[name]",
    outdir: ".cache",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node26",
    tsconfigRaw: {},
    plugins: [packagesOutside],
    write: false,
  });
  mkdirSync(CACHE, { recursive: true });
  for (const { path, contents } of outputFiles) {
    if (existsSync(path) && readFileSync(path).equals(contents)) continue;
    // An editor may be running the tests at this very moment.
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
}

const inFolder = (folder, names) => names.split(" ").map((name) => `./${folder}/${name}.ts`);

/** Of all that is compiled. */
function fingerprint() {
  const paths = ["kit", "support"].flatMap((folder) =>
    readdirSync(join(LAB, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const path of ["package.json", ...paths.filter((it) => /\.(ts|js|json)$/.test(it))])
    hash.update(path).update(readFileSync(join(LAB, path)));
  return hash.digest("hex");
}

const [stamp, current] = [new URL("fingerprint.txt", CACHE), fingerprint()];
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== current) {
  await Promise.all([
    compile([
      ...inFolder("kit/tools", "check handin roll run show test"),
      ...inFolder("kit/jest", "config dependencies environment reporter transformer"),
    ]),
    // By itself, as it starts many times and needs little.
    compile(inFolder("kit/run", "child")),
  ]).catch((error) => {
    if (!error.errors) throw error;
    console.error("The kit's own files have been changed. Copy the one that is named above from the kit's zip again.");
    process.exit(2);
  });
  writeFileSync(stamp, current);
}

export const built = (name) => import(new URL(`${name}.js`, CACHE).href);
