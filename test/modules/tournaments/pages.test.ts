import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_READ_REST_MS } from '../../../src/modules/tournaments/limits.js';
import { PacedReads } from '../../../src/modules/tournaments/paced-reads.js';
import * as view from '../../../src/modules/tournaments/view.js';
import { codeOf } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { holdTimers } from '../../support/held-timers.js';
import { useServer } from '../../support/server.js';
import { Contest } from '../../support/tournaments.js';

const server = useServer();

/** As sent, which `fetch` does not show. */
async function download(path: string, headers = {}, method = 'GET') {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(server.url + path, { headers, method }, resolve).on('error', reject),
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** Keeps each read that joins a group waiting, until `release`. */
function holdGroups() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const join = vi.spyOn(PacedReads.prototype, 'join');
  join.mockImplementation((_key, read) => released.then(read));
  onTestFinished(() => join.mockRestore());
  return { release, joined: () => eventually(() => expect(join).toHaveBeenCalled()) };
}

test('`round` leaves out the tables of the other rounds, and nothing else', async () => {
  const settings = { type: 'high-bid', seats: 2, rounds: 3, roundsAtOnce: 1 };
  const contest = await Contest.start(server.api, 4, settings);
  for (const gameId of (await contest.read()).rounds[0].gameIds) await contest.concede(gameId);
  const whole = await contest.until(({ rounds }) => rounds[1].gameIds.length === 2);

  for (const [round, kept] of Object.entries({ 1: 1, 3: 3, 4: 0, current: 2, none: 0 })) {
    const rounds = whole.rounds.map((one) =>
      one.number === kept ? one : { ...one, tables: [], gameIds: [], byes: [] },
    );
    expect(await contest.read(`?round=${round}`)).toEqual({ ...whole, rounds });
  }
  expect(await codeOf(contest.organiser.get(`${contest.path}?round=0`))).toBe('invalid_request');

  await contest.concedeAll();
  const { rounds } = await contest.read('?round=current');
  expect(rounds.map(({ tables }) => tables.length)).toEqual([0, 0, 2]);
});

test('readers share one page, yet each has their own entry, and only the organiser the invite', async () => {
  const contest = await Contest.start(server.api, 3, { rounds: 1, visibility: 'private' });
  const { invite } = await contest.concedeAll();
  const building = vi.spyOn(view, 'showShared');
  onTestFinished(() => building.mockRestore());

  const readers = [contest.organiser, ...contest.players, server.api];
  const path = `${contest.path}?round=1&invite=${invite}`;
  const pages = await Promise.all(readers.map((reader) => reader.read(path)));

  expect(building).toHaveBeenCalledTimes(1);
  expect(pages.map(({ you }) => you?.rank)).toEqual([undefined, 3, 2, 1, undefined]);
  expect(pages.map((page) => page.invite)).toEqual([invite, null, null, null, null]);
  expect(await codeOf(server.api.get(`${contest.path}?round=1`))).toBe('not_found');
});

test('a kept page does not outlast a name', async () => {
  const contest = await Contest.open(server.api, 1);
  await contest.read();
  await contest.players[0].ok('PATCH', '/v1/me', { name: 'Renamed' });
  expect((await contest.read()).players[0].name).toBe('Renamed');
});

test('a page is the same in each encoding, and is tagged for its reader', async () => {
  const settings = { name: 'Ligue d’été 北', visibility: 'public', rounds: 20 };
  const { path, players } = await Contest.start(server.api, 3, settings);
  const plain = await download(path);
  expect(plain.headers['content-length']).toBe(String(plain.body.length));

  for (const [accepted, used] of [
    ['gzip', 'gzip'],
    ['br, GZIP;q=0.5', 'gzip'],
    ['br', 'br'],
    ['gzip;q=0', undefined],
  ]) {
    const { headers, body } = await download(path, { 'accept-encoding': accepted });
    const unpack = { gzip: gunzipSync, br: brotliDecompressSync }[used] ?? Buffer.from;
    expect([headers['content-encoding'], headers.etag]).toEqual([used, plain.headers.etag]);
    expect(unpack(body).toString()).toBe(plain.body.toString());

    const again = { 'accept-encoding': accepted, 'if-none-match': headers.etag };
    expect((await download(path, again)).status).toBe(304);
    expect((await download(path, { 'accept-encoding': accepted }, 'HEAD')).status).toBe(200);
  }
  const own = { authorization: `Bearer ${players[0].token}`, 'if-none-match': plain.headers.etag };
  expect((await download(path, own)).status).toBe(200);
});

test('a reader who is removed while they wait for their group is shown nothing', async () => {
  const { path, organiser, players } = await Contest.open(server.api, 1, { visibility: 'private' });
  const { release, joined } = holdGroups();
  const reading = players[0].get(`${path}?round=none`);
  await joined();

  await organiser.ok('DELETE', `${path}/players/${players[0].id}`);
  release();

  expect(await codeOf(reading)).toBe('not_found');
});

test('a poll whose token is revoked while it waits for its group is shown nothing later', async () => {
  const { path, organiser, players } = await Contest.open(server.api, 1);
  const [me] = players;
  const { release, joined } = holdGroups();
  const reading = me.read(`${path}?round=none&after=0&wait=20`);
  await joined();

  await me.ok('DELETE', `/v1/me/tokens/${(await me.read('/v1/me/tokens')).items[0].id}`);
  await organiser.ok('PATCH', path, { name: 'Later' });
  release();

  expect((await reading).name).toBe('League');
});

test('those who come while a group rests make one read, after it, and a failure is not kept', async () => {
  holdTimers();
  const paced = new PacedReads(new AbortController().signal);
  let seq = 0;
  const read = async () => ({ seq: ++seq, rounds: [] });
  const join = (readers: number, key = 'busy') =>
    Promise.all(Array.from({ length: readers }, async () => (await paced.join(key, read)).seq));

  await expect(paced.join('busy', () => Promise.reject(new Error('Down')))).rejects.toThrow('Down');
  expect(new Set(await join(1000))).toEqual(new Set([1]));
  const early = join(1);
  await vi.advanceTimersByTimeAsync(MAX_READ_REST_MS - 1);
  const late = join(1);
  expect(await join(1, 'other')).toEqual([2]);
  await vi.advanceTimersByTimeAsync(1);

  expect([await early, await late]).toEqual([[3], [3]]);
});
