import { GRADE, start, until } from "./run.ts";

/** Runs `grade review` until `stop` is called. */
export async function startReview(...args) {
  const { child, ended, output } = start(process.execPath, [GRADE, "review", ...args]);
  await until(() => output.stdout.includes("Ctrl+C") || child.exitCode !== null);
  const [address] = /http:\S+/.exec(output.stdout) ?? [];
  if (!address) throw new Error(output.stderr);
  const get = async (path) => (await fetch(address + path)).text();
  const versionOf = async (id) => /data-version="(\w+)"/.exec(await get(`student?id=${id}`))[1];
  const outputs = async () => JSON.parse(await get("outputs"));
  const settled = async () => {
    while ((await outputs()).isWriting) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  return {
    address,
    get,
    versionOf,
    outputs,
    settled,
    async save(id, change, version = undefined) {
      const body = JSON.stringify({ version: version ?? (await versionOf(id)), change });
      const response = await fetch(`${address}student?id=${id}`, { method: "POST", body });
      return { status: response.status, text: await response.text() };
    },
    async stop() {
      // Windows has no signal that lets it finish.
      if (process.platform === "win32" && child.exitCode === null) await settled().catch(() => {});
      child.kill("SIGINT");
      return ended;
    },
  };
}
