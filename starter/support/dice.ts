import type { Board } from "./board.ts";

const DICE = (
  "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy " + "distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz"
).split(" ");

/** Shakes the sixteen dice into a 4×4 board. The same seed gives the same board on every machine. */
export function rollBoard(seed: number = Math.floor(Math.random() * 2 ** 32)): Board {
  const below = seededIntegers(seed);
  const cup = [...DICE];
  const rollOne = (): string => cup.splice(below(cup.length), 1)[0][below(6)];
  return Array.from({ length: 4 }, () => rollOne() + rollOne() + rollOne() + rollOne());
}

/** A counter put through a bit mixer, since `Math.random` takes no seed. */
function seededIntegers(seed: number): (limit: number) => number {
  let counter = seed >>> 0;
  return (limit) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  };
}
