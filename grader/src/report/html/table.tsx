import type { VNode } from "preact";

interface Props {
  heading: string;
  /** A column whose name starts with `#` holds numbers. */
  columns: string[];
  /** By the page's `table` script, which also filters it. A page has one such table. */
  isSortable?: boolean;
  children: VNode[];
}

export function Table({ heading, columns, isSortable, children }: Props): VNode | null {
  if (children.length === 0) return null;
  return (
    <section class="scroll" id={isSortable ? "students" : undefined}>
      <h2>{heading}</h2>
      {isSortable && (
        <div class="filters">
          <input type="search" name="text" placeholder="Filter" aria-label="Filter" />
          <button type="button" hidden>
            Show all
          </button>
          <output />
        </div>
      )}
      <table>
        <thead>
          <tr>
            {columns.map((column) => {
              const name = column.replace("#", "");
              return (
                <th class={column.startsWith("#") ? "number" : undefined}>
                  {isSortable && name ? <button type="button">{name}</button> : name}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}
