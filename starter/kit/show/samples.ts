import type { Rules } from "#core";

export interface Sample {
  letters: string;
  /** Each word of its lexicon, with a path that spells it under some part's rules, if there is one. */
  paths: Record<string, number[]>;
}

/** The boards of samples/, each with few enough words for their whole trie to be drawn. */
export const SAMPLES: Record<string, Sample> = {
  murals: {
    letters: "tmedurinoaqgslye",
    paths: {
      mural: [1, 4, 5, 9, 13],
      murals: [1, 4, 5, 9, 13, 12],
      mud: [],
      qi: [10, 6],
      quay: [10, 9, 14],
      quin: [10, 6, 7],
      rain: [5, 9, 6, 7],
      rind: [5, 6, 7, 3],
      slay: [12, 13, 9, 14],
      tram: [],
    },
  },
  pun: {
    letters: "booeryehpudlionc",
    paths: {
      boy: [0, 1, 5],
      dude: [10, 9, 10, 6],
      held: [7, 6, 11, 10],
      hen: [],
      nod: [14, 13, 10],
      node: [14, 13, 10, 6],
      pry: [8, 4, 5],
      pun: [8, 9, 14],
      pup: [8, 9, 8],
    },
  },
  heft: {
    letters: "sreucghfsnltrols",
    paths: {
      eft: [2, 7, 11],
      erg: [2, 1, 5],
      hat: [],
      heft: [6, 2, 7, 11],
      her: [6, 2, 1],
      here: [6, 2, 1, 2],
      hue: [6, 3, 2],
      long: [10, 13, 9, 5],
    },
  },
  metro: {
    letters: "meqpjotpolrwezev",
    paths: {
      jet: [4, 1, 6],
      jolt: [4, 5, 9, 6],
      metro: [0, 1, 6, 10, 5],
      mole: [0, 5, 9, 12],
      zebra: [],
      zero: [13, 14, 10, 5],
      zoo: [13, 8, 5],
      zoom: [13, 8, 5, 0],
    },
  },
};

/** The sample's words that are on its board under these rules, with their paths. */
export function answerOf({ letters, paths }: Sample, { isQu, mayReuse }: Rules): Map<string, number[]> {
  const spelt = (path: number[]): string =>
    path.map((square) => (isQu && letters[square] === "q" ? "qu" : letters[square])).join("");
  return new Map(
    Object.entries(paths).filter(
      ([word, path]) => spelt(path) === word && (mayReuse || new Set(path).size === path.length),
    ),
  );
}
