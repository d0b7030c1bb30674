// The decisions behind `npm run show`, in this process. kit-show.slow.test.ts runs the command and its page.
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import * as support from "#support";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { choiceOf } from "../../starter/kit/show/choice.ts";
import { readArguments, showCommand } from "../../starter/kit/show/command.ts";
import { recordSearch } from "../../starter/kit/show/probes.ts";
import { SAMPLES } from "../../starter/kit/show/samples.ts";
import { SEARCHES } from "../../starter/kit/show/searches.ts";
import { spellingsOf } from "../../starter/kit/show/spellings.ts";
import { stepsWithPaths, withoutRepeats } from "../../starter/kit/show/steps.ts";
import { LED_BY_LEXICON, loadSearch, lookUpsIn, RIGHT_SEARCHES, truthOf } from "./harness/replay.ts";
import { fileOf, ROOT } from "./harness/run.ts";

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const text = (letters, length) => Array.from({ length }, () => letters[below(letters.length)]).join("");
  return { below, text };
}

/** Few letters, so that every board repeats them, and most have several Qs. */
function randomPuzzles(count) {
  const { below, text } = seeded(22);
  const word = () => text(["a", "e", "s", "t", "u", "qu", "q", "z"], 1 + below(4));
  return Array.from({ length: count }, () => ({
    board: [0, 1, 2, 3].map(() => text("aeestuq", 4)),
    words: Array.from({ length: below(14) }, word),
  }));
}

async function stepsOf(run, search, puzzle) {
  const record = async (input) => {
    globalThis.labNotes = [];
    recordSearch(run, input, { support, running: (_, action) => action() });
    return globalThis.labNotes;
  };
  const input = { ...puzzle, search, maxNotes: 1e6 };
  const steps = await stepsWithPaths({ input, notes: await record(input), isWhole: true }, record);
  return steps && withoutRepeats(steps);
}

describe("the squares of a replay", () => {
  const named = (searches) => searches.map((it) => [it.owner, it.search.name, it]);

  test.each(named(RIGHT_SEARCHES.filter(({ owner }) => !LED_BY_LEXICON.includes(owner))))(
    "are those that %s's %s was on",
    async (_, __, right) => {
      const { search } = right;
      const [run, truth] = [await loadSearch(right.files, search), await truthOf(right)];
      for (const puzzle of randomPuzzles(20)) {
        const [steps, real] = [await stepsOf(run, search, puzzle), truth(puzzle)];
        expect(JSON.stringify(lookUpsIn(steps, search))).toBe(JSON.stringify(real.steps));
        if (search.lexicon === "trie") continue;

        const squares = steps.filter(({ kind }) => /enter|word|drop/.test(kind)).map(({ path }) => path.at(-1));
        const unmatched = real.tried.reduce((rest, square) => (rest[0] === square ? rest.slice(1) : rest), squares);
        expect(unmatched).toEqual([]);
        const letters = puzzle.board.join("");
        expect(steps.map(({ path }) => path.map((at) => letters[at]).join(""))).toEqual(steps.map((it) => it.letters));
      }
    },
  );

  test.each(named(RIGHT_SEARCHES.filter(({ owner }) => LED_BY_LEXICON.includes(owner))))(
    "are not known for %s's %s, even where no letter is repeated",
    async (_, __, { files, search }) => {
      const run = await loadSearch(files, search);
      const plain = [
        { board: ["bcde", "fghi", "jklm", "nopr"], words: ["ghl"] },
        { board: ["hcmx", "jfrd", "wkoe", "vbtl"], words: ["for"] },
      ];
      for (const puzzle of [...plain, ...Object.values(SAMPLES)])
        expect(await stepsOf(run, search, puzzle)).toBeUndefined();
    },
  );

  test.each([
    [
      "asks for each child twice",
      [
        ["solver", "parent.getChild(square.slot)", "parent.getChild(square.slot) && parent.getChild(square.slot)"],
        ["solver", "node.getChild(U)", "node.getChild(U) && node.getChild(U)"],
      ],
    ],
    ["reads a Q as a plain q", [["solver", "node = node.getChild(U);", "{}"]]],
  ])("are known on two Qs for a search that %s", async (_, edits) => {
    const run = await loadSearch(solutionWith(...edits), SEARCHES[0]);
    const steps = await stepsOf(run, SEARCHES[0], { board: ["qite", "este", "tnsi", "aetq"], words: ["quit", "qi"] });
    expect(steps.filter(({ path }) => !path)).toEqual([]);
    expect(new Set(steps.filter(({ letters }) => /^qu?i$/.test(letters)).map(({ path }) => String(path)))).toEqual(
      new Set(["0,1", "15,11"]),
    );
  });

  test("are known on a board of 25 squares", async () => {
    const run = await loadSearch(solutionWith(), SEARCHES[0]);
    for (const first of ["aaaaa", "qaaaq"]) {
      const steps = await stepsOf(run, SEARCHES[0], {
        board: [first, "aaaaa", "aaaaa", "aaaaa", "aaabe"],
        words: ["be"],
      });
      expect(steps.filter(({ kind }) => kind === "word")).toEqual([{ kind: "word", letters: "be", path: [23, 24] }]);
    }
  });
});

