import { built } from "./kit/build.js";

// The settings are in kit/jest/config.ts.
export default async () => (await built("config")).jestConfig();
