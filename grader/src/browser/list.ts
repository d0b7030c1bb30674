// In the list of all, a click on a name starts a round of the students who pass the filters, in the table's order.
import "./table.ts";
import { findAll } from "./find.ts";

const FILTERS = "filters of the list";

/** With the filters that this window's round was started from. */
export const listAddress = (): string => `all${sessionStorage.getItem(FILTERS) ?? ""}`;

export function startList(): void {
  sessionStorage.removeItem(FILTERS);
  addEventListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("#students tbody a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const shown = findAll<HTMLAnchorElement>("#students tbody tr:not([hidden]) a");
    const body = JSON.stringify(shown.map(({ href }) => new URL(href).searchParams.get("id")));
    // If the server is gone, the browser says so when it follows the link.
    const response = await fetch("rounds", { method: "POST", body }).catch(() => undefined);
    sessionStorage.setItem(FILTERS, location.search);
    location.assign(response?.ok ? `${link.href}&round=${await response.text()}` : link.href);
  });
}
