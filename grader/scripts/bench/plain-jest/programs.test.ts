import { writeFileSync } from "node:fs";

test.each([
  ["boggle", "board.txt", ["pun"]],
  ["lookup", "hen", ["[hen, pun]", "hen"]],
])("%s", (program, argument, expected) => {
  writeFileSync("words.txt", "pun\nhen\n");
  writeFileSync("board.txt", "booe\nryeh\npudl\nionc\n");
  const printed: string[] = [];
  jest.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  process.argv = ["node", program, "words.txt", argument];
  require(`./src/${program}`);
  expect(printed).toEqual(expected);
});
