/** The work cannot be graded at all. The message says why. */
export class Refusal extends Error {}
