import { describe, expect, onTestFinished, test } from 'vitest';
import { verify } from '../../../src/match/verify/index.js';
import { POSTGRES_URL } from '../../support/database.js';
import { useTwoNodes } from '../../support/nodes.js';
import { useServer } from '../../support/server.js';
import { tablesHolding } from '../../support/tables-holding.js';
import { Table } from '../../support/table.js';

const server = useServer();

/** Retitles a game twice through `writer`, while its players are at `reader`. */
async function expectRetitled(writer, reader) {
  const table = await Table.start(reader.api, { type: 'high-bid', seats: 2, name: 'Firstname' });
  const [one, other] = table.players;
  const socket = await one.socket();
  onTestFinished(() => void socket.close());
  await socket.subscribe(table.id);

  for (const name of ['Secondname', 'Last']) {
    await writer.modules.games.retitle([table.id], name);
    await socket.next('update', ({ game }) => game.name === name);
  }
  await one.ok('POST', `/v1/games/${table.id}/resign`);
  await other.ok('POST', `/v1/games/${table.id}/finish`);

  expect((await one.read('/v1/games?mine=true')).items).toMatchObject([{ name: 'Last' }]);
  expect(verify(await one.read(`/v1/games/${table.id}/export`)).status).toBe('verified');
}

test('a new title reaches followers, and every stored copy', async () => {
  await expectRetitled(server, server);

  expect(await tablesHolding(server, 'firstname')).toEqual([]);
  expect(await tablesHolding(server, 'secondname')).toEqual([]);
});

test('a game that has the title already, or does not exist, is left alone', async () => {
  const { id } = await Table.start(server.api, { name: 'Same' });
  const { version } = await server.modules.games.read(id);

  await server.modules.games.retitle([id, crypto.randomUUID()], 'Same');

  expect((await server.modules.games.read(id)).version).toBe(version);
});

describe.skipIf(!POSTGRES_URL)('two nodes', () => {
  const nodes = useTwoNodes();

  test('a new title reaches the other node', () => expectRetitled(nodes.near, nodes.far));
});
