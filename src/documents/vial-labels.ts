import type { VialLabelFormat } from "#domain/lot.ts";
import { type Box, LINE_HEIGHT, type TextStyle } from "./canvas.ts";
import { INCH, LETTER, type PageSize, type Writer, writePdf } from "./writer.ts";

export interface VialLabel {
  productName: string;
  size: string | null;
  batchNumber: string;
  purity: number | null;
  /** YYYY-MM-DD. */
  expiresOn: string | null;
  /** The lot's public page, which the QR code opens. */
  url: string;
}

function roll(width: number, height: number) {
  const size: PageSize = [width * INCH, height * INCH];
  return { size, places: [{ x: 0, y: 0, width: size[0], height: size[1] }] };
}

const LAYOUTS: Record<VialLabelFormat, { size: PageSize; places: Box[] }> = {
  "roll-small": roll(1.5, 0.75),
  roll: roll(2, 1),
  sheet: {
    size: LETTER,
    places: Array.from({ length: 30 }, (_, index) => ({
      x: (0.1875 + (index % 3) * 2.75) * INCH,
      y: (0.5 + Math.floor(index / 3)) * INCH,
      width: 2.625 * INCH,
      height: INCH,
    })),
  },
};

/** No letter of the typeface is wider than this, in ems. */
const WIDEST_LETTER = 1.03;

export async function vialLabels(label: VialLabel, format: VialLabelFormat, count: number): Promise<Buffer> {
  const { size, places } = LAYOUTS[format];
  const [{ width, height }] = places as [Box];
  const options = { title: `Vial labels for lot ${label.batchNumber}`, margin: 0 };
  const one = await writePdf({ ...options, size: [width, height] }, (pdf) => drawLabel(pdf, label, width, height));
  return writePdf({ ...options, size }, async (pdf) => {
    const stamp = await pdf.stampOf(one);
    for (let left = count; left > 0; left -= places.length) {
      pdf.newPage();
      for (const place of places.slice(0, left)) stamp(place);
    }
  });
}

/** A batch number is never cut short: a long one is halved, and either is shrunk to fit two lines. */
function layOutBatch(batchNumber: string): { text: string; longestLine: number } {
  if (batchNumber.length <= 18) return { text: `Lot ${batchNumber}`, longestLine: batchNumber.length };
  const half = Math.ceil(batchNumber.length / 2);
  const first = `Lot ${batchNumber.slice(0, half)}`;
  return { text: [first, batchNumber.slice(half)].join("\n"), longestLine: first.length };
}

/** Measured in hundredths of the label's height, so that one design serves every format. */
function drawLabel(pdf: Writer, label: VialLabel, labelWidth: number, labelHeight: number): void {
  const unit = labelHeight / 100;
  const [margin, codeSide] = [8, 62];
  const fullWidth = labelWidth / unit - 2 * margin;
  const textWidth = fullWidth - codeSide - margin;
  const box = (x: number, y: number, width: number, height: number) => ({
    x: x * unit,
    y: y * unit,
    width: width * unit,
    height: height * unit,
  });
  const write = (text: string, at: { y: number; lines: number; width?: number }, style: TextStyle & { size: number }) =>
    pdf.within(box(margin, at.y, at.width ?? textWidth, at.lines * style.size * LINE_HEIGHT), () =>
      pdf.text(text, { ...style, size: style.size * unit }),
    );

  const { productName, size, batchNumber, purity, expiresOn } = label;
  const batch = layOutBatch(batchNumber);
  const batchSize = Math.min(9, textWidth / (batch.longestLine * WIDEST_LETTER));
  const nameLines = productName.length > 36 ? 3 : 2;
  const facts = [
    nameLines === 2 && productName.endsWith(` ${size}`) ? null : size,
    purity !== null && `Purity ${purity}%`,
  ]
    .filter(Boolean)
    .join(" · ");

  write(productName, { y: 6, lines: nameLines }, { size: 20 / nameLines, bold: true });
  write(facts, { y: 34, lines: 1 }, { size: 8 });
  write(expiresOn ? `Expires ${expiresOn}` : "", { y: 45, lines: 1 }, { size: 8 });
  write(batch.text, { y: 57, lines: 2 }, { size: batchSize, bold: true });
  write("Research use only. Not for human use.", { y: 83, lines: 1, width: fullWidth }, { size: 8 });
  pdf.within(box(margin + fullWidth - codeSide, margin + 2, codeSide, codeSide), () =>
    pdf.qrCode(label.url, { size: codeSide * unit }),
  );
}
