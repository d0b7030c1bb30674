import { button, fill, html, svg } from "./dom.ts";

const MILLISECONDS_A_STEP = 700;
const SPEEDS = [1, 3, 10];
const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M6 5h2v14H6zM19 5v14L9 12z",
  forward: "M16 5h2v14h-2zM5 5v14l10-7z",
};

const icon = (name: keyof typeof ICONS): SVGElement =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** Play, pause and a slider over the steps from 0 to `last`. */
export class Player {
  readonly element: HTMLElement;
  readonly #slider: HTMLInputElement;
  readonly #count = html("span", { class: "count" });
  readonly #play = button({ class: "play", "aria-label": "Play" }, () => this.#toggle(), icon("play"));
  readonly #faster = button({ class: "speed", title: "Speed" }, () => this.#changeSpeed(), `${SPEEDS[0]}×`);
  #speed = SPEEDS[0];
  #timer: number | undefined;

  /** `marks` are signs above the slider, by their steps. */
  constructor(
    readonly last: number,
    readonly draw: (step: number) => void,
    marks: [step: number, sign: string][] = [],
  ) {
    this.#slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
    this.#slider.addEventListener("input", () => this.goTo(this.step));
    const signs = marks.map(([step, sign]) =>
      html("span", { style: `left: ${(100 * step) / Math.max(last, 1)}%` }, sign),
    );
    this.element = html(
      "div",
      { class: "player" },
      button({ "aria-label": "Step back" }, () => this.goTo(this.step - 1), icon("back")),
      this.#play,
      button({ "aria-label": "Step forward" }, () => this.goTo(this.step + 1), icon("forward")),
      html("div", { class: "track" }, html("div", { class: "marks", "aria-hidden": "true" }, ...signs), this.#slider),
      this.#count,
      this.#faster,
    );
  }

  get step(): number {
    return this.#slider.valueAsNumber;
  }

  goTo(step: number): void {
    this.pause();
    this.#show(step);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    fill(this.#play, icon("play")).ariaLabel = "Play";
  }

  /** These keys are the player's wherever the focus is, so that a click does not change what they do. */
  onKey(event: KeyboardEvent): void {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const step = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.last }[key];
    if (altKey || ctrlKey || metaKey || (step === undefined && key !== " ")) return;
    event.preventDefault();
    if (step !== undefined) this.goTo(step);
    else if (!repeat) this.#toggle();
  }

  #changeSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    fill(this.#faster, `${this.#speed}×`);
  }

  #toggle(): void {
    if (this.#timer !== undefined) {
      this.pause();
      return;
    }
    fill(this.#play, icon("pause")).ariaLabel = "Pause";
    const advance = (): void => {
      this.#timer = setTimeout(advance, MILLISECONDS_A_STEP / this.#speed);
      this.#show(this.step === this.last ? 0 : this.step + 1);
      if (this.step === this.last) this.pause();
    };
    advance();
  }

  #show(step: number): void {
    this.#slider.valueAsNumber = step;
    fill(this.#count, `${this.step} / ${this.last}`);
    this.draw(this.step);
  }
}
