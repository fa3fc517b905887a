// The page's side of http/backup-cookie.ts.

type Entries = (readonly [key: string, json: string])[];

const TIMEOUT_MS = 10_000;

let writing: Promise<unknown> = Promise.resolve();
let unsent: Entries | null = null;

/** One request at a time, so that the last call wins. After a failure, the next call tries again. */
export function writeBackup(entries: Entries): void {
  unsent = entries;
  writing = writing.then(async () => {
    if (unsent === null) return;
    const body = JSON.stringify(unsent);
    unsent = null;
    const headers = { 'content-type': 'application/json' };
    await send({ method: 'PUT', headers, body, keepalive: true }).catch(() => undefined);
  });
}

/** Rejects if the server cannot say. */
export async function readBackup(): Promise<Entries> {
  await writing;
  const response = await send({ method: 'POST' });
  if (response.status >= 500) throw new Error('The server cannot be reached.');
  return response.ok ? ((await response.json()) as Entries) : [];
}

function send(init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // Under the page's own policy, no-referrer, some browsers would send `Origin: null`.
  return fetch('browser/backup', { ...init, referrerPolicy: 'same-origin', signal });
}
