// Loaded into the command with --import, to do to it what a kill or Windows would. BAD_DISK says what, and where.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { folder, killAt, isLocking, staysLocked, isOneDrive } = JSON.parse(process.env.BAD_DISK);
const refusal = (code) => Object.assign(new Error(`${code}: simulated`), { code });
const tried = new Set();
let writes = 0;

for (const name of ["writeFileSync", "appendFileSync", "renameSync", "readFileSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (!String(path).startsWith(folder)) return real(path, ...rest);
    if (name !== "readFileSync" && ++writes === killAt) {
      if (name !== "renameSync") real(path, rest[0].slice(0, rest[0].length >> 1), rest[1]);
      process.kill(process.pid, "SIGKILL");
    }
    const target = name === "renameSync" ? rest[0] : path;
    if (staysLocked && name === "renameSync" && target.endsWith(staysLocked)) throw refusal("EPERM");
    if (isLocking && !target.includes(".drafts") && tried.size < tried.add(name + target).size) throw refusal("EBUSY");
    return real(path, ...rest);
  };
}

if (isOneDrive) {
  const real = fs.readdirSync;
  const asLink = { isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false };
  fs.readdirSync = (path, options) =>
    real(path, options).map((child) =>
      child.name && String(path).startsWith(folder) ? Object.assign(child, asLink) : child,
    );
}
syncBuiltinESMExports();
