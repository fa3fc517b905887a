import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../src/cli/logger.js';
import { parseSettings } from '../../src/cli/settings.js';
import { buildApp } from '../../src/http/app.js';
import { MAX_PIPELINED } from '../../src/http/connections.js';
import { Limits } from '../../src/http/limits.js';

// The HTTP layer alone, with a few stand-in pages and short time limits.

const SHORT_MS = 240;
/** More than the kernel's buffers take. */
const LARGE = 'é'.repeat(12 * 2 ** 20);
const get = (path, ...headers) =>
  [`GET ${path} HTTP/1.1`, 'Host: a', ...headers, '\r\n'].join('\r\n');

async function serve(options = {}) {
  const made = { large: 0 };
  const logs = [];
  const pages = (app, _http, done) => {
    app.get('/large', () => (made.large++, LARGE));
    app.get('/slow', () => sleep(SHORT_MS * 3, 'slow'));
    app.get('/ip', ({ ip }) => ip);
    app.post('/echo', ({ body }) => body);
    done();
  };
  const app = await buildApp({
    clock: Date,
    routes: [],
    pages: [pages],
    metrics: [],
    limits: new Limits(false, Date),
    log: createLogger('error', { write: (line) => logs.push(line) }),
    corsOrigins: '*',
    trustProxy: false,
    ...options,
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    app.server.closeAllConnections();
    await app.close();
    expect(logs).toEqual([]);
  });

  /** A connection that has sent `text`, and reads nothing until it is asked to. */
  async function open(text) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    const [served] = await once(app.server, 'connection');
    const cut = new Promise((resolve) => served.once('close', resolve));
    const closed = new Promise((resolve) => socket.once('close', resolve));
    socket.write(text);
    async function readAll() {
      let answer = '';
      socket.setEncoding('utf8').on('data', (part) => (answer += part));
      await closed;
      return answer;
    }
    return { socket, served, cut, readAll };
  }
  return { app, url, open, made };
}

const statusesIn = (answer) => [...answer.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, code]) => +code);

describe('a client that', () => {
  test.each([
    ['a large answer', get('/large')],
    ['the spec', get('/openapi.yaml').repeat(200)],
    ['a file', get('/docs/static/swagger-ui-bundle.js').repeat(200)],
  ])('never reads %s is cut off', async (_what, requests) => {
    const { open } = await serve({ readPeriodMs: SHORT_MS });
    const { served } = await open(requests);
    await vi.waitFor(() => expect(served.destroyed).toBe(true), 30_000);
  });

  test('reads a trickle is cut off', async () => {
    const { open } = await serve({ readPeriodMs: SHORT_MS });
    const { socket, cut } = await open(get('/large'));
    const sipping = setInterval(() => socket.read(1000), 10);
    await cut;
    clearInterval(sipping);
    expect(socket.bytesRead).toBeLessThan(LARGE.length);
  });

  test('reads steadily gets all of an answer, however many periods it takes', async () => {
    const { url } = await serve({ readPeriodMs: 1000 });
    const response = await fetch(`${url}/large`);
    const parts = [];
    for await (const part of response.body) {
      parts.push(part);
      await sleep(part.length / 10_000);
    }
    expect(response.headers.get('content-length')).toBe(String(Buffer.byteLength(LARGE)));
    expect(Buffer.concat(parts).equals(Buffer.from(LARGE))).toBe(true);
  });

  test('waits long for its answer, as in a long poll, is left alone', async () => {
    const { url } = await serve({ readPeriodMs: SHORT_MS, requestMs: SHORT_MS });
    expect(await (await fetch(`${url}/slow`)).text()).toBe('slow');
  });

  test.each([
    ['nothing', ''],
    ['half a head', 'GET /healthz HTTP/1.1\r\nHo'],
    [
      'half a body',
      'POST /echo HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 9\r\n\r\nhalf',
    ],
  ])('sends %s is closed without a word', async (_what, text) => {
    const { open } = await serve({ requestMs: SHORT_MS });
    expect(await (await open(text)).readAll()).toBe('');
  });

  test('sends a broken body is told so', async () => {
    const { open } = await serve();
    const head =
      'POST /echo HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked';
    expect(statusesIn(await (await open(`${head}\r\n\r\nzz\r\n`)).readAll())).toEqual([400]);
  });
});

