// Two thirds of a type check go on reading Node's and the language's own types. In a class, one checker reads them once.
// Each submission is still a program of its own there, so that nothing one declares is seen by another.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { API, type Program } from "typescript-native/async";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";
import { type CheckerConfig, checkerProgram } from "#core";
import { Watchdog } from "../sandbox/watchdog.ts";
import type { Workspace } from "../sandbox/workspace.ts";

/** Well under the limits of a checker that runs alone, which has the last word on anything slower. */
const LIMITS = { cpuSeconds: 3, memoryMB: 200 };

interface Server {
  child: ChildProcessByStdio<Writable, Readable, null>;
  api: API;
  watchdog: Watchdog;
  /** Kept until the next one is made, since the files that no program uses are forgotten. */
  latest?: Program;
}

export class SharedChecker {
  #server: Server | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {}

  /** False also if it cannot tell. */
  isClean(config: CheckerConfig, folder: string, own: string[]): Promise<boolean> {
    const answer = this.#queue
      .then(() => this.#check(config, folder, own))
      .catch(() => {
        this.close();
        return false;
      });
    this.#queue = answer;
    return answer;
  }

  close(): void {
    this.#server?.child.kill("SIGKILL");
    this.#server = undefined;
  }

  async #check(config: CheckerConfig, folder: string, own: string[]): Promise<boolean> {
    this.#server ??= this.#start();
    const server = this.#server;
    server.watchdog.allow(LIMITS.cpuSeconds);
    const { fileNames, options } = await server.api.parseJsonConfigFileContent(config, { configDirectory: folder });
    const program = await server.api.createProgram(fileNames, options);
    const found = await Promise.all([
      program.getProgramDiagnostics(),
      program.getSyntacticDiagnostics(own),
      program.getSemanticDiagnostics(own),
    ]);
    await server.latest?.dispose();
    server.latest = program;
    server.watchdog.allow(undefined);
    return found.flat().length === 0;
  }

  /** The API would start the process itself, where nothing could watch it. */
  #start(): Server {
    const child = spawn(checkerProgram(), ["--api", "--async", "--cwd", this.workspace.folder], {
      env: { GOMAXPROCS: "1", GOGC: "300", GOMEMLIMIT: "130MiB" },
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
    });
    this.workspace.adopt(child);
    const connection = createMessageConnection(
      new StreamMessageReader(child.stdout),
      new StreamMessageWriter(child.stdin),
    );
    child.stdin.on("error", () => {});
    // This fails every request that is still open.
    child.on("close", () => connection.dispose()).on("error", () => connection.dispose());
    connection.listen();
    const api = new API({
      transport: {
        async request(method, payload) {
          const result = await connection.sendRequest(
            method,
            ...(payload && payload !== "null" ? [JSON.parse(payload)] : []),
          );
          return { value: JSON.stringify(result ?? null), bytesSent: 0, bytesReceived: 0 };
        },
        requestBinary: () => Promise.reject(new Error("No syntax tree is ever asked for.")),
        close(): void {},
      },
    });
    return { child, api, watchdog: new Watchdog(child, LIMITS.memoryMB, () => child.kill("SIGKILL")) };
  }
}
