import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from 'vitest';
import * as lobby from '../../src/match/lobby.js';
import type { Commit } from '../../src/modules/games/queries/append.js';
import type { Database } from '../../src/db/database.js';
import { openDatabase } from '../../src/db/open.js';
import { freshDatabase, type TestDatabase } from './database.js';

export const NOW = Date.UTC(2030, 0, 2, 3, 4, 5, 678);

export function open({ env }: Pick<TestDatabase, 'env'>) {
  return openDatabase({ url: env.DATABASE_URL ?? null, dataDir: env.DATA_DIR });
}

/** One open, fresh database for a whole file. */
export function useStore() {
  const store = {
    place: undefined as TestDatabase,
    database: undefined as Database,
    sql: (text: string, ...values) => store.database.queries.$queryRawUnsafe(text, ...values),
  };
  beforeAll(async () => {
    store.place = await freshDatabase();
    store.database = await open(store.place);
  });
  afterAll(async () => {
    await store.database.close();
    await store.place.drop();
  });
  return store;
}

const entrant = (entropy = null) => ({ playerId: randomUUID(), entropy, level: null });

/** The commit that opens a lobby of three seats. */
export function creation(terms = {}): Commit {
  const game: lobby.NewGame = {
    type: 'for-sale',
    seats: 3,
    options: {},
    visibility: 'public',
    invite: null,
    turnSeconds: 60,
    autoplayForced: true,
    rated: false,
    seed: 'seed',
    chosenSeed: false,
    rematchOf: null,
    reservedFor: null,
    ...terms,
  };
  const change = lobby.create(randomUUID(), game, [entrant()], NOW);
  return { before: null, version: 1, change, keys: [] };
}

/** The commit that seats one more player after `last`. */
export function joining(last: Commit, entropy?: string): Commit {
  const change = lobby.join(last.change, entrant(entropy), null, NOW);
  return { before: last.change.match, version: last.version + 1, change, keys: [] };
}
