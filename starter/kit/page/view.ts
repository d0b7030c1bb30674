import type { Trouble } from "./data.ts";
import { html } from "./dom.ts";
import type { Player } from "./player.ts";

export interface View {
  element: HTMLElement;
  player: Player;
  /** The step to open at. */
  start: number;
}

export function notice(look: string, lead: string, { says, place, line }: Trouble): HTMLElement {
  return html(
    "div",
    { class: look },
    html("p", {}, html("strong", {}, lead), ` ${says}`),
    place && html("pre", {}, html("b", {}, place), `  ${line}`),
  );
}

export function troubleNotice(trouble: Trouble): HTMLElement {
  return notice("trouble", trouble.isNotStarted ? "Not started." : "Stopped.", trouble);
}

export function caption(look: string, sign: string, ...words: (Node | string)[]): Node[] {
  return [html("span", { class: `sign ${look}`, "aria-hidden": "true" }, sign), html("span", {}, ...words)];
}
