// npm run roll [-- SEED]: prints a random board in the form that the boggle program reads.
import { drawBoard, rollBoard } from "#support";

const seed = process.argv
  .slice(2)
  .join(" ")
  .replace(/^--seed[ =]/, "");

if (/^\d*$/.test(seed) && Number(seed) < 2 ** 32) {
  console.log(drawBoard(rollBoard(seed === "" ? undefined : Number(seed))));
} else {
  console.error("Usage: npm run roll, or npm run roll -- SEED, where SEED is a whole number from 0 to 4294967295.");
  process.exitCode = 2;
}
