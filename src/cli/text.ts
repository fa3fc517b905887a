import { pipeline } from 'node:stream';
import iconv from 'iconv-lite';

// PowerShell's `>` writes UTF-16. iconv-lite's "utf-16" decoder recognises either byte order, with
// or without a BOM, and reads anything else as `defaultEncoding`.
// @ts-expect-error Its types list only big-endian defaults, but it takes any encoding.
const OR_UTF8: iconv.DecodeOptions = { defaultEncoding: 'utf-8' };

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, 'utf-16', OR_UTF8);
}

export function decodeTextStream(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  // A failure destroys the last stream, so whoever reads it gets the error.
  return pipeline(
    bytes,
    iconv.decodeStream('utf-16', OR_UTF8),
    () => undefined,
  ) as AsyncIterable<string>;
}
