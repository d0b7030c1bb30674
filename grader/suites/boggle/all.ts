import "./handin.test.ts";
import "./programs.test.ts";
import "./sample.test.ts";
import "./solver.test.ts";
import "./trie.test.ts";
