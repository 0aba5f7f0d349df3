import { Readable } from "node:stream";
import { giveWay } from "#shop/give-way.ts";

export type Cell = string | number | boolean | null | undefined;
/** Each heading, with how to get its cell from a row. */
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>;

export const EXPORT_BATCH = 100;

/** Text that a spreadsheet would run, or that already looks escaped. A plain negative number is neither. */
const NEEDS_ESCAPE = /^(?!-\d+(\.\d+)?$)'*\s*[=+\-@\t\r＝＋－＠]/;

/** A leading apostrophe makes a spreadsheet show the cell as text. */
const escapeCell = (cell: Cell): string => (NEEDS_ESCAPE.test(String(cell ?? "")) ? `'${cell}` : String(cell ?? ""));

/** Undoes that, so that an export imports back unchanged. */
export const unescapeCell = (cell: string): string =>
  cell.startsWith("'") && NEEDS_ESCAPE.test(cell.slice(1)) ? cell.slice(1) : cell;

/** Streams batches of rows as CSV that Excel opens as UTF-8. Memory holds one batch, and no cell runs as a formula. */
export function csvStream<Row>(columns: CsvColumns<Row>, batches: AsyncIterable<Row[]> | Iterable<Row[]>): Readable {
  async function* lines() {
    const { stringify } = await import("csv-stringify/sync");
    const options = { record_delimiter: "windows", quoted_match: /[\r\n;\t]/ } as const;
    const cells = Object.values(columns);
    yield stringify([Object.keys(columns)], { ...options, bom: true });
    for await (const rows of batches) {
      yield stringify(
        rows.map((row) => cells.map((cell) => escapeCell(cell(row)))),
        options,
      );
      await giveWay();
    }
  }
  return Readable.from(lines(), { objectMode: false });
}

/** Walks a table by id. `read` gives the next `EXPORT_BATCH` rows whose id is above the one given, in order. */
export async function* batchesById<Row extends { id: number }>(
  read: (afterId: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(0); rows.length > 0; rows = await read((rows.at(-1) as Row).id)) yield rows;
}
