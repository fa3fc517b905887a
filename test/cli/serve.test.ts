import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { verify } from '../../src/match/verify/index.js';
import { freshDatabase, freshEmbedded, scratchFolder } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { nextBid, tableAt } from '../support/nodes.js';
import { IS_WINDOWS } from '../support/platform.js';
import { runOutcry, spawnServer } from '../support/process.js';
import { startNode } from '../support/server.js';
import { Table } from '../support/table.js';

/** A loopback port that is ours until the test ends. */
async function holdPort(onConnection = (socket) => socket.resetAndDestroy()) {
  const server = createServer(onConnection);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function complaintOf(env, cwd?) {
  const { code, stdout, stderr } = await runOutcry(['serve'], { PORT: '0', ...env }, cwd);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^outcry: .+\n$/);
  return stderr;
}

describe('one server on the embedded database, in turn', () => {
  let database, server;
  beforeAll(async () => {
    database = await freshEmbedded();
    server = await spawnServer(database.env);
  });
  afterAll(async () => {
    await server.kill();
    await database.drop();
  });

  test('keeps a second process out of its DATA_DIR', async () => {
    expect(await complaintOf(database.env)).toContain(`${database.env.DATA_DIR} is in use`);
    expect(server.output.stdout).toContain(`embedded database in ${database.env.DATA_DIR}`);
  });

  test('loses nothing to kill -9, and its games go on: players, bots and deadlines', async () => {
    const table = await Table.start(server.api);
    const { seat, bid } = await nextBid(table);
    const key = { 'idempotency-key': 'first bid' };
    const first = await table.act(seat, bid, key);
    const bots = await Table.start(server.api, { type: 'high-bid', bots: ['steady', 'steady'] });
    await table.playUntil((game) => game.state.round === 2);
    const acknowledged = await table.events();
    const idle = await Table.start(server.api, { seats: 6, turnSeconds: 1 });
    await bots.players[0].ok('POST', `${bots.path}/resign`);

    await server.kill('SIGKILL');
    const killedAt = new Date().toISOString();
    // The command would count a slow start as an outage, and put off the deadline by 30 seconds.
    const node = await startNode(database);
    onTestFinished(async () => {
      await node.close();
      server = await spawnServer(database.env);
    });

    const [resumed, ...unattended] = [table, idle, bots].map((each) => tableAt(node, each));
    expect(await resumed.events()).toEqual(acknowledged);
    expect((await resumed.act(seat, bid, key)).body).toEqual(first.body);
    await resumed.finish();
    expect(verify(await node.api.read(`${table.path}/export`)).status).toBe('verified');
    const moversSince = async (each) =>
      (await each.events()).filter(({ at }) => at > killedAt).map(({ data }) => data.by);
    await eventually(async () => {
      expect(await moversSince(unattended[0])).toContain('timeout');
      expect(await moversSince(unattended[1])).toContain('bot');
    });
  });

  test.skipIf(IS_WINDOWS)(
    'on SIGTERM finishes requests, answers polls, closes sockets with 1012 and exits 0',
    async () => {
      const table = await Table.start(server.api);
      const { seat, game, bid } = await nextBid(table);
      const socket = await table.players[seat].socket();
      await socket.subscribe(table.id);
      const poll = await begin(server, `GET ${table.path}/events?after=${game.seq}&wait=50`);
      const body = JSON.stringify(bid);
      const move = await begin(server, `POST ${table.path}/actions`, [
        `Authorization: Bearer ${table.players[seat].token}`,
        'Content-Type: application/json',
        `Content-Length: ${body.length}`,
      ]);

      const exited = server.kill('SIGTERM');

      expect(await socket.closed).toBe(1012);
      expect(await poll.answer).toMatch(/200 OK[^]*"items":\[\]/);
      move.connection.write(body);
      expect(await move.answer).toMatch(new RegExp(`200 OK[^]*"seq":${game.seq + 1},`));
      expect(await exited).toMatchObject({ code: 0, stderr: '' });
    },
  );
});

/** Sends a request's head, and resolves once the server has it in hand. */
async function begin({ url }, request, headers = []) {
  const { hostname, port, host } = new URL(url);
  const connection = connect(Number(port), hostname).setEncoding('utf8');
  const head = [`${request} HTTP/1.1`, `Host: ${host}`, 'Expect: 100-continue', ...headers];
  connection.write(`${head.join('\r\n')}\r\n\r\n`);
  let text = '';
  connection.on('data', (part) => (text += part));
  await once(connection, 'data');
  return { connection, answer: once(connection, 'close').then(() => text) };
}

describe('one line and a failing exit', () => {
  test('for a taken port', async () => {
    const database = await freshDatabase();
    onTestFinished(database.drop);
    const port = await holdPort();

    expect(await complaintOf({ ...database.env, PORT: `${port}`, LOG_LEVEL: 'error' })).toContain(
      `Port ${port} on 127.0.0.1 is in use`,
    );
  });

  test('for an unreachable database, without its password', async () => {
    const place = `127.0.0.1:${await holdPort()}/outcry`;

    const line = await complaintOf({ DATABASE_URL: `postgresql://north:hunter2@${place}` });

    expect(line).toContain(`Cannot use the database at ${place} (DATABASE_URL)`);
    expect(line).not.toContain('hunter2');
  });

  test('for mail whose links would lead nowhere', async () => {
    expect(await complaintOf({ SMTP_URL: 'smtp://127.0.0.1:1' })).toContain('needs PUBLIC_URL');
  });

  test("for a bad setting, in the working folder's .env", async () => {
    const folder = await scratchFolder();
    await writeFile(join(folder, '.env'), 'LOG_LEVEL=loud\n');

    expect(await complaintOf({}, folder)).toContain('Bad setting: LOG_LEVEL must be one of');
  });
});

test('a Node that cannot require an ES module gets one line', async () => {
  // The flag takes away what the unsupported versions lack.
  const env = { NODE_OPTIONS: '--no-experimental-require-module' };
  expect(await complaintOf(env)).toMatch(/Node .* will not do: install Node 22\.12/);
});

test('says so when nobody could ever sign up, or follow a link', async () => {
  const database = await freshDatabase();
  const server = await spawnServer({ ...database.env, SIGN_UP: 'invite', TRUST_PROXY: 'loopback' });
  onTestFinished(() => server.kill().then(database.drop));

  await eventually(() => expect(server.output.stdout).toContain('Nobody can sign up'));
  expect(server.output.stdout).toContain('Set PUBLIC_URL');
});
