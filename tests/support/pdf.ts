import { decodePDFRawStream, PDFArray, PDFDict, PDFDocument, PDFName } from "@cantoo/pdf-lib";

const streamText = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");

function charactersOf(font) {
  const map = streamText(font.lookup(PDFName.of("ToUnicode")));
  const pairs = map.slice(map.indexOf("beginbfchar")).matchAll(/<(\w{4})> <(\w+)>/g);
  return new Map(Array.from(pairs, ([, code, hex]) => [code, Buffer.from(hex, "hex").swap16().toString("utf16le")]));
}

function linesOf(content, resources) {
  const named = (kind, name) => resources.lookup(PDFName.of(kind), PDFDict).lookup(PDFName.of(name));
  const marks = content.matchAll(/\/(\S+) [\d.]+ Tf[^<]*<(\w*)> Tj|\/(\S+) Do/g);
  return [...marks].flatMap(([, font, codes, stampName]) => {
    if (font) {
      const characters = charactersOf(named("Font", font));
      return codes.replace(/.{4}/g, (code) => characters.get(code));
    }
    const stamp = named("XObject", stampName);
    const own = stamp.dict.lookupMaybe(PDFName.of("Resources"), PDFDict);
    return own ? linesOf(streamText(stamp), own) : [];
  });
}

/** Each page's size and its text, one drawn line a line, for PDFs made by `writePdf`. */
export async function readPdf(bytes: Uint8Array) {
  const document = await PDFDocument.load(bytes);
  return document.getPages().map((page) => {
    const contents = page.node.Contents();
    const streams = contents instanceof PDFArray ? contents.asArray().map((ref) => document.context.lookup(ref)) : [];
    return { ...page.getSize(), text: linesOf(streams.map(streamText).join("\n"), page.node.Resources()).join("\n") };
  });
}

/** All the text of a PDF on one line. */
export const pdfText = async (bytes: Uint8Array) =>
  (await readPdf(bytes)).map((page) => page.text.replaceAll("\n", " ")).join(" ");
