import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { packEvents, unpackEvents } from '../../../src/modules/games/packed-events.js';
import {
  createPacking,
  EVENTS_PER_PART,
  PACK_AFTER_MS,
} from '../../../src/modules/games/packing.js';
import { logReaders } from '../../../src/modules/games/queries/read-log.js';
import { backupOf, onDatabase, restoreText } from '../../support/backups.js';
import { TestClock } from '../../support/clock.js';
import { freshDatabase, POSTGRES_URL } from '../../support/database.js';
import { LARGEST_GAME, playOrderWars } from '../../support/large-games.js';
import { startNode, useServer } from '../../support/server.js';
import { tablesHolding } from '../../support/tables-holding.js';
import { meekAction, Table } from '../../support/table.js';
import { concede, named, rematch } from '../../support/typed-text.js';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const clock = new TestClock();
const server = useServer({ clock });

const queries = () => server.context.database.queries;
const run = (sql: string) => queries().$executeRawUnsafe(sql);
const rowsOf = (gameId: string) => queries().event.count({ where: { gameId } });
const partsOf = (gameId: string) => queries().packedLog.count({ where: { gameId } });

function packLater() {
  clock.advance(PACK_AFTER_MS / 1000);
  return server.modules.games.internals.packing.run();
}

function coldLog(id: string) {
  server.modules.games.internals.cache.drop(id);
  return server.modules.games.read(id).then(({ events }) => events);
}

async function conceded(game: object = {}) {
  const table = await Table.start(server.api, { type: 'high-bid', seats: 2, ...game });
  await concede(table.id, table.players[0], table.players[1]);
  return table;
}

