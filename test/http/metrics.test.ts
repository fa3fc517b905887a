import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import supertest from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { requireMetricsAccess } from '../../src/http/metrics-access.js';
import { codeOf } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';

const REQUESTS = 'outcry_http_request_duration_seconds';

const server = useServer();

/** Each series' value, by its name and labels. */
async function scrape(): Promise<Record<string, number>> {
  const { text } = await server.api.get('/metrics');
  const samples = [...text.matchAll(/^([^#\s].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
}

/** How far `act` moves Outcry's own series, but for durations and the scrapes themselves. */
async function movedBy(act: () => Promise<unknown>) {
  const before = await scrape();
  await act();
  const moved = Object.entries(await scrape())
    .filter(([series]) => /^outcry_/.test(series) && !/_bucket|_sum|"\/metrics"/.test(series))
    .map(([series, value]) => [series, value - (before[series] ?? 0)]);
  return Object.fromEntries(moved.filter(([, change]) => change !== 0));
}

test("serves the process's metrics as Prometheus text, without a token", async () => {
  const response = await server.api.get('/metrics');

  expect(response.headers['content-type']).toMatch(/^text\/plain; .*version=0\.0\.4/);
  expect((await scrape()).process_resident_memory_bytes).toBeGreaterThan(1e6);
});

test("the event loop's lag leaves out the wait between its samples", async () => {
  await eventually(async () => {
    await sleep(500);
    expect((await scrape()).nodejs_eventloop_lag_min_seconds).toBeLessThan(0.1);
  });
});

test('counts and times requests by route pattern and status, whatever the path holds', async () => {
  const moved = await movedBy(async () => {
    await server.api.get('/healthz');
    await server.api.get(`/v1/games/${randomUUID()}`);
    await server.api.get(`/v1/games/${randomUUID()}`);
    await supertest(server.url).get(`/${randomUUID()}`);
    await supertest(server.url).patch(`/${randomUUID()}`);
  });

  expect(moved).toEqual({
    [`${REQUESTS}_count{method="GET",route="/healthz",status="200"}`]: 1,
    [`${REQUESTS}_count{method="GET",route="/v1/games/:id",status="404"}`]: 2,
    [`${REQUESTS}_count{method="any",route="none",status="404"}`]: 2,
  });
  const seconds = (await scrape())[`${REQUESTS}_sum{method="GET",route="/healthz",status="200"}`];
  expect(seconds).toBeGreaterThan(0);
});

test('labels a link from mail with the pattern that dashboards know', async () => {
  const moved = await movedBy(() => supertest(server.url).get('/mail/unsubscribe/no-such-code'));

  expect(moved).toEqual({
    [`${REQUESTS}_count{method="GET",route="/mail/unsubscribe/:ticket",status="404"}`]: 1,
  });
});

test("counts a game's start, moves, events and finish under its type", async () => {
  let table;
  const moved = await movedBy(async () => {
    table = await Table.start(server.api, { bots: ['random', 'random'] });
    await table.finish();
  });
  const events = await table.events();

  expect(moved).toMatchObject({
    'outcry_games_started_total{type="for-sale"}': 1,
    'outcry_games_finished_total{type="for-sale"}': 1,
    'outcry_events_total{type="for-sale"}': events.length,
    'outcry_moves_total{type="for-sale"}': events.filter(({ type }) =>
      ['bidPlaced', 'passed', 'propertySelected'].includes(type),
    ).length,
    outcry_cached_games: 1,
  });
  expect(await scrape()).toMatchObject({ 'outcry_events_total{type="high-bid"}': 0 });
  expect(JSON.stringify(await scrape())).not.toContain(table.id);
});

test('shows nothing of a standing order, set or withdrawn', async () => {
  const table = await Table.start(server.api);
  const { waitingOn, state } = await table.game();
  const waiting = table.players[(waitingOn[0] + 1) % 3];
  const path = `${table.path}/order`;

  const moved = await movedBy(async () => {
    const game = await waiting.ok('PUT', path, { auction: state.auction, max: 3000 });
    expect(game.you.order).not.toBeNull();
    await waiting.ok('DELETE', path);
  });

  expect(moved).toEqual({});
});

test('gauges open sockets and the feed', async () => {
  const socket = await server.api.socket();
  expect(await scrape()).toMatchObject({ outcry_open_sockets: 1, outcry_feed_connected: 1 });

  await socket.close();
  const lost = vi.spyOn(server.context.feed, 'isConnected', 'get').mockReturnValue(false);
  await expect.poll(scrape).toMatchObject({ outcry_open_sockets: 0, outcry_feed_connected: 0 });
  lost.mockRestore();
});

test('starts from nothing in a second app in the same process', async () => {
  await server.restart();

  expect(await scrape()).toMatchObject({ 'outcry_events_total{type="for-sale"}': 0 });
});

describe('without METRICS_TOKEN', () => {
  test.each(['localhost:3000', '127.0.0.1', '[::1]:3000'])('answers at %s', async (host) => {
    expect(await codeOf(server.api.get('/metrics', { host }))).toBe(200);
  });

  test.each([
    ['host', 'rebound.example:3000'],
    ['host', 'localhost.rebound.example'],
    ['host', '0.0.0.0:3000'],
    ['x-forwarded-for', '127.0.0.1'],
    ['x-forwarded-proto', 'https'],
    ['forwarded', 'for=127.0.0.1'],
    ['x-real-ip', '127.0.0.1'],
    ['via', '1.1 proxy'],
  ])('refuses a request with %s: %s', async (name, value) => {
    const { status, body } = await server.api.get('/metrics', { [name]: value });

    expect([status, body.detail]).toEqual([403, expect.stringContaining('METRICS_TOKEN')]);
  });

  test('refuses a request as a bare nginx passes it on', async () => {
    const { host, hostname, port } = new URL(server.url);
    const socket = connect(Number(port), hostname);
    socket.write(`GET /metrics HTTP/1.0\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);

    expect(await textOf(socket)).toMatch(/^HTTP\/1.1 403/);
  });

  test('refuses another machine that calls the server localhost', () => {
    const from = (remoteAddress: string) => () => {
      const request = { socket: { remoteAddress }, headers: { host: 'localhost' } };
      requireMetricsAccess({ ...request, httpVersion: '1.1' } as IncomingMessage, undefined);
    };

    expect(from('192.0.2.7')).toThrow('METRICS_TOKEN');
    expect(from('::ffff:127.0.0.1')).not.toThrow();
  });

  test("lets no page in the operator's browser read it", async () => {
    const allowed = async (path: string) =>
      (await server.api.get(path, { origin: 'https://page.example' })).headers[
        'access-control-allow-origin'
      ];

    expect([await allowed('/healthz'), await allowed('/metrics')]).toEqual(['*', undefined]);
  });
});

describe('with METRICS_TOKEN', () => {
  const METRICS_TOKEN = 'a-secret-for-the-scraper';
  const guarded = useServer({ env: { METRICS_TOKEN } });

  test('takes that token from anywhere, and nothing else', async () => {
    const player = await guarded.api.signUp();
    const proxied = { host: 'outcry.example', 'x-forwarded-for': '192.0.2.7' };
    const bearing = (token: string) =>
      codeOf(guarded.api.get('/metrics', { ...proxied, authorization: `Bearer ${token}` }));

    expect(await bearing(METRICS_TOKEN)).toBe(200);
    expect(await bearing(`${METRICS_TOKEN}x`)).toBe('unauthenticated');
    expect(await bearing(player.token)).toBe('unauthenticated');
    expect(await codeOf(guarded.api.get('/metrics'))).toBe('unauthenticated');
  });
});