describe("the check of words", () => {
  test.each(SEARCHES)("agrees with the solution's $name", async (search) => {
    const run = await loadSearch(solutionWith(), search);
    for (const { board, words } of [...randomPuzzles(100), ...Object.values(SAMPLES)]) {
      const trie = new support.ProvidedTrie();
      trie.addAll(words);
      const found = new Set(run(board, search.lexicon === "trie" ? trie : support.buildDictionary(words)));
      expect(new Set(words.filter((word) => spellingsOf(word, board, search).length > 0))).toEqual(found);
    }
  });

  test("says that it cannot tell, rather than no, where the paths are too many", () => {
    expect(spellingsOf(`${"a".repeat(16)}b`, ["aaaa", "aaaa", "aaaa", "aaab"], SEARCHES[0])).toBeUndefined();
  });
});

describe("the command line", () => {
  const chosen = (line, parts = [1, 2]) => {
    const { searches, puzzles, adds } = choiceOf(readArguments(line.split(" ").filter(Boolean)), parts);
    return { code: [...searches.map(({ name }) => name), ...(adds ? ["Trie"] : [])], puzzles, adds };
  };

  test("names any input exactly, in characters that no shell treats specially", () => {
    const { below, text } = seeded(7);
    const odd = ["", "Trie", "part1", "pun", "a.txt", "-x", "board=x", "_27_", "don't", "é😀", "a b,c", '$%^&"`\n'];
    const word = () => (below(2) ? odd[below(odd.length)] : text("abqu", 1 + below(16)));
    for (let round = 0; round < 300; round++) {
      const width = 1 + below(5);
      const board = Array.from({ length: 1 + below(5) }, () => text("aqu", width));
      const input = { board, words: Array.from({ length: below(4) }, word), ...(below(2) && { given: word() }) };
      const command = showCommand("boggleWords", input);
      expect(command).toMatch(/^npm run show --( [a-zA-Z][\w=/]*)+$/);
      expect(readArguments(command.split(" ").slice(4))).toEqual({ code: ["boggleWords"], ...input });
    }
  });

  test.each([
    ["", [1, 2], ["findWords", "Trie"]],
    ["cat cot", [1, 2], ["Trie"]],
    ["cat cot", [1], ["findWords"]],
    ["board=pun cat", [1, 2], ["findWords"]],
    ["", [3], ["boggleWordsWithReuse", "boggleWords"]],
    ["given=her", [3], ["boggleWordsWithReuse", "boggleWords"]],
    ["boggleWords Trie cat", [1, 2], ["boggleWords", "Trie"]],
  ])("%j, in a kit for the parts %j, shows %j", (line, parts, code) => {
    expect(chosen(line, parts).code).toEqual(code);
  });

  test("takes a word as a word, whatever else it could be", () => {
    expect(chosen("pun abcdefghijklmnop constructor").adds).toEqual(["pun", "abcdefghijklmnop", "constructor"]);
  });

  test("takes a file of four-letter words as what it is said to be", () => {
    const path = fileOf("my words.txt", "heft\r\nLong\r\nhere\r\nloll\r\n");
    expect(readArguments([`lexicon=${path}`])).toEqual({ code: [], words: ["heft", "long", "here", "loll"] });
    expect(() => readArguments([path])).toThrow(`write board=${path} or lexicon=${path}`);
  });

  test.each([
    ["board=murals"],
    ["board=TMED/URIN/OAQuG/SLYE"],
    ["board=tmedurinoaqgslye"],
    [`board=${join(ROOT, "fixtures", "public", "board-murals.txt")}`],
    [join(ROOT, "fixtures", "public", "board-murals.txt")],
  ])("reads %s before a word as the board", (arg) => {
    expect(readArguments([arg, "cat"]).board).toEqual(["tmed", "urin", "oaqg", "slye"]);
  });

  test.each([
    ["board=no-such-board.txt", /no such file/],
    ["board=abc/de", /rows of one length/],
    ["board=puns", /not a sample/],
    ["board=", /not a sample/],
    ["board=pun board=heft", /given twice/],
    [`board=${"abcdef/".repeat(5)}`, /At most 25/],
    ["a.txt b.txt", /Say what a.txt is/],
    ["cat lexicon=words.txt", /not both/],
    ["words=a.txt", /no option words=/],
    ["part4", /no option part4/],
    ["cat,cot", /spaces between/],
    ["Trie board=pun", /has no board/],
    ["findWords given=pun", /Part 3/],
  ])("refuses %s", (line, pattern) => {
    expect(() => chosen(line)).toThrow(pattern);
  });
});
