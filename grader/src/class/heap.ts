import { setFlagsFromString } from "node:v8";

/** By default V8 lets the heap grow to four times what is in use, which is too much for a class of thousands. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=25");
}

/** A thread that starts under other flags than the build's refuses the grader's bytecode. */
export function restoreHeapFlag(): void {
  setFlagsFromString("--heap-growing-percent=0");
}
