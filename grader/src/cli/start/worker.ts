import { parts } from "./load.ts";

const worker = await parts.worker();

export default worker.default;
export const { close, rewriteOutputs } = worker;
