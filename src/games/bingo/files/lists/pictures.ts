/** A folder of pictures, as a table of their names. */

import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { crc32 } from "node:zlib";
import { imageSize } from "image-size";
import { attempt, Problem } from "../../../../lib/errors.ts";
import { sha256 } from "../../../../lib/sha256.ts";
import { listed, plural, printable, quote } from "../../../../lib/text.ts";
import { type FileKind, readBytes } from "../../../../storage/files.ts";

const MAX_PICTURES = 200;
const MAX_MEGAPIXELS = 25;
const PICTURE: FileKind = { noun: "a picture", megabytes: 5 };

export interface Picture {
  readonly name: string;
  readonly path: string;
  /** The name of Parlor's own copy, which is made of its contents. */
  readonly file: string;
}

export function picturesIn(folder: string): { pictures: Picture[]; notes: string[] } {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const names = attempt(`read ${printable(folder)}`, () => readdirSync(folder))
    .filter((name) => !/^(?:\.|thumbs\.db$|desktop\.ini$)/i.test(name))
    .sort(compare);
  const wanted = names.filter((name) => /\.(?:png|jpe?g)$/i.test(name));
  if (wanted.length > MAX_PICTURES)
    throw new Problem(
      `${printable(folder)} has ${plural(wanted.length, "picture")}, and the limit is ${MAX_PICTURES}.`,
    );
  const others = names.filter((name) => !wanted.includes(name)).map(quote);
  const notes =
    others.length > 0
      ? [`Passed over ${listed(others, "and", 4)}: only PNG and JPEG files are played.`]
      : [];
  const pictures = wanted.map((name) => pictureAt(join(folder, name)));
  const twin = pictures.find(
    ({ name }, n) => pictures.findIndex((other) => other.name === name) < n,
  );
  if (twin)
    throw new Problem(
      `${printable(twin.path)} has the same name as another picture. Rename one of them.`,
    );
  return { pictures, notes };
}

function pictureAt(path: string): Picture {
  const bytes = readBytes(path, PICTURE);
  const { type, width, height } = sizeOf(bytes);
  const isWhole = type === "png" ? isWholePng(bytes) : type === "jpg" && isWholeJpeg(bytes);
  if (!isWhole || width * height === 0)
    throw new Problem(
      `${printable(path)} is damaged, or is not a PNG or JPEG picture. Save it again, or take it out.`,
    );
  if (width * height > MAX_MEGAPIXELS * 1e6)
    throw new Problem(
      `${printable(path)} is over ${MAX_MEGAPIXELS} megapixels, the limit. Make it smaller.`,
    );
  const name = printable(parse(path).name.normalize())
    .replace(/[_\s]+/g, " ")
    .trim();
  return { name, path, file: `${sha256(bytes).toString("hex").slice(0, 32)}.${type}` };
}

function sizeOf(bytes: Buffer): { type?: string; width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}

/** Each chunk has a checksum, which is far quicker to test than the picture is to decode. */
function isWholePng(bytes: Buffer): boolean {
  let hasPixels = false;
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end))
      return false;
    const kind = bytes.toString("latin1", at + 4, at + 8);
    if (kind === "IEND") return hasPixels;
    hasPixels ||= kind === "IDAT";
    at = end + 4;
  }
  return false;
}

/** A JPEG has no checksum, but one that was cut short lacks the mark that ends its last scan. */
function isWholeJpeg(bytes: Buffer): boolean {
  const [scan, end] = [0xda, 0xd9].map((mark) => bytes.lastIndexOf(Buffer.from([0xff, mark])));
  return scan > 0 && end > scan;
}
