import "./duplicates.test.ts";
import "./no-reuse.test.ts";
import "./reuse.test.ts";
import "./sample.test.ts";
