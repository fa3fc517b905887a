import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { sum } from '../../src/base/lists.js';

const PAGE_BYTES = 4096;
/** Most of the WAL. */
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

/** A file is its pages, and a folder is its entries by name. */
export type Image = Buffer[] | Map<string, Image>;

/**
 * Follows what a disk would hold of `root` if the power failed: of each file and folder, what it
 * held when it was last synced. What is there now counts as synced. `beforeSync` may take an image.
 */
export function watchDisk(root: string, beforeSync: (path: string) => void) {
  // By inode. Each is held open, so that its number is never used again.
  const nodes = new Map();
  // Kept between reads, as large allocations bring on garbage collections.
  let buffer = Buffer.alloc(0);

  function nodeAt(path: string) {
    const stats = fs.lstatSync(path);
    if (!nodes.has(stats.ino)) {
      const synced = stats.isDirectory() ? new Map() : [];
      nodes.set(stats.ino, { fd: fs.openSync(path, 'r'), synced });
    }
    return Object.assign(nodes.get(stats.ino), { path });
  }

  function findAll() {
    nodeAt(root);
    for (const name of fs.readdirSync(root, { recursive: true })) nodeAt(join(root, name));
  }

  const isAtPath = (node) =>
    fs.lstatSync(node.path, { throwIfNoEntry: false })?.ino === fs.fstatSync(node.fd).ino;

  /** What a reader sees now. Pages that have not changed are shared, which keeps images small. */
  function read(node) {
    if (node.synced instanceof Map) {
      if (!isAtPath(node)) return node.synced;
      return new Map(
        fs.readdirSync(node.path).map((name) => [name, nodeAt(join(node.path, name))]),
      );
    }
    const { size } = fs.fstatSync(node.fd);
    if (size > buffer.length) buffer = Buffer.alloc(size);
    const bytes = buffer.subarray(0, size);
    fs.readSync(node.fd, bytes, { position: 0 });
    const known = node.lastRead ?? [];
    return (node.lastRead = Array.from({ length: Math.ceil(bytes.length / PAGE_BYTES) }, (_, n) => {
      const [start, end] = [n * PAGE_BYTES, Math.min((n + 1) * PAGE_BYTES, size)];
      if (known[n]?.compare(bytes, start, end) === 0) return known[n];
      const page = bytes.subarray(start, end);
      return EMPTY_PAGE.equals(page) ? EMPTY_PAGE : Buffer.from(page);
    }));
  }

  function sync(fd: number) {
    const { ino } = fs.fstatSync(fd);
    if (!nodes.has(ino) || !isAtPath(nodes.get(ino))) findAll();
    const node = nodes.get(ino);
    if (!node) return;
    beforeSync(node.path);
    node.synced = read(node);
  }

  function imageOf(node, survives?: () => boolean): Image {
    const { synced } = node;
    const [written, kept] = survives ? [read(node), survives()] : [synced, false];
    if (synced instanceof Map) {
      const entries = [...(kept ? written : synced)];
      return new Map(entries.map(([name, entry]) => [name, imageOf(entry, survives)]));
    }
    return (kept ? written : synced).map((page, n) => {
      if (written[n] === synced[n]) return page;
      return (survives() ? written : synced)[n] ?? Buffer.alloc(page.length);
    });
  }

  function syncAll() {
    findAll();
    for (const node of nodes.values()) node.synced = read(node);
  }

  syncAll();
  const spies = [
    vi.spyOn(fs, 'fsyncSync').mockImplementation(sync),
    vi.spyOn(fs, 'fsync').mockImplementation((fd, done) => done(sync(fd))),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
    for (const { fd } of nodes.values()) fs.closeSync(fd);
  });

  return {
    syncAll,
    /** With `survives`, the system has written some unsynced pages and folders, in any order. */
    cut: (survives?: () => boolean) => imageOf(nodeAt(root), survives),
    /** From now on syncing does nothing, and costs nothing. */
    stop() {
      spies[0].mockImplementation(() => {});
      spies[1].mockImplementation((_, done) => done(null));
    },
  };
}

export function writeImage(image: Image, path: string) {
  if (!(image instanceof Map)) return writePages(image, path);
  fs.mkdirSync(path, { recursive: true });
  for (const [name, entry] of image) writeImage(entry, join(path, name));
}

function writePages(pages: Buffer[], path: string) {
  const fd = fs.openSync(path, 'w');
  fs.writevSync(fd, pages.slice(0, pages.findLastIndex((page) => page !== EMPTY_PAGE) + 1));
  fs.ftruncateSync(fd, sum(pages.map(({ length }) => length)));
  fs.closeSync(fd);
}
