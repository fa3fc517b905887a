import { once } from 'node:events';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { codeOf } from '../support/api.js';
import { useServer } from '../support/server.js';
import { assertMatches } from '../support/spec.js';
import { Table } from '../support/table.js';

const server = useServer();
const DEEP = '['.repeat(30_000) + ']'.repeat(30_000);
let table, player, before;

beforeAll(async () => {
  table = await Table.start(server.api);
  player = table.players[(await table.game()).waitingOn[0]];
  before = await player.read(table.path);
});

afterAll(async () => {
  expect(await player.read(table.path)).toEqual(before);
  expect(server.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

/** Bytes and headers exactly as given, which supertest would tidy. */
async function raw(request: string, headers: string[] = [], body: string | Buffer = '') {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  const lines = [
    request,
    'Host: outcry',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...headers,
    'Connection: close',
  ];
  socket.write(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`), Buffer.from(body)]));
  let answer = '';
  socket.on('data', (bytes) => (answer += bytes));
  await once(socket, 'close');
  const [head, text] = answer.split('\r\n\r\n');
  const status = Number(head.split(' ')[1]);
  const json = JSON.parse(text);
  if (status >= 400) assertMatches('Problem', json);
  return { status, head, body: json };
}

const signedIn = () => `Authorization: Bearer ${player.token}`;

const BAD_ACTIONS = [
  ['{"type":"bid"}', 'amount', 'is required'],
  ['{"type":"bid","amount":"1000"}', 'amount', 'must be a number'],
  ['{"type":"bid","amount":1000.5}', 'amount', 'must be a whole number'],
  ['{"type":"bid","amount":-1000}', 'amount', 'must be at least 0'],
  ['{"type":"bid","amount":1e30}', 'amount', 'must be at most 1000000000'],
  ['{"type":"bid","amount":1e999}', 'amount', 'must be a number'],
  ['{"type":"bid","amount":null}', 'amount', 'is required'],
  [`{"type":"bid","amount":${DEEP}}`, 'amount', 'must be a number'],
  ['{"type":"pass","ammount":1}', 'ammount', 'not a known field'],
  ['{"type":"pass","card":null,"ammount":null}', 'ammount', 'not a known field'],
  ['{"type":"pass","card":1}', 'card', 'not a known field'],
  ['{"type":"pass","constructor":null}', 'constructor', 'not a known field'],
  ['{"type":"pass","__proto__":{}}', '__proto__', 'not a known field'],
  ['{"type":"pass","\\ud800":1}', '\ufffd', 'not a known field'],
  ['{"type":"pass","promptId":"\\u0000"}', 'promptId', 'NUL'],
  ['{"type":"pass","promptId":"\\udc00"}', 'promptId', 'lone surrogate'],
  ['{"type":"Pass"}', 'type', 'must be one of bid, pass'],
  ['{"type":"constructor"}', 'type', 'must be one of bid, pass'],
];

const UNREADABLE = [
  ['cut short', '{"type":"pass"', 'not valid JSON'],
  ['a form', 'type=pass', 'not valid JSON'],
  ['a list', DEEP, 'must be a JSON object'],
  ['a string', '"pass"', 'must be a JSON object'],
  ['Latin-1', Buffer.from('{"type":"é"}', 'latin1'), 'UTF-8'],
  ['UTF-16', Buffer.from('\ufeff{"type":"pass"}', 'utf16le'), 'UTF-8'],
  ['compressed', gzipSync('{"type":"pass"}'), 'not compressed'],
];

describe('a body', () => {
  const act = (body) => raw(`POST ${table.path}/actions HTTP/1.1`, [signedIn()], body);

  test.each(BAD_ACTIONS.map(([body, ...fault]) => [body.slice(0, 40), body, ...fault]))(
    '%s is refused by field',
    async (_title, body, field, words) => {
      expect((await act(body)).body.errors).toEqual([
        { field, message: expect.stringContaining(words) },
      ]);
    },
  );

  test.each(UNREADABLE)('that is %s is refused as a whole', async (_kind, body, words) => {
    expect((await act(body)).body.errors).toEqual([
      { field: 'body', message: expect.stringContaining(words) },
    ]);
  });

  test('may be 64 KiB and no more', async () => {
    const padded = (size) => '{"name":"padded"}'.padEnd(size);
    expect(await codeOf(server.api.post('/v1/players', padded(65_537)))).toBe('too_large');
    expect(await codeOf(server.api.post('/v1/players', padded(65_536)))).toBe(201);
  });

  test('of endless combining marks is refused by its length', async () => {
    const name = `a${'\u0301'.repeat(16_000)}${'\u0316'.repeat(16_000)}`;
    expect((await server.api.post('/v1/players', { name })).body.detail).toContain(
      '1 to 40 characters',
    );
  });

  test.each([
    ['curl -d', ['Content-Type: application/x-www-form-urlencoded']],
    ['fetch', ['Content-Type: text/plain;charset=UTF-8']],
    ['no type', []],
    ['a blank type', ['Content-Type:']],
    ['an odd type', ['Content-Type: ;;']],
    [
      'an offer of h2c',
      ['Connection: Upgrade, HTTP2-Settings', 'Upgrade: h2c', 'HTTP2-Settings: AAMAAABk'],
    ],
  ])(
    'is read with %s, with a BOM, and may be empty where none is needed',
    async (name, headers) => {
      const signUp = await raw(
        'POST /v1/players HTTP/1.1',
        headers,
        `\ufeff{"name":"${name}"}\r\n`,
      );
      expect(signUp.body.player.name).toBe(name);
      expect((await raw(`POST ${table.path}/join HTTP/1.1`, [...headers, signedIn()])).status).toBe(
        200,
      );
    },
  );

  test('is refused where none is taken', async () => {
    const { body } = await player.post(`${table.path}/resign`, { really: true });
    expect(body.errors).toMatchObject([{ field: 'really' }]);
  });
});

const cursorOf = (place) => Buffer.from(JSON.stringify(place)).toString('base64url');
const LAST_ID = 'FFFFFFFF-ffff-ffff-ffff-ffffffffffff';

test.each([
  ['/v1/games?limit=0', 'limit'],
  ['/v1/games?limit=1001', 'limit'],
  ['/v1/games?limit=1.5', 'limit'],
  ['/v1/games?limit=1&limit=2', 'limit'],
  ['/v1/games?limit=', 'limit'],
  ['/v1/games?status=open', 'status'],
  ['/v1/games?type=%00', 'type'],
  ['/v1/games?mine=maybe', 'mine'],
  ['/v1/games?staus=lobby', 'staus'],
  ['/v1/games?cursor=%ff%00', 'cursor'],
  [`/v1/games?cursor=${cursorOf("' OR 1=1")}`, 'cursor'],
  [`/v1/me/turns?cursor=${cursorOf([1e30, 'x'])}`, 'cursor'],
  [`/v1/me/tokens?cursor=${cursorOf(1)}`, 'cursor'],
  [`/v1/rulesets?cursor=${cursorOf(-1)}`, 'cursor'],
  [`/v1/me/deliveries?cursor=${cursorOf({ at: '0000-01-01T00:00:00Z', id: LAST_ID })}`, 'cursor'],
  [`GAME/chat?cursor=${cursorOf(2 ** 31)}`, 'cursor'],
  [`GAME/events?cursor=${cursorOf(0.5)}`, 'cursor'],
  ['GAME/events?after=-1', 'after'],
  [`GAME/events?after=${'9'.repeat(400)}`, 'after'],
  ['GAME?wait=-1', 'wait'],
  ['GAME?wait=NaN', 'wait'],
  ['GAME?atSeq=0x1', 'atSeq'],
])('the query of %s is refused by name', async (path, field) => {
  expect((await player.get(path.replace('GAME', table.path))).body.errors).toMatchObject([
    { field },
  ]);
});

test.each([
  ['/v1/me/deliveries?', { at: '1970-01-01T00:00:00Z', id: LAST_ID }],
  ['/v1/me/deliveries?', { at: '9999-12-31T23:59:59.999999999Z', id: LAST_ID }],
  ...[Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE, 2 ** 63, 0].map((rating) => [
    '/v1/leaderboard?type=for-sale&',
    [rating, LAST_ID],
  ]),
  ...['/v1/games?', '/v1/me/tokens?', '/v1/me/channels?', '/v1/me/tickets?'].map((path) => [
    path,
    LAST_ID,
  ]),
  ['/v1/me/turns?', [Number.MAX_SAFE_INTEGER, LAST_ID]],
  ['/v1/channel-types?', Number.MAX_SAFE_INTEGER],
  ['GAME/events?', Number.MAX_SAFE_INTEGER],
  ['GAME/chat?', -(2 ** 31)],
])('%s takes the farthest cursor %j', async (path, place) => {
  const query = `cursor=${cursorOf(place)}`;
  expect((await player.get(path.replace('GAME', table.path) + query)).status).toBe(200);
});

test.each([
  ['/v1/games/1', 404],
  ['/v1/games/%00', 404],
  [`/v1/games/${'a'.repeat(2000)}`, 404],
  ['/v1/games/%ed%a0%80', 400],
  ['/v1/games/%zz', 400],
  ['/v1/players/__proto__', 404],
  ['/v1/invites/%00', 404],
  ['/v1/nothing', 404],
  ['/v1/games/?mine=true', 404],
  ['/v1/games//events', 404],
  ['/v1/me/', 404],
  ['/v1/ws', 400],
  [`/v1/games?${'a'.repeat(20_000)}`, 431],
  ['not a path', 400],
])('an odd path gets a problem: %#', async (path, status) => {
  const answer = await raw(`GET ${path} HTTP/1.1`);
  expect(answer.status).toBe(status);
  expect(answer.head).toMatch(/content-type: application\/problem\+json/i);
});

test.each(['', '""', 'k'.repeat(256)])(
  'an idempotency key of the wrong length is refused: %#',
  async (key) => {
    const { body } = await player.post(
      `${table.path}/actions`,
      { type: 'pass' },
      { 'Idempotency-Key': key },
    );
    expect(body.errors).toMatchObject([{ field: 'Idempotency-Key' }]);
  },
);

test('a deeply nested value is refused wherever an object may stand', async () => {
  const options = ['', '{"catalogue":', '{"marketDie":'].map(
    (start) => start + DEEP + (start && '}'),
  );
  for (const option of options) {
    const body = `{"type":"high-bid","seats":3,"options":${option}}`;
    expect((await raw('POST /v1/games HTTP/1.1', [signedIn()], body)).status).toBe(400);
  }
  const socket = await player.socket();
  socket.ws.send(`{"type":"act","ref":${DEEP}}`);
  expect((await socket.next('error')).problem.code).toBe('invalid_request');
});

describe('a socket', () => {
  test('answers each bad message with an error, and lives on', async () => {
    const socket = await player.socket();
    const refusalOf = async (frame) => {
      socket.ws.send(frame, { binary: false });
      return (await socket.next('error')).problem;
    };
    for (const [action, field, words] of BAD_ACTIONS) {
      const { errors } = await refusalOf(
        `{"type":"act","ref":1,"gameId":"${table.id}","action":${action}}`,
      );
      expect(errors).toEqual([
        { field: `action.${field}`, message: expect.stringContaining(words) },
      ]);
    }
    for (const [, frame, words] of [
      ...UNREADABLE,
      ['', '', 'is required'],
      ['', '{"type":"ping"}', 'one of auth'],
    ]) {
      expect((await refusalOf(frame)).detail).toContain(words);
    }
    expect((await refusalOf(' '.repeat(65_537))).code).toBe('too_large');

    socket.ws.send(
      `\ufeff${JSON.stringify({ type: 'subscribe', gameId: table.id.toUpperCase() })}`,
    );
    expect((await socket.next('update')).game).toEqual(before);
  });

  test('is closed, alone, by a frame too large to read', async () => {
    const [socket, other] = [await player.socket(), await player.socket()];
    socket.ws.send(Buffer.alloc(4 * 1024 * 1024 + 1));
    expect(await socket.closed).toBe(1009);
    await other.caughtUp();
  });
});
