import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { range } from "../../machines/core/lists.ts";
import { inHome } from "../../src/storage/home.ts";

/** A PNG of a disc, in a colour of its own on a clear ground. */
export function png(number: number, side = 40, height = side) {
  const chunk = (kind: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(body), body.length + 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(side);
  header.writeUInt32BE(height, 4);
  const pixel = (x, y) => [
    number * 47,
    number * 91,
    x + y,
    Math.hypot(x - side / 2, y - side / 2) < side / 2 ? 255 : 0,
  ];
  const rows = range(side).map((y) => Buffer.from([0, ...range(side).flatMap((x) => pixel(x, y))]));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function pictureFolder(count = 9, side = 40) {
  const folder = inHome("discs");
  mkdirSync(folder, { recursive: true });
  for (const n of range(count, 1)) writeFileSync(join(folder, `disc_${n}.png`), png(n, side));
  return folder;
}