/** Runs `step` in place of each statement that stores packed parts. */
function interceptPacking(step: (store: () => Promise<unknown>) => Promise<unknown>) {
  const real = queries().$executeRaw.bind(queries());
  const spy = vi.spyOn(queries(), '$executeRaw').mockImplementation((sql, ...values) => {
    const store = () => real(sql, ...values);
    return /INSERT INTO packed_logs/.test(sql.sql ?? sql.join()) ? step(store) : store();
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('the format', () => {
  const logs = readdirSync(FIXTURES).filter((name) => name.endsWith('.events.jsonl'));
  const eventsIn = (name: string) =>
    readFileSync(new URL(name, FIXTURES), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test.each(logs)('holds %s in under a fifth of its size', (name) => {
    const events = eventsIn(name);
    const packed = packEvents(events);

    expect(unpackEvents(packed)).toEqual(events);
    expect(Buffer.byteLength(packed.base64, 'base64')).toBeLessThan(
      JSON.stringify(events).length / 5,
    );
  });

  // This stands for the rows on people's disks. If it fails, mend the code.
  test('is read as it was first written', () => {
    const base64 =
      'eJyLjjY1MDDQMTPQUUpPzE11LkpNLElNUdLJK83JidWJ1jUEs3SUChKLi0Hi1UpJlUpWSk97pivVxsYCAFixFFM=';

    expect(unpackEvents({ firstSeq: 1, terms: { name: 'Title' }, base64 })).toEqual([
      { seq: 1, at: 5000, type: 'gameCreated', data: { name: 'Title' }, deadline: 5060 },
      { seq: 2, at: 4999, type: 'passed', data: { by: '北' }, deadline: null },
    ]);
  });

  test('refuses events that it would change', () => {
    expect(() => packEvents(eventsIn(logs[0]).toSpliced(5, 1))).toThrow('would change');
  });
});

test('a game is packed a while after it is finished or cancelled, and no other is', async () => {
  const finished = await conceded();
  const active = await Table.start(server.api);
  const [host] = active.players;
  const cancelled = await host.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  await host.ok('POST', `/v1/games/${cancelled.id}/cancel`);
  const ids = [finished.id, cancelled.id, active.id];
  const logs = await Promise.all(ids.map(coldLog));

  await server.modules.games.internals.packing.run();
  expect(await Promise.all(ids.map(partsOf))).toEqual([0, 0, 0]);
  await packLater();

  expect(await Promise.all(ids.map(partsOf))).toEqual([1, 1, 0]);
  expect(await Promise.all(ids.map(rowsOf))).toEqual([0, 0, logs[2].length]);
  expect(await Promise.all(ids.map(coldLog))).toEqual(logs);
});

describe('a packed game', () => {
  let table: Table, before, retry;

  async function answers(node = server) {
    node.modules.games.internals.cache.drop(table.id);
    const player = table.players[0].at(node.url);
    const paths = ['', '/events?limit=1000&text=true', '/events?after=30&limit=5', '/export'];
    const texts = [];
    for (const path of paths) texts.push(JSON.stringify(await player.read(`${table.path}${path}`)));
    texts.push(await (await fetch(`${node.url}/v1/exports?type=for-sale`)).text());
    return [...texts, await player.read('/v1/games?mine=true'), await retry(player)];
  }

  beforeAll(async () => {
    table = await Table.start(server.api, {
      name: 'É 北',
      turnSeconds: 60,
      bots: ['random', 'random'],
    });
    const action = meekAction(await table.playUntil(({ waitingOn }) => waitingOn.includes(0)));
    retry = (player) =>
      player.ok('POST', `${table.path}/actions`, action, { 'idempotency-key': 'k' });
    await retry(table.players[0]);
    await table.finish((game) => (clock.advance(1.001), meekAction(game)));
    before = await answers();
    await packLater();
    expect(await rowsOf(table.id)).toBe(0);
  });

  test('gives the same answers, to a retried move too', async () => {
    expect(await answers()).toEqual(before);
  });

  test('is rebuilt from its packed log alone', async () => {
    for (const name of ['listings', 'seats'])
      await run(`DELETE FROM ${name} WHERE game_id = '${table.id}'`);
    await run(`DELETE FROM games WHERE id = '${table.id}'`);

    expect((await rebuildProjections(server.context.database, () => {})).faults.size).toBe(0);

    expect(await answers()).toEqual(before);
  });

  test('is the same in a backup', async () => {
    let text: string;
    await server.restart(async () => (text = await onDatabase(server.database.env, backupOf)));
    const copy = await freshDatabase();
    onTestFinished(() => copy.drop());
    await restoreText(copy.env, text);
    const node = await startNode(copy, { clock, env: { PUBLIC_URL: server.url } });
    onTestFinished(node.close);

    expect(await answers(node)).toEqual(before);
  });

  test.each([
    'DELETE FROM packed_logs',
    'TRUNCATE packed_logs',
    "UPDATE packed_logs SET events = ''",
    'UPDATE packed_logs SET first_seq = 2',
    'UPDATE packed_logs SET terms = NULL',
    `UPDATE packed_logs SET terms = (terms::jsonb || '{"seed": "other"}')::json`,
  ])('is kept from %s', (statement) => expect(run(statement)).rejects.toThrow('append-only'));
});

describe('typed text', () => {
  test("goes from packed games and their rematches with its author, and another's stays", async () => {
    const { id, players } = await conceded(named('telltale'));
    const [author, other] = players;
    const again = await rematch(id, other, author);
    await concede(again, author, other);
    const hosted = await author.ok('POST', '/v1/games', { ...named('telltale'), sit: false });
    await author.ok('POST', `/v1/games/${hosted.id}/cancel`);
    const kept = await Table.start(server.api, named('innocent'), [other, author]);
    await concede(kept.id, author, other);
    await packLater();
    expect(await tablesHolding(server, 'telltale')).toEqual(['listings', 'packed_logs']);

    await author.ok('DELETE', '/v1/me');

    expect(await tablesHolding(server, 'telltale')).toEqual([]);
    const logs = await Promise.all([id, again, hosted.id].map(coldLog));
    expect(JSON.stringify(logs)).not.toContain('telltale');
    expect(JSON.stringify(await coldLog(kept.id))).toContain('innocent title');
  });

  test('that is rewritten while its game is being packed does not come back', async () => {
    const { id } = await conceded({ name: 'Oldname' });
    const spy = interceptPacking(async (store) => {
      spy.mockRestore();
      await server.modules.games.retitle([id], 'Newname');
      return store();
    });

    await packLater();
    expect(await partsOf(id)).toBe(0);
    await packLater();

    expect(await partsOf(id)).toBe(1);
    expect(await tablesHolding(server, 'oldname')).toEqual([]);
    expect((await coldLog(id))[0].data.name).toBe('Newname');
  });
});

test('a long log reads the same from any seq when its packing stops midway, and is finished later', async () => {
  const { id, path, players } = await Table.start(server.api, LARGEST_GAME);
  const send = (seat, method, rest, body) => players[seat].ok(method, `${path}${rest}`, body);
  await playOrderWars(send, 2 * EVENTS_PER_PART);
  await server.modules.games.moderation.cancel({ playerId: players[0].id }, id);
  const events = await coldLog(id);
  async function expectWhole() {
    const { catchUp } = logReaders(queries());
    expect(await coldLog(id)).toEqual(events);
    for (const after of [0, 449, 450, 451, 499, 500, 990, events.length - 1, events.length]) {
      const expected = events.slice(after, after + 50);
      const tail = await catchUp({ gameId: id, after });
      expect([tail.events, tail.hasMore]).toEqual([expected, expected.length === 50]);
    }
  }

  // The first part is stored, but its answer is lost.
  const spy = interceptPacking(async (store) => {
    await store();
    throw new DatabaseUnavailable('Connection reset');
  });
  await packLater();
  expect(await rowsOf(id)).toBe(events.length - EVENTS_PER_PART);
  await expectWhole();
  await expect(run(`DELETE FROM events WHERE game_id = '${id}'`)).rejects.toThrow('append-only');

  spy.mockRestore();
  await packLater();
  expect(await rowsOf(id)).toBe(0);
  await expectWhole();
});

test('a statement that fails leaves its game as it was, and the others are packed', async () => {
  const [failing, sound] = [await conceded(), await conceded()];
  const events = await coldLog(failing.id);
  await run(`CREATE TRIGGER fails BEFORE DELETE ON events FOR EACH ROW
    WHEN (OLD.game_id = '${failing.id}' AND OLD.seq = 4) EXECUTE FUNCTION refuse_to_change_events()`);

  await packLater();
  await run('DROP TRIGGER fails ON events');

  expect([await partsOf(failing.id), await partsOf(sound.id)]).toEqual([0, 1]);
  expect(await coldLog(failing.id)).toEqual(events);
  expect(server.logs.join()).toContain(failing.id);
  await packLater();
  expect(await rowsOf(failing.id)).toBe(0);
});

test('two nodes that pack at once store each game once, and log no failure', async () => {
  const { id } = await conceded();
  const events = await coldLog(id);
  const log = { error: vi.fn() };
  clock.advance(PACK_AFTER_MS / 1000);

  await Promise.all([0, 1].map(() => createPacking({ ...server.context, log }).run()));

  expect([await rowsOf(id), await partsOf(id), log.error.mock.calls]).toEqual([0, 1, []]);
  expect(await coldLog(id)).toEqual(events);
});

test.skipIf(!POSTGRES_URL)('a game that another node has locked is left for later', async () => {
  const { id } = await conceded();
  const other = new pg.Client(server.database.env.DATABASE_URL);
  await other.connect();
  await other.query(`BEGIN; SELECT FROM games WHERE id = '${id}' FOR NO KEY UPDATE`);

  await packLater();
  await other.end();

  expect(await partsOf(id)).toBe(0);
});

describe('damage', () => {
  async function damage(table: string, statement: string) {
    await run(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
    await run(statement);
    await run(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  }

  test('to a packed log is noticed, and fails that game alone', async () => {
    const ids = [(await conceded()).id, (await conceded()).id];
    await packLater();
    await damage(
      'packed_logs',
      `UPDATE packed_logs SET events = set_byte(events, 200, get_byte(events, 200) # 1) WHERE game_id = '${ids[0]}'`,
    );

    const reads = await Promise.allSettled(ids.map(coldLog));

    expect(reads.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });

  test('to more logs than are packed at once leaves them as rows, and holds up no other', async () => {
    const { id } = await conceded();
    const copies = 'SELECT gen_random_uuid() AS copy FROM generate_series(1, 11)';
    await run(`WITH copies AS (${copies}), copied AS (
        INSERT INTO games SELECT copy, version, seq, waiting_on, deadline, due_at, orders
        FROM games, copies WHERE id = '${id}')
      INSERT INTO events SELECT copy, seq, at - interval '1 s', type, data, deadline
      FROM events, copies WHERE game_id = '${id}' AND seq <> 2`);

    await packLater();

    expect(await rowsOf(id)).toBe(0);
    expect(await queries().event.count({ where: { type: 'gameFinished' } })).toBe(11);
  });
});
