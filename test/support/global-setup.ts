import { mkdtemp, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
  }
}

const IN_MEMORY = '/dev/shm';
const ROOM_BYTES = 2 * 2 ** 30;

/** On a disk, the tests would wait for each commit to be synced. */
async function fastestFolder() {
  const room = await statfs(IN_MEMORY).catch(() => undefined);
  const isRoomy = room && room.bavail * room.bsize >= ROOM_BYTES;
  return isRoomy && !process.env.TMPDIR ? IN_MEMORY : tmpdir();
}

/** One folder for all that a run leaves on disk. */
export default async function setUp(project: TestProject) {
  const scratch = await mkdtemp(join(await fastestFolder(), 'outcry-test-'));
  project.provide('scratch', scratch);
  // Windows may hold a killed process's files for a moment.
  return () => rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
