import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { clientMessage } from '../../src/api.js';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { arbitraryOf, junk, mutated, resolved } from '../support/arbitraries.js';
import { TestClock } from '../support/clock.js';
import { host, inPhase, CommandGame } from '../support/offline.js';
import { useServer } from '../support/server.js';
import { assertDocumented, assertMatches, spec } from '../support/spec.js';
import { meekAction } from '../support/table.js';

// Every operation and socket message in openapi.yaml, so a new one is fuzzed once it is in there.
// FUZZ_RUNS and FUZZ_SEED make a longer or another run.
const RUNS = Number(process.env.FUZZ_RUNS ?? 20);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

// The server can reach nothing else: it has no SMTP_URL, and `confined` lets no other URL through.
const receiver = createServer((_request, response) => response.writeHead(204).end());
let receiverUrl;
const bots = {
  choose: (_level, game) => Promise.resolve(meekAction(game)),
  judge: (evidence) => Promise.resolve({ expert: evidence().played, cost: null }),
  close: () => Promise.resolve(),
};
const server = useServer({
  clock: new TestClock(),
  bots,
  env: { ADMIN_KEY, WEBHOOK_ALLOW_PRIVATE: 'true' },
});

beforeAll(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  receiverUrl = `http://127.0.0.1:${receiver.address().port}/`;
});
afterAll(() => void receiver.close());

function confined(value) {
  return JSON.stringify(value, (_key, part) =>
    typeof part === 'string' && URL.canParse(part.trim()) ? receiverUrl : part,
  );
}

let cast;

/**
 * An admin with games at every stage, and with one of each thing that a path can name. Tests that
 * cannot change the started games share them.
 */
async function stage(changesGames: boolean) {
  if (!cast) {
    const players = [await signUpAdmin(server.api), ...(await server.api.signUpMany(2))];
    const logOf = (type, phase) =>
      new CommandGame(
        { type },
        players.map(({ id }) => id),
      ).playUntil((game) => inPhase(phase)(game) && game.waitingOn[0] === 0).log;
    const stages = [
      ['for-sale', 'buying'],
      ['for-sale', 'selling'],
      ['for-sale', 'finished'],
      ['high-bid', 'sealed'],
      ['high-bid', 'trade'],
    ];
    cast = { players, logs: stages.map(([type, phase]) => logOf(type, phase)) };
  }
  const { players, logs } = cast;
  const [player] = players;
  const request = { type: 'high-bid', seats: 4, bots: ['steady'], visibility: 'private' };
  const lobby = await player.ok('POST', '/v1/games', request);
  const hostAll = () => Promise.all(logs.map((log) => host(server, log, players)));
  const tables = await (changesGames ? hostAll() : (cast.tables ??= hostAll()));
  const games = [lobby.id, ...tables.map(({ id }) => id)];
  await player.ok('POST', `/v1/games/${lobby.id}/chat`, { text: 'Hello' });
  await player.ok('POST', `/v1/games/${lobby.id}/chat/1/reports`);
  const other = await server.api.signUp();
  return {
    player,
    known: {
      games,
      gameId: games,
      players: [player.id],
      other: [other.id],
      playerId: [other.id],
      number: [1],
      reports: (await player.read('/v1/admin/reports?limit=1')).items.map(({ id }) => id),
      tokens: [(await player.ok('POST', '/v1/me/tokens')).id],
      invite: [lobby.invite],
      seat: [1],
      auction: [1, 2],
      amount: [0, 1000],
      promptId: [undefined],
      url: [receiverUrl],
      address: ['north@outcry.invalid'],
    },
  };
}

const OPERATIONS = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

/** Makes something for an id to name, by the example of the POST on its collection. */
async function madeFor(path, player) {
  const collection = path.split('/{')[0];
  let schema = spec.paths[collection]?.post?.requestBody?.content['application/json'].schema;
  if (!schema) return [];
  schema = resolved(resolved(schema).oneOf?.[0] ?? schema);
  const { body } = await player.post(collection, confined(schema.examples?.[0]));
  // An earlier run may have made the same one.
  return body.id ? [body.id] : (await player.read(collection)).items.map(({ id }) => id);
}

function encoded(value) {
  return encodeURIComponent(
    (typeof value === 'string' ? value : String(JSON.stringify(value))).toWellFormed(),
  );
}

