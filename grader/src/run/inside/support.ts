// Built as a module of its own, which the harness and the student's bundles share.
export * from "#support";
