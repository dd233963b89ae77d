import type { ComponentChildren } from "preact";
import "./sheet.css";

/** Something wider or longer than its place, which the keyboard can scroll too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus so that the arrow keys can scroll it
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

interface SheetProps {
  label: string;
  columns: string[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
  /** For cells that change, and should not move the others. */
  evenColumns?: boolean;
}

export function Sheet({ label, columns, rows, evenColumns }: SheetProps) {
  return (
    <Scroller label={label}>
      <table class={`sheet ${evenColumns ? "even" : ""}`}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
