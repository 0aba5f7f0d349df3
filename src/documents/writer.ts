import { PDFDocument, type PDFPage } from "@cantoo/pdf-lib";
import { type Box, Canvas, type Color, LINE_HEIGHT, type TextStyle } from "./canvas.ts";
import { code128Bars, qrBars } from "./codes.ts";

export const INCH = 72;
export type PageSize = readonly [width: number, height: number];
export const LETTER: PageSize = [8.5 * INCH, 11 * INCH];
export const LABEL_4X6: PageSize = [4 * INCH, 6 * INCH];

export interface PdfOptions {
  title: string;
  size?: PageSize;
  margin?: number;
  /** Of body text. Headings and gaps follow it. */
  fontSize?: number;
  /** Puts SAMPLE across every page. */
  sample?: boolean;
  /** Small print in the bottom margin of every page, beside the page's number. */
  footer?: string;
}

export interface Column {
  heading?: string;
  /** Its share of the width, against the other columns. Default 1. */
  width?: number;
  align?: TextStyle["align"];
}

export type Cell = string | (TextStyle & { text: string });

/** Makes a PDF. This module is heavy: load a document that uses it with `await import()`. */
export async function writePdf(options: PdfOptions, write: (pdf: Writer) => void | Promise<void>): Promise<Buffer> {
  const canvas = await Canvas.open(options.title);
  const writer = new Writer(canvas, options);
  await write(writer);
  writer.finish();
  return Buffer.from(await canvas.document.save());
}

/** Writes down the page and starts a new one when it is full. Lengths are in points. */
export class Writer {
  readonly #canvas: Canvas;
  readonly #options: PdfOptions & Required<Pick<PdfOptions, "size" | "margin" | "fontSize">>;
  readonly #pages: PDFPage[] = [];
  #current: PDFPage | undefined;
  #frame: { x: number; width: number; bottom: number; flows: boolean };
  #y: number;

  constructor(canvas: Canvas, options: PdfOptions) {
    const { size = LETTER, margin = 48, fontSize = 10 } = options;
    this.#canvas = canvas;
    this.#options = { ...options, size, margin, fontSize };
    this.#frame = { x: margin, width: size[0] - 2 * margin, bottom: size[1] - margin, flows: true };
    this.#y = margin;
  }

  /** Whatever is written next starts a page. No page is ever left blank. */
  newPage(): void {
    this.#current = undefined;
    this.#y = this.#options.margin;
  }

  /** Starts a page unless this much room is left, so that what follows stays together. Tells whether it did. */
  keep(height: number): boolean {
    const isFull = this.#frame.flows && this.#y + height > this.#frame.bottom;
    if (isFull) this.newPage();
    return isFull;
  }

  space(height = this.#options.fontSize): void {
    this.#y += height;
  }

