import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/base/lists.js';
import { openDatabase } from '../../src/db/open.js';
import { Http } from './http.js';
import { printAgainstFirst, samplesOf } from './measure.js';
import { startOutcry } from './servers.js';

const SAMPLES = 9;
const BACKLOG = 400;

/** How long one player's notice takes, while others' webhooks never answer. */
export async function sharedNotices(url: string): Promise<void> {
  const arrivals = new EventEmitter();
  const receiver = createServer((request, response) => {
    if (request.url !== '/quick') return;
    response.end();
    arrivals.emit('notice');
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const server = await startOutcry(url, { WEBHOOK_ALLOW_PRIVATE: 'true' });
  const database = await openDatabase({ url, dataDir: '', noTimeLimits: true });
  const http = new Http(server.url);
  const addWebhook = (token: string, path: string) =>
    http.call<{ id: string }>('/v1/me/channels', { type: 'webhook', url: origin + path }, token);

  const token = await http.signUp();
  const { id } = await addWebhook(token, '/quick');
  async function delay(): Promise<number> {
    // Lets the worker fall idle, and meets it anywhere in its pause.
    await sleep(1000 + Math.random() * 500);
    const began = performance.now();
    await Promise.all([
      once(arrivals, 'notice'),
      http.call(`/v1/me/channels/${id}/test`, {}, token),
    ]);
    return performance.now() - began;
  }

  async function addHanging(players: number): Promise<void> {
    for (let count = 0; count < players; count++) {
      const heavy = await http.signUp();
      await Promise.all(range(1, 10).map((nth) => addWebhook(heavy, `/hang/${nth}`)));
    }
    await database.queries.$executeRaw`
      INSERT INTO deliveries (id, channel_id, type, at, due_at)
      SELECT gen_random_uuid(), id, 'test', now() AT TIME ZONE 'UTC', now() AT TIME ZONE 'UTC'
      FROM channels, generate_series(1, ${BACKLOG}::int)
      WHERE id <> ${id}::uuid AND id NOT IN (SELECT DISTINCT channel_id FROM deliveries)`;
    await database.queries.$executeRaw`ANALYZE`;
  }

  const rows: [string, number[]][] = [['Alone', await samplesOf(SAMPLES, delay)]];
  await addHanging(26);
  rows.push(['260 webhooks hang', await samplesOf(SAMPLES, delay)]);
  await addHanging(234);
  rows.push(['2,600 webhooks hang', await samplesOf(SAMPLES, delay)]);
  printAgainstFirst("Another player's notice", rows);

  await Promise.all([server.stop(), database.close()]);
  receiver.close().closeAllConnections();
}
