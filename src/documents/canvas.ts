import fontkit from "@cantoo/fontkit";
import {
  degrees,
  drawText,
  fill,
  PDFDocument,
  type PDFEmbeddedPage,
  PDFName,
  type PDFPage,
  rectangle,
  rgb,
  setFillingColor,
} from "@cantoo/pdf-lib";
import type { Bar } from "./codes.ts";
import { Typeface } from "./typeface.ts";

const COLORS = {
  ink: rgb(0, 0, 0),
  muted: rgb(0.28, 0.33, 0.41),
  line: rgb(0.8, 0.84, 0.88),
  accent: rgb(0.06, 0.37, 0.35),
  white: rgb(1, 1, 1),
};
export type Color = keyof typeof COLORS;

/** In points from the page's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size?: number;
  bold?: boolean;
  color?: Color;
  align?: "left" | "center" | "right";
}

export const LINE_HEIGHT = 1.35;
const WHOLE: Bar[] = [{ x: 0, y: 0, width: 1, height: 1 }];
const UPRIGHT = { rotate: degrees(0), xSkew: degrees(0), ySkew: degrees(0) };
const round = (points: number) => Math.round(points * 1000) / 1000;

/** Puts marks at given places. It is the only code that knows PDF's operators and its upward axis. */
export class Canvas {
  readonly document: PDFDocument;
  readonly #regular: Typeface;
  readonly #bold: Typeface;

  private constructor(document: PDFDocument, regular: Typeface, bold: Typeface) {
    this.document = document;
    this.#regular = regular;
    this.#bold = bold;
  }

  static async open(title: string): Promise<Canvas> {
    // Without dates in it, the same data gives the same bytes, which are stored once.
    const document = await PDFDocument.create({ updateMetadata: false });
    document.registerFontkit(fontkit);
    document.setTitle(title);
    document.setLanguage("en-US");
    return new Canvas(document, await Typeface.embed(document, "regular"), await Typeface.embed(document, "semibold"));
  }

  typeface(bold = false): Typeface {
    return bold ? this.#bold : this.#regular;
  }

  /** One line of printable text, whose top is at `y`. */
  line(page: PDFPage, text: string, at: Omit<Box, "height">, style: TextStyle & { size: number }): void {
    if (!text) return;
    const { size, bold, color = "ink", align = "left" } = style;
    const face = this.typeface(bold);
    const font = PDFName.of(bold ? "Bold" : "Regular");
    const x = at.x + (at.width - face.widthOf(text, size)) * { left: 0, center: 0.5, right: 1 }[align];
    const place = { x: round(x), y: round(page.getHeight() - at.y - size * 1.04) };
    page.node.setFontDictionary(font, face.font.ref);
    page.pushOperators(
      ...drawText(face.font.encodeText(text), { ...UPRIGHT, ...place, font, size, color: COLORS[color] }),
    );
  }

  /** Fills the box, or only the given bars of it. */
  fill(page: PDFPage, box: Box, color: Color, bars = WHOLE): void {
    const shapes = bars.map(({ x, y, width, height }) =>
      rectangle(
        round(box.x + x * box.width),
        round(page.getHeight() - box.y - (y + height) * box.height),
        round(width * box.width),
        round(height * box.height),
      ),
    );
    page.pushOperators(setFillingColor(COLORS[color]), ...shapes, fill());
  }

  stamp(page: PDFPage, box: Box, stamp: PDFEmbeddedPage): void {
    page.drawPage(stamp, { ...box, y: page.getHeight() - box.y - box.height });
  }

  /** A faint word along the page's diagonal. */
  watermark(page: PDFPage, word: string): void {
    const { width, height } = page.getSize();
    const angle = Math.atan2(height, width);
    const length = Math.hypot(width, height) * 0.62;
    const size = length / this.#bold.widthOf(word, 1);
    const capHeight = size * 0.73;
    page.drawText(word, {
      font: this.#bold.font,
      size,
      opacity: 0.1,
      rotate: degrees((angle * 180) / Math.PI),
      x: (width - length * Math.cos(angle) + capHeight * Math.sin(angle)) / 2,
      y: (height - length * Math.sin(angle) - capHeight * Math.cos(angle)) / 2,
    });
  }
}
