import { readBackup, writeBackup } from './backup-cookie.js';

/** What must outlast Safari's clearing of localStorage. The last go first if the cookie is full. */
const BACKED_UP = [
  'identity',
  'unsavedKey',
  'highBid.rules',
  'highBid.sets',
  'highBid.earlierSets',
];
/** In characters of JSON, in all. More could not fit, and might get the whole request refused. */
const LONGEST_BACKED_UP = 16_000;

/** An in-memory fallback, for a browser that refuses localStorage. */
const fallback = new Map<string, unknown>();

/** Undefined if nothing is stored. */
export function recall(key: string): unknown {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return JSON.parse(localStorage.getItem(`outcry.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

/** Empty if no text is stored. */
export function recallText(key: string): string {
  const stored = recall(key);
  return typeof stored === 'string' ? stored : '';
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`outcry.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
  if (BACKED_UP.includes(key) && isIntact()) backUp();
}

/** Renews the backup or, if the storage has been cleared, restores it. Says whether it restored. */
export async function syncBackup(): Promise<boolean> {
  if (isIntact()) {
    backUp();
    return false;
  }
  const lost = (await readBackup()).filter(([key]) => recall(key) === undefined);
  for (const [key, json] of lost) remember(key, JSON.parse(json));
  return lost.length > 0;
}

/** Removes all that the client has stored, and nothing that shares its origin. */
export function forgetEverything(): void {
  fallback.clear();
  writeBackup([]);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith('outcry.')) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored there.
  }
}

/** Signing out stores a null identity, so that a stale backup cannot sign the player in again. */
function isIntact(): boolean {
  return recall('identity') !== undefined;
}

function backUp(): void {
  const entries = BACKED_UP.map((key) => [key, JSON.stringify(recall(key) ?? null)] as const);
  let room = LONGEST_BACKED_UP;
  writeBackup(entries.filter(([, json]) => json !== 'null' && (room -= json.length) >= 0));
}
