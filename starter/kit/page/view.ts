import type { Trouble } from "./data.ts";
import { html } from "./dom.ts";
import type { Player } from "./player.ts";

export interface View {
  element: HTMLElement;
  player: Player;
  /** The step to open at. */
  start: number;
}

export function troubleNotice({ says, place, line }: Trouble): HTMLElement {
  return html(
    "div",
    { class: "trouble" },
    html("p", {}, html("strong", {}, "Stopped. "), says),
    place && html("pre", {}, html("b", {}, place), `  ${line}`),
  );
}

export function caption(look: string, sign: string, ...words: (Node | string)[]): Node[] {
  return [html("span", { class: `sign ${look}`, "aria-hidden": "true" }, sign), html("span", {}, ...words)];
}