  title(text: string, style?: TextStyle): void {
    this.text(text, { size: this.#options.fontSize * 1.9, bold: true, ...style });
  }

  heading(text: string): void {
    const { fontSize } = this.#options;
    this.space(fontSize * 1.4);
    this.keep(fontSize * 6);
    this.text(text, { size: fontSize * 1.2, bold: true });
    this.space(fontSize * 0.4);
  }

  /** Wrapped text. Line breaks in it are kept. */
  text(text: string, style?: TextStyle): void {
    this.#row([{}], [{ ...style, text }]);
  }

  /** Rows of a label and its value. Those without a value are left out. */
  facts(rows: readonly (readonly [label: string, value: Cell | null | undefined])[], labelShare = 0.28): void {
    for (const [label, value] of rows) {
      if (!value) continue;
      this.#row([{ width: labelShare }, { width: 1 - labelShare }], [{ text: label, color: "muted" }, value]);
      this.space(this.#options.fontSize * 0.25);
    }
  }

  /** A ruled table whose headings repeat on every page. Without headings it has no rules, which suits totals. */
  table(columns: readonly Column[], rows: readonly (readonly Cell[])[]): void {
    const { fontSize } = this.#options;
    const ruled = columns.some((column) => column.heading);
    const headings = columns.map(({ heading = "" }) => ({ text: heading, size: fontSize * 0.9, bold: true }));
    const ruledRow = (cells: readonly Cell[]) => {
      this.#row(columns, cells);
      if (ruled) this.rule();
      else this.space(fontSize * 0.25);
    };
    rows.forEach((cells, index) => {
      const headingsHeight = ruled && index === 0 ? fontSize * 2.5 : 0;
      this.keep(this.#layOut(columns, cells).height + headingsHeight);
      if (ruled && (index === 0 || !this.#current)) ruledRow(headings);
      ruledRow(cells);
    });
  }

  rule(color: Color = "line", thickness = 0.6): void {
    const gap = this.#options.fontSize * 0.4;
    this.fill({ ...this.#frame, y: this.#y + gap, height: thickness }, color);
    this.space(2 * gap + thickness);
  }

  /** A Code 128 barcode across the width, unless it is given one. Scanners need about 12 points clear on each side. */
  barcode(text: string, { height = 40, width = this.#frame.width, align }: CodeOptions & Partial<Box> = {}): void {
    if (text) this.#canvas.fill(...this.#take(width, height, align), "ink", code128Bars(text));
  }

  qrCode(text: string, { size = 72, align }: CodeOptions & { size?: number } = {}): void {
    if (text) this.#canvas.fill(...this.#take(size, size, align), "ink", qrBars(text));
  }

  fill(box: Box, color: Color): void {
    this.#canvas.fill(this.#page, box, color);
  }

  /** Writes inside a box of the current page, as on a sheet of labels. Lines of text that do not fit are left out. */
  within({ x, y, width, height }: Box, write: () => void): void {
    const [frame, before] = [this.#frame, this.#y];
    this.#frame = { x, width, bottom: y + height, flows: false };
    this.#y = y;
    write();
    [this.#frame, this.#y] = [frame, before];
  }

  /** Short blocks side by side, each with its share of the width. They stay on this page: call `keep` first. */
  sideBySide(...blocks: [share: number, write: () => void][]): void {
    const top = this.#y;
    const places = this.#divide(blocks.map(([width]) => ({ width })));
    let lowest = top;
    places.forEach((place, index) => {
      this.within({ ...place, y: top, height: this.#frame.bottom - top }, () => {
        blocks[index]?.[1]();
        lowest = Math.max(lowest, this.#y);
      });
    });
    this.#y = lowest;
  }

  /** Adds the pages of another PDF as they are. Rejects if the bytes are not a readable PDF. */
  async append(bytes: Uint8Array): Promise<void> {
    const { document } = this.#canvas;
    const other = await PDFDocument.load(bytes, { updateMetadata: false });
    for (const page of await document.copyPages(other, other.getPageIndices())) document.addPage(page);
    this.newPage();
  }

  /** Gives a function that puts the first page of another PDF in a box. The file holds that page only once. */
  async stampOf(bytes: Uint8Array): Promise<(box: Box) => void> {
    const stamp = await this.#canvas.document.embedPage((await PDFDocument.load(bytes)).getPage(0));
    return (box) => this.#canvas.stamp(this.#page, box, stamp);
  }

  /** Called by `writePdf`, once the number of pages is known. */
  finish(): void {
    const { sample, footer, margin, size, fontSize } = this.#options;
    const at = { x: margin, y: size[1] - margin * 0.7, width: size[0] - 2 * margin };
    const style = { size: fontSize * 0.8, color: "muted" } as const;
    const [note = ""] = this.#canvas.typeface().wrap(footer ?? "", style.size, at.width * 0.85);
    for (const page of this.#pages) {
      if (sample) this.#canvas.watermark(page, "SAMPLE");
      if (footer === undefined) continue;
      const pages = this.#canvas.document.getPages();
      this.#canvas.line(page, note, at, style);
      this.#canvas.line(page, `Page ${pages.indexOf(page) + 1} of ${pages.length}`, at, { ...style, align: "right" });
    }
  }

  get #page(): PDFPage {
    if (!this.#current) {
      this.#current = this.#canvas.document.addPage([...this.#options.size]);
      this.#pages.push(this.#current);
    }
    return this.#current;
  }

  #take(width: number, height: number, align: TextStyle["align"] = "left"): [PDFPage, Box] {
    this.keep(height);
    const x = this.#frame.x + (this.#frame.width - width) * { left: 0, center: 0.5, right: 1 }[align];
    this.#y += height;
    return [this.#page, { x, y: this.#y - height, width, height }];
  }

  #divide(columns: readonly Column[]): { x: number; width: number }[] {
    const gap = this.#options.fontSize;
    const shares = columns.reduce((sum, { width = 1 }) => sum + width, 0);
    const unit = (this.#frame.width - gap * (columns.length - 1)) / shares;
    let x = this.#frame.x;
    return columns.map(({ width = 1 }) => {
      const place = { x, width: width * unit };
      x += place.width + gap;
      return place;
    });
  }

  #layOut(columns: readonly Column[], cells: readonly Cell[]) {
    const laid = this.#divide(columns).map((place, index) => {
      const cell = cells[index] ?? "";
      const { text, size = this.#options.fontSize, ...rest } = typeof cell === "string" ? { text: cell } : cell;
      const style: TextStyle & { size: number } = { align: columns[index]?.align, ...rest, size };
      return { place, style, lines: this.#canvas.typeface(style.bold).wrap(text, size, place.width) };
    });
    const step = Math.max(...laid.map(({ style }) => style.size)) * LINE_HEIGHT;
    const count = Math.max(...laid.map(({ lines }) => lines.length));
    return { laid, step, count, height: step * count };
  }

  /** Line by line, so that a cell taller than a page runs on. */
  #row(columns: readonly Column[], cells: readonly Cell[]): void {
    const { laid, step, count } = this.#layOut(columns, cells);
    for (let index = 0; index < count; index++) {
      this.keep(step);
      if (!this.#frame.flows && this.#y + step > this.#frame.bottom + 0.01) return;
      for (const { place, style, lines } of laid) {
        this.#canvas.line(this.#page, lines[index] ?? "", { ...place, y: this.#y }, style);
      }
      this.#y += step;
    }
  }
}

type CodeOptions = Pick<TextStyle, "align">;
