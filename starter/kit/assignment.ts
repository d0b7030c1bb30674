import { ASSIGNMENTS, type Assignment, isSet } from "#core";
import manifest from "../package.json" with { type: "json" };

const config: { assignment: string; set?: Assignment } = manifest.config;

/** The assignment that this kit was made for, as its course has set it. */
export const ASSIGNMENT: Assignment = config.set ?? ASSIGNMENTS.filter(({ name }) => name === config.assignment)[0];

/** Whether the course gives points for this check. */
export const isAsked = (checkId: string): boolean => isSet(ASSIGNMENT, checkId);
