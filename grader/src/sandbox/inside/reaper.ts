// Outlives the grader by a moment. Its input ends when the grader does, even by SIGKILL; it then clears up.
import { inputLines } from "./input-lines.ts";

const living = new Set<number>();
for (const line of inputLines()) {
  const pid = Number(line);
  if (pid > 0) living.add(pid);
  else living.delete(-pid);
}

function attempt(action: () => void): void {
  try {
    action();
  } catch {
    // It is gone already.
  }
}

for (const pid of living) attempt(() => Deno.kill(pid, "SIGKILL"));
attempt(() => Deno.removeSync(Deno.args[0], { recursive: true }));
