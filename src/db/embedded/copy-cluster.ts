import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CannotOpen, codeOf } from '../errors.js';
import { CONTROL_FILE } from './data-dir.js';
import { freeBytes, MB, RESERVE_MB } from './disk.js';

const WAL = 'pg_wal';
/** One reserve for the server, one for the copy's recovery, and one for moves made meanwhile. */
const SPARE_BYTES = 3 * RESERVE_MB * MB;

/**
 * Copies a cluster that is being written to, as Postgres's base backup does: the data, and then the
 * WAL. Recovery replays that from the last checkpoint, which mends torn pages and brings all of
 * them to one moment. False if a checkpoint came meanwhile, as the copy may then lack WAL.
 */
export async function copyCluster(from: string, to: string, signal: AbortSignal): Promise<boolean> {
  const size = await sizeOf(from);
  function requireRoom(bytes: number): void {
    if (freeBytes(dirname(to)) >= bytes + SPARE_BYTES) return;
    throw new CannotOpen(
      `While the server runs, a backup needs ${Math.ceil((size + SPARE_BYTES) / MB)} MB free in ` +
        `${dirname(from)}, for a temporary copy: make room, or stop the server first.`,
    );
  }

  // Other writers, such as a second backup, may take the room meanwhile.
  async function* stopIfDiskFills(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      requireRoom(chunk.length);
      yield chunk;
    }
  }

  async function copy(path: string): Promise<void> {
    const [source, target] = [join(from, path), join(to, path)];
    const entry = await stat(source);
    if (entry.isDirectory()) {
      await mkdir(target);
      const names = await readdir(source);
      names.sort((a, b) => Number(a === WAL) - Number(b === WAL));
      for (const name of names) await copy(join(path, name)).catch(unlessDeleted);
    } else {
      // Each read allocates this much, and most of the files are small.
      const input = createReadStream(source, { highWaterMark: entry.size > MB ? MB : MB / 64 });
      await pipeline(input, stopIfDiskFills, createWriteStream(target), { signal });
    }
  }

  requireRoom(size);
  const control = await readFile(join(from, CONTROL_FILE));
  await copy('.');
  return control.equals(await readFile(join(from, CONTROL_FILE)));
}

async function sizeOf(path: string): Promise<number> {
  const entry = await stat(path);
  if (!entry.isDirectory()) return entry.size;
  let size = 0;
  for (const name of await readdir(path)) {
    size += (await sizeOf(join(path, name)).catch(unlessDeleted)) ?? 0;
  }
  return size;
}

/** Recovery does not need a file that Postgres has deleted since the last checkpoint. */
function unlessDeleted(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}
