import type { ComponentChildren, VNode } from "preact";
import type { Cause } from "../../model/result.ts";
import type { QuotedLine } from "../excerpt.ts";
import type { Item } from "../items.ts";
import { counted, locationText } from "../wording.ts";
import { causeId, placeId } from "./anchors.ts";
import { Example } from "./example.tsx";

const MAX_CHECKS_NAMED = 3;

interface Props {
  items: Item[];
  /** Whether the page has the code, so that a place can be a link. */
  hasCode: boolean;
}

export function CauseList({ items, hasCode }: Props): VNode {
  return <ol class="causes">{items.map((item) => causeEntry(item, hasCode))}</ol>;
}

function causeEntry(item: Item, hasCode: boolean): VNode {
  const { number, cause, cost, excerpt, fix, needs, hints, example } = item;
  const { location } = cause;
  return (
    <li id={causeId(number)} class={needs.length === 0 ? "fault" : "remark"}>
      <span class="badge">{number}</span>
      <h3>
        <span class="chip cost">−{cost.replace(", ", ",\n")}</span> {cause.text}
      </h3>
      <div class="body">
        {location && (
          <p class="place">
            <LocationLink location={location} isLink={hasCode} />
          </p>
        )}
        {excerpt.length > 0 && <div class="excerpt">{excerpt.map(quotedLine)}</div>}
        {fix && <p class="fix">{fix}</p>}
        {needs.length > 0 && <p>See {causeLinks(needs)}.</p>}
        {hints.map((hint) => (
          <p class="hint">
            <b>Hint:</b> {hint}
          </p>
        ))}
        <Example details={example} />
        {checkLinks(item)}
      </div>
    </li>
  );
}

export function LocationLink({
  location,
  isLink,
}: {
  location: NonNullable<Cause["location"]>;
  isLink: boolean;
}): VNode {
  const text = <code>{locationText(location)}</code>;
  return isLink ? <a href={`#${placeId(location)}`}>{text}</a> : text;
}

function quotedLine({ kind, number, text }: QuotedLine): VNode {
  return (
    <div class={kind} data-number={number ?? "+"}>
      <code>{text}</code>
    </div>
  );
}

export function causeLinks(numbers: number[]): ComponentChildren {
  return numbers.map((number, index) => (
    <>
      {index > 0 && ", "}
      <a href={`#${causeId(number)}`}>item {number}</a>
    </>
  ));
}

function checkLinks({ checks }: Item): VNode | null {
  if (checks.length === 0) return null;
  const links = checks.map(({ id, title }, index) => (
    <>
      {index > 0 && " · "}
      <a href={`#${id}`}>{title}</a>
    </>
  ));
  return checks.length > MAX_CHECKS_NAMED ? (
    <details class="affected">
      <summary>It affects {counted(checks.length, "check")}</summary>
      {links}
    </details>
  ) : (
    <p class="affected">
      {checks.length === 1 ? "Check" : "Checks"}: {links}
    </p>
  );
}