function requestsTo({ path, parameters = [], requestBody }, known) {
  const partsIn = (place) =>
    parameters
      .map(resolved)
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema }) => [
        name,
        fc.oneof({ arbitrary: arbitraryOf(schema, known, name), weight: 9 }, junk),
      ]);
  const schema = requestBody?.content['application/json'].schema;
  return fc
    .record({
      params: fc.record(Object.fromEntries(partsIn('path'))),
      query: fc.subarray(partsIn('query')).chain((parts) => fc.record(Object.fromEntries(parts))),
      key: fc.option(fc.string({ maxLength: 2 }), { freq: 2 }),
      body: schema
        ? mutated(arbitraryOf(schema, known))
        : fc.oneof({ arbitrary: fc.constant(undefined), weight: 9 }, junk),
      anonymous: fc.integer({ min: 0, max: 9 }).map((roll) => roll === 9),
    })
    .map(({ params, query, ...rest }) => {
      // A real wait is the one way to hang that is meant.
      if (Number(query.wait) > 0) query.wait = 0.001;
      const search = Object.entries(query).map(([name, value]) => `${name}=${encoded(value)}`);
      const filled = path.replace(/\{(\w+)\}/g, (_match, name) =>
        encoded(params[name]).replace(/^\.*$/, '-'),
      );
      return { ...rest, url: `${filled}?${search.join('&')}` };
    });
}

test.each(OPERATIONS.map((operation) => [operation.operationId, operation]))(
  '%s answers anything as documented, and never with a 5xx',
  async (_id, operation) => {
    const { method, path } = operation;
    const { player: admin, known } =
      path.includes('{') || !cast
        ? await stage(method !== 'GET' && path.startsWith('/v1/games/'))
        : { player: cast.players[0], known: { url: [receiverUrl] } };
    // What might erase or demote a player is done to one who is not needed again.
    const player = operation.operationId === 'eraseMe' ? await server.api.signUp() : admin;
    const id =
      known[path.startsWith('/v1/admin/players') ? 'other' : /(\w+)\/\{id\}/.exec(path)?.[1]] ??
      (path.includes('{id}') ? await madeFor(path, player) : []);
    const requests = requestsTo(operation, id.length > 0 ? { ...known, id } : known);

    await fc.assert(
      fc.asyncProperty(requests, async ({ url, key, body, anonymous }) => {
        const response = await fetch(server.url + url, {
          method,
          headers: {
            ...(!anonymous && { authorization: `Bearer ${player.token}` }),
            ...(key !== null && { 'idempotency-key': `${operation.operationId}${key}` }),
          },
          body: method === 'GET' ? undefined : confined(body),
          signal: AbortSignal.timeout(30_000),
        });
        const text = await response.text();
        expect(response.status, text).toBeLessThan(500);
        const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
        assertDocumented(method, url, response.status, isJson ? JSON.parse(text) : {});
      }),
      {
        seed: SEED,
        numRuns: operation.parameters || operation.requestBody ? RUNS : 3,
        endOnFailure: true,
      },
    );
    expect(server.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  },
);

test.each(['a player', 'a spectator'])("%s's socket survives any message", async (who) => {
  const { player, known } = await stage(true);
  const api = who === 'a player' ? player : server.api;
  let socket = await api.socket();
  const messages = mutated(arbitraryOf({ $ref: '#/components/schemas/ClientMessage' }, known));

  await fc.assert(
    fc.asyncProperty(messages, async (message) => {
      const start = socket.received.length;
      socket.ws.send(confined(message) ?? '');
      if (api === server.api && message?.type === 'auth' && isValid(message)) {
        expect(await socket.closed).toBe(1008);
        socket = await api.socket();
        return;
      }
      if (message?.type === 'act' && isValid(message)) {
        const answered = () => socket.received.slice(start).some((sent) => 'ref' in sent);
        await vi.waitUntil(answered, { timeout: 30_000, interval: 1 });
      }
      await socket.caughtUp();
      for (const sent of socket.received.slice(start)) {
        assertMatches('ServerMessage', sent);
        expect(sent.problem?.status ?? 0).toBeLessThan(500);
      }
    }),
    { seed: SEED, numRuns: RUNS * 8, endOnFailure: true },
  );
  expect(server.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

function isValid(message) {
  return clientMessage.safeParse(JSON.parse(confined(message))).success;
}
