import { setFlagsFromString } from "node:v8";

/** V8 lets garbage grow to four times what is in use, which is much with thousands of students on the books. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=25");
}

/** A thread that starts under other flags than the build's refuses the grader's bytecode. */
export function restoreHeapFlag(): void {
  setFlagsFromString("--heap-growing-percent=0");
}
