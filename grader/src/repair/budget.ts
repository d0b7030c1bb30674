/** What each part of the search is charged. One unit is about a tenth of a millisecond, but no clock is ever read. */
const PRICES = {
  /** Writing a candidate into a file with others, and compiling that. */
  candidate: 1,
  call: 2,
  /** One more input of the same request. */
  item: 1 / 2,
  program: 8,
  step: 1 / 800,
  /** Running a check on one kind of answer. */
  verdict: 2,
  /** Running all of a file's checks on one. */
  ranking: 40,
  parse: 10,
  compilation: 100,
  process: 1200,
  proof: 1500,
};

export class Budget {
  constructor(public left: number) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  charge(what: keyof typeof PRICES, count = 1): void {
    this.left -= PRICES[what] * count;
  }
}
