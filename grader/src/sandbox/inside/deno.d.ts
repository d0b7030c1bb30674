// The little of Deno that the harness and the reaper use.
interface DenoWriter {
  writeSync(bytes: Uint8Array): number;
}

declare const Deno: {
  args: string[];
  stdin: { readSync(into: Uint8Array): number | null };
  stdout: DenoWriter;
  stderr: DenoWriter;
  memoryUsage(): { rss: number };
  readFileSync(path: string): Uint8Array;
  exit(status: number): never;
  kill(pid: number, signal: string): void;
  removeSync(path: string, options: { recursive: boolean }): void;
};

declare function addEventListener(
  type: "beforeunload" | "error" | "unhandledrejection",
  listener: (event: { preventDefault(): void; error?: unknown; reason?: unknown }) => void,
): void;
