import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { folders } from "./folders.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";

/** In the order in which they are tried: Canvas's names have the loosest pattern. Class folders store the keys. */
export const PLATFORMS = { gradescope, moodle, brightspace, blackboard, canvas, folders };

export type PlatformName = keyof typeof PLATFORMS;

export const PLATFORM_NAMES = Object.keys(PLATFORMS) as PlatformName[];
