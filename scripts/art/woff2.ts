import { brotliCompressSync } from 'node:zlib';

const HEADER_BYTES = 48;
/** WOFF2 names a common table by its place in a list, which starts like this. Zeros stand for those not needed here. */
const KNOWN_TAGS = ['cmap', 'head', 'hhea', 'hmtx', 'maxp', 'name', 'OS/2', 'post', 0, 0, 0, 0, 0, 'CFF '];

const paddedLength = (length: number): number => Math.ceil(length / 4) * 4;

/** Seven bits to a byte, with the top bit set on all but the last. */
function base128(value: number): number[] {
  const bytes = [value & 127];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift(128 | (rest & 127));
  return bytes;
}

function tablesOf(font: Buffer): { tag: string; data: Buffer }[] {
  return Array.from({ length: font.readUInt16BE(4) }, (_, index) => {
    const record = font.subarray(12 + 16 * index);
    const tag = record.toString('latin1', 0, 4);
    const start = record.readUInt32BE(8);
    const data = Buffer.from(font.subarray(start, start + record.readUInt32BE(12)));
    // Without its checksum and dates, the file is the same every time it is made.
    if (tag === 'head') data.fill(0, 8, 12).fill(0, 20, 36);
    return { tag, data };
  });
}

/** Packs an OpenType font with CFF outlines, keeping only the tables that every font must have. */
export function toWoff2(font: Buffer): Buffer {
  const tables = tablesOf(font).filter(({ tag }) => KNOWN_TAGS.includes(tag));
  const directory = Buffer.from(
    tables.flatMap(({ tag, data }) => [KNOWN_TAGS.indexOf(tag), ...base128(data.length)]),
  );
  const packed = brotliCompressSync(Buffer.concat(tables.map(({ data }) => data)));
  const length = paddedLength(HEADER_BYTES + directory.length + packed.length);
  const unpackedLength = tables.reduce((sum, { data }) => sum + 16 + paddedLength(data.length), 12);

  const header = Buffer.alloc(HEADER_BYTES);
  header.write('wOF2OTTO');
  header.writeUInt32BE(length, 8);
  header.writeUInt16BE(tables.length, 12);
  header.writeUInt32BE(unpackedLength, 16);
  header.writeUInt32BE(packed.length, 20);
  return Buffer.concat([header, directory, packed], length);
}