describe('pipelined requests', () => {
  test('are all answered, in order', async () => {
    const { open } = await serve();
    const middle = get('/healthz').repeat(MAX_PIPELINED - 1);
    const { readAll } = await open(get('/slow') + middle + get('/none', 'Connection: close'));
    expect(statusesIn(await readAll())).toEqual([...Array(MAX_PIPELINED).fill(200), 404]);
  });

  test('are not worked on while an earlier answer is unread', async () => {
    const { open, made } = await serve({ readPeriodMs: SHORT_MS });
    await (
      await open(get('/large').repeat(5))
    ).cut;
    expect(made.large).toBe(1);
  });

  test('end the connection if there are too many', async () => {
    const { open } = await serve();
    const { readAll } = await open(get('/slow') + get('/healthz').repeat(MAX_PIPELINED + 1));
    expect(await readAll()).toBe('');
  });

  test("do not get a later one's refusal", async () => {
    const { open } = await serve();
    const { readAll } = await open(`${get('/slow')}not HTTP\r\n\r\n`);
    expect(statusesIn(await readAll())).toEqual([200, 400]);
  });

  test('cannot strand a connection by upgrading it out of turn', async () => {
    const { open } = await serve();
    const upgrade = get('/v1/ws', 'Connection: Upgrade', 'Upgrade: websocket');
    const { served } = await open(get('/slow') + upgrade);
    await vi.waitFor(() => expect(served.destroyed).toBe(true), 10_000);
  });
});

describe('a server that is stopping', () => {
  test('drops a socket that opens too late, without waiting for it', async () => {
    const { app, open } = await serve({ drainMs: 3_600_000 });
    const upgrade = get('/v1/ws', 'Connection: Upgrade', 'Upgrade: websocket');
    const { socket, served } = await open(upgrade.slice(0, -2));
    await vi.waitUntil(() => served.bytesRead > 0, 10_000);
    const closed = app.close();
    await vi.waitUntil(() => !app.server.listening, 10_000);
    socket.write('\r\n');
    await vi.waitFor(() => expect(served.destroyed).toBe(true), 10_000);
    await closed;
  });

  test('gives up on a request that never ends, and on a socket that never answers', async () => {
    const openSession = () => ({ end() {} });
    const { app, open } = await serve({ drainMs: SHORT_MS, openSession });
    const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
    const headers = ['Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13', key];
    const held = [await open('GET /healthz HTTP/1.1\r\nHo'), await open(get('/v1/ws', ...headers))];
    await vi.waitUntil(() => app.websocketServer.clients.size === 1, 10_000);
    const closed = app.close();
    await vi.waitFor(() => expect(held.every(({ served }) => served.destroyed)).toBe(true), 10_000);
    await closed;
  });
});

test.each([
  ['0', '127.0.0.1'],
  ['1', '192.0.2.3'],
  ['2', '2001:db8::2'],
  ['9', '192.0.2.1'],
  ['true', '192.0.2.1'],
  ['0.0.0.0/0', '2001:db8::2'],
  ['::/0', '127.0.0.1'],
  ['0.0.0.0/0, ::/0', '192.0.2.1'],
])('with TRUST_PROXY=%s the client is %s', async (TRUST_PROXY, ip) => {
  const { url } = await serve({ trustProxy: parseSettings({ TRUST_PROXY }).TRUST_PROXY });
  const headers = { 'x-forwarded-for': '192.0.2.1, 2001:db8::2, 192.0.2.3' };
  expect(await (await fetch(`${url}/ip`, { headers })).text()).toBe(ip);
});
