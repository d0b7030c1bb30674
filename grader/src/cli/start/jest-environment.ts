import { parts } from "./load.ts";

export default (await parts.jestEnvironment()).default;
