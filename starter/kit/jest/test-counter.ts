import { Counter, USUAL_ROUNDS } from "#core";

const LIMITS = { steps: 200_000_000, rounds: USUAL_ROUNDS };

/** The step counter of the code that runs inside jest. Each test gets the whole allowance. */
export class TestCounter {
  left = 0;
  rounds = 0;
  #counter = this.#newCounter();
  #verdict: string | undefined;
  #longLoop: string | undefined;

  restart(): void {
    this.#counter = this.#newCounter();
    this.#verdict = undefined;
    this.#longLoop = undefined;
    this.left = 0;
    this.rounds = 0;
  }

  call(site: string): void {
    this.#pass(() => this.#counter.call(site));
  }

  round(site: string, rounds: number): void {
    this.#pass(() => this.#counter.round(site, rounds));
  }

  #pass(step: () => void): void {
    this.#counter.left = this.left;
    try {
      step();
    } catch (error) {
      throw this.#verdict ? new Error(this.#verdict) : error;
    } finally {
      this.left = this.#counter.left;
      this.rounds = this.#counter.rounds;
    }
  }

  #newCounter(): Counter {
    return new Counter(LIMITS, {
      onLongLoop: (site) => {
        this.#longLoop = site;
      },
      onLimit: (limit, site) => {
        this.#verdict =
          limit === "rounds"
            ? `${site}: This loop never ends. It was stopped after ${LIMITS.rounds / 1e6} million rounds.`
            : `${this.#longLoop ?? site}: This was stopped after ${LIMITS.steps / 1e6} million steps.`;
      },
    });
  }
}
