import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, lstatSync, rmSync } from 'node:fs';
import { link, rename } from 'node:fs/promises';
import { addAbortSignal, PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { cutShort, damaged } from '../db/backup/format.js';
import { codeOf, messageOf } from '../db/errors.js';
import { UserError } from './user-error.js';
import { decodeTextStream } from './text.js';

export const STANDARD_STREAM = '-';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

export function requireUnusedName(file: string): void {
  if (file !== STANDARD_STREAM && lstatSync(file, { throwIfNoEntry: false })) {
    throw new UserError(`${file} exists already, and is never overwritten: give another name.`);
  }
}

/** Writes to a temporary file, which gets the final name only once it is complete and flushed. */
export async function writeBackup(
  file: string,
  text: AsyncIterable<string>,
  signal: AbortSignal,
): Promise<void> {
  if (file === STANDARD_STREAM) return pipeline(text, process.stdout, { signal });

  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  const closed = new Promise<void>((resolve) => output.once('close', resolve));
  const discard = () => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    const packing = /\.gz$/i.test(file) ? createGzip() : new PassThrough();
    await pipeline(text, packing, output, { signal });
    await closed;
    // Unlike renaming, linking never replaces a file. Rename only where links are unsupported.
    await link(draft, file).catch(() => {
      requireUnusedName(file);
      return rename(draft, file);
    });
  } catch (error) {
    if (!(error instanceof Error && 'path' in error && error.path === draft)) throw error;
    throw new UserError(`Cannot write ${file}: ${messageOf(error).replace(draft, file)}`);
  } finally {
    await closed;
    process.off('exit', discard);
    discard();
  }
}

/** Streams the text of a backup: gzipped or not, in UTF-8 or UTF-16. */
export async function* readBackup(file: string, signal: AbortSignal): AsyncGenerator<string> {
  const input = file === STANDARD_STREAM ? process.stdin : createReadStream(file);
  try {
    yield* decodeTextStream(await gunzipIfNeeded(addAbortSignal(signal, input)));
  } catch (error) {
    const code = codeOf(error);
    if (code === 'Z_BUF_ERROR') throw cutShort();
    if (code.startsWith('Z_')) throw damaged(`gzip cannot unpack it (${messageOf(error)})`);
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  } finally {
    input.destroy();
  }
}

/** Goes by the first bytes, since stdin has no file name. */
async function gunzipIfNeeded(input: AsyncIterable<Buffer>): Promise<AsyncIterable<Buffer>> {
  const chunks = input[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < GZIP_MAGIC.length) {
    const chunk = await chunks.next();
    if (chunk.done) break;
    start = Buffer.concat([start, chunk.value]);
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (!start.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return bytes();

  const gunzip = createGunzip();
  // A failure destroys `gunzip`, so whoever reads it gets the error.
  pipeline(Readable.from(bytes(), { objectMode: false }), gunzip).catch(() => undefined);
  return gunzip;
}
