// Node's modules as the student's code gets them. What is private to the machine is made up, and the same everywhere.
import process from "node:process";
import { sleep, TIMERS } from "./timers.ts";

type Module = Record<string, unknown>;

const GIGABYTE = 2 ** 30;
const USER = { uid: 1000, gid: 1000, username: "student", homedir: "/home/student", shell: null };
const CPU = { model: "sandbox", speed: 3000, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } };

const OS = {
  homedir: () => USER.homedir,
  userInfo: () => ({ ...USER }),
  hostname: () => "sandbox",
  cpus: () => [CPU],
  availableParallelism: () => 1,
  totalmem: () => GIGABYTE,
  freemem: () => GIGABYTE,
  loadavg: () => [0, 0, 0],
  uptime: () => 1,
  release: () => "1.0.0",
  version: () => "1.0.0",
  networkInterfaces: () => ({}),
};

const real = (name: string): Module => process.getBuiltinModule(name) as Module;

/** Deno's own asks who the user is. Here, whatever can be seen can be read. */
function accessOf(fs: typeof import("node:fs")): Module {
  Object.assign(fs.promises, { access: async (path: string) => void (await fs.promises.stat(path)) });
  return {
    accessSync: (path: string) => void fs.statSync(path),
    access: (path: string, ...rest: unknown[]) =>
      fs.stat(path, (error) => (rest.at(-1) as (it: unknown) => void)(error)),
  };
}

const STAND_INS: Record<string, () => Module> = {
  os: () => OS,
  fs: () => accessOf(real("fs") as never),
  "fs/promises": () => ({ access: (builtin("fs").promises as Module).access }),
  timers: () => TIMERS,
  "timers/promises": () => ({ setTimeout: sleep }),
};

Object.assign(process, {
  getuid: () => USER.uid,
  geteuid: () => USER.uid,
  getgid: () => USER.gid,
  getegid: () => USER.gid,
});

const made = new Map<string, Module>();

export function builtin(specifier: string): Module {
  const name = specifier.replace(/^node:/, "");
  const module = made.get(name) ?? real(specifier);
  if (!made.has(name) && Object.hasOwn(STAND_INS, name)) Object.assign(module, STAND_INS[name]());
  made.set(name, module);
  return module;
}
