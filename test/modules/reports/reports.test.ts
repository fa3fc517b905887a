import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { KEPT_BACKUPS, restoreText } from '../../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../../support/database.js';
import { startNode, useServer } from '../../support/server.js';
import { tablesHolding } from '../../support/tables-holding.js';
import { Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';
import { concede, named, rematch } from '../../support/typed-text.js';

const server = useServer({ env: { ADMIN_KEY } });
let admin;
beforeAll(async () => void (admin = await signUpAdmin(server.api)));
const open = async () => (await admin.read('/v1/admin/reports')).items;
beforeEach(async () => {
  for (const { id } of await open()) await admin.ok('DELETE', `/v1/admin/reports/${id}`);
});

test('each reason is kept, and a report that adds none is not a second one', async () => {
  const { path, players } = await Table.start(server.api);
  const [pest, me, other] = players;
  await pest.ok('POST', `${path}/chat`, { text: 'rude' });

  for (const [reporter, reason] of [
    [me, 'Rude'],
    [me, 'A threat too'],
    [me, 'Rude'],
    [me],
    [other, 'Rude'],
  ]) {
    await reporter.ok('POST', `${path}/chat/1/reports`, { reason });
  }

  expect((await open()).map(({ reporter, reason }) => [reporter.id, reason])).toEqual([
    [me.id, 'Rude'],
    [me.id, 'A threat too'],
    [other.id, 'Rude'],
  ]);
  expect(await admin.read('/v1/admin/report-count')).toEqual({ openReports: 3 });
});

test('a retry of a report succeeds after its message is deleted', async () => {
  const { id, path, players } = await Table.start(server.api);
  await players[0].ok('POST', `${path}/chat`, { text: 'rude' });
  const report = (key) =>
    codeOf(players[1].post(`${path}/chat/1/reports`, {}, { 'idempotency-key': key }));
  await report('first');
  await admin.ok('DELETE', `/v1/admin/games/${id}/chat/1`);

  expect([await report('first'), await report('second')]).toEqual([204, 'not_found']);
  expect(await open()).toEqual([]);
});

test("whoever was shown a private game's text can report it, and others learn nothing", async () => {
  const [pest, invitee, dropped, linked, stranger] = await server.api.signUpMany(5);
  const game = { ...named('rude'), seats: 4, invitees: [invitee.id, dropped.id] };
  const { id, invite } = await pest.ok('POST', '/v1/games', game);
  await pest.ok('DELETE', `/v1/games/${id}/invitations/${dropped.id}`);
  const path = `/v1/games/${id}/reports`;

  const missing = (await stranger.post(`/v1/games/${randomUUID()}/reports`)).body.detail;
  for (const body of [{}, { invite: 'a guess' }]) {
    expect((await stranger.post(path, body)).body.detail).toBe(missing);
  }
  await invitee.ok('POST', path, { reason: 'An insult' });
  await dropped.ok('POST', path);
  await linked.ok('POST', path, { invite });

  const seen = {
    type: 'game',
    gameId: id,
    author: { id: pest.id },
    text: 'rude title',
    cardNames: ['rude set', 'rude piece'],
    message: null,
  };
  expect(await open()).toMatchObject([{ ...seen, reason: 'An insult' }, seen, seen]);
});

test('a game with no typed text has nothing to report', async () => {
  const { path, players } = await Table.start(server.api, { type: 'high-bid' });
  expect((await players[1].post(`${path}/reports`)).body.detail).toContain(
    'no title or card names',
  );
});

test("a rematch's text is its first author's, and is removed from the whole line", async () => {
  const [pest, friend] = await server.api.signUpMany(2);
  const first = await Table.start(server.api, named('vile'), [pest, friend]);
  await concede(first.id, pest, friend);
  const second = await rematch(first.id, friend, pest);
  await concede(second, pest, friend);
  const third = await rematch(second, friend);
  await pest.ok('POST', `${first.path}/chat`, { text: 'Also rude' });
  for (const id of [first.id, third]) await friend.ok('POST', `/v1/games/${id}/reports`);
  await friend.ok('POST', `${first.path}/chat/1/reports`);
  expect((await open()).map(({ author }) => author.id)).toEqual(Array(3).fill(pest.id));

  const remove = () =>
    admin.ok('PATCH', `/v1/admin/games/${second}`, { name: null, clearCardNames: true });
  expect(await remove()).toMatchObject({ id: second, name: null });
  await remove();

  expect(await tablesHolding(server, 'vile')).toEqual(['admin_log']);
  expect(await open()).toMatchObject([{ type: 'chat' }]);
  expect((await pest.read('/v1/me/admin-log')).items).toMatchObject([
    { action: 'cardNamesCleared', gameId: second, admin: { id: admin.id } },
    { action: 'gameRetitled', gameId: second, detail: 'vile title' },
  ]);
  await pest.ok('DELETE', '/v1/me');
  expect(await tablesHolding(server, 'vile')).toEqual([]);
});

test('a name is shown as it was reported, and renaming closes its reports', async () => {
  const pest = await server.api.signUp('Foul name');
  const me = await server.api.signUp();
  const path = `/v1/players/${pest.id}/reports`;
  await me.ok('POST', path);
  await pest.ok('PATCH', '/v1/me', { name: 'Fouler name' });
  await me.ok('POST', path);
  await pest.ok('POST', `/v1/players/${me.id}/reports`);
  expect((await open()).map(({ text }) => text)).toEqual(['Foul name', 'Fouler name', me.name]);

  await admin.ok('PATCH', `/v1/admin/players/${pest.id}`, { name: 'Plain name' });

  expect(await open()).toMatchObject([{ type: 'player', author: { id: me.id }, gameId: null }]);
});

test('a tournament is reported by those who see it, or one of its games', async () => {
  const settings = { ...named('nasty'), visibility: 'private' };
  const contest = await Contest.open(server.api, 2, settings);
  const [linked, stranger] = await server.api.signUpMany(2);
  const missing = (await stranger.post(`/v1/tournaments/${randomUUID()}/reports`)).body.detail;
  expect((await stranger.post(`${contest.path}/reports`)).body.detail).toBe(missing);
  await linked.ok('POST', `${contest.path}/reports`, { invite: (await contest.read()).invite });
  const { rounds } = await contest.organiser.ok('POST', `${contest.path}/start`);
  const [gameId] = rounds[0].gameIds;
  await contest.players[0].ok('POST', `/v1/games/${gameId}/reports`);

  const seen = {
    type: 'tournament',
    tournamentId: contest.id,
    author: { id: contest.organiser.id },
    text: 'nasty title',
    cardNames: ['nasty set', 'nasty piece'],
  };
  expect(await open()).toMatchObject([seen, seen]);
  const { body } = await admin.send('PATCH', `/v1/admin/games/${gameId}`, { name: null });
  expect(body).toMatchObject({ code: 'forbidden', detail: expect.stringContaining('tournament') });

  await concede(gameId, ...contest.players);
  await rematch(gameId, contest.players[0]);
  await admin.ok('PATCH', `/v1/admin/tournaments/${contest.id}`, {
    name: 'Nice',
    clearCardNames: true,
  });

  expect(await open()).toEqual([]);
  expect(await tablesHolding(server, 'nasty')).toEqual(['admin_log']);
  expect((await admin.read('/v1/admin/log?limit=2')).items).toMatchObject([
    { action: 'cardNamesCleared', tournamentId: contest.id },
    { action: 'tournamentRenamed', detail: 'nasty title' },
  ]);
});

test.each(['games', 'tournaments'])(
  'of %s, a report stays open until all that it quotes is gone',
  async (kind) => {
    const [pest, invitee] = await server.api.signUpMany(2);
    const league = kind === 'tournaments' && { format: 'league', rounds: 1 };
    const { id } = await pest.ok('POST', `/v1/${kind}`, {
      ...named('foul'),
      ...league,
      invitees: [invitee.id],
    });
    // The invitation ends with that.
    await invitee.ok('PUT', `/v1/me/blocks/${pest.id}`);
    await invitee.ok('POST', `/v1/${kind}/${id}/reports`);

    await admin.ok('PATCH', `/v1/admin/${kind}/${id}`, { name: 'Fair' });
    expect(await open()).toHaveLength(1);
    await admin.ok('PATCH', `/v1/admin/${kind}/${id}`, { clearCardNames: true });
    expect(await open()).toEqual([]);
  },
);

test("after a handover, a tournament's name and cards are each reported as their author's", async () => {
  const contest = await Contest.start(server.api, 2, named('crude'));
  const { id, path, organiser, players } = contest;
  const [heir, me] = players;
  await organiser.ok('PATCH', path, { organiserId: heir.id });
  await heir.ok('PATCH', path, { name: 'Cruder' });
  const [gameId] = (await me.read(path)).rounds[0].gameIds;
  await concede(gameId, heir, me);
  const again = await rematch(gameId, heir);

  await me.ok('POST', `${path}/reports`);
  await me.ok('POST', `/v1/games/${again}/reports`);

  const cards = {
    author: { id: organiser.id },
    text: null,
    cardNames: ['crude set', 'crude piece'],
  };
  const name = { author: { id: heir.id }, text: 'Cruder', cardNames: [] };
  expect(await open()).toMatchObject([name, cards, { ...cards, gameId: again }]);
  await admin.ok('PATCH', `/v1/admin/tournaments/${id}`, { name: 'Nice' });
  await admin.ok('PATCH', `/v1/admin/games/${again}`, { clearCardNames: true });
  expect(await open()).toMatchObject([{ ...cards, tournamentId: id }]);
  await organiser.ok('DELETE', '/v1/me');
  expect(await tablesHolding(server, 'crude set')).toEqual([]);
});

test("erasure takes a player's reports, and the copies of their text in others'", async () => {
  const pest = await server.api.signUp('Telltale name');
  const me = await server.api.signUp();
  const { path } = await Table.start(server.api, named('telltale'), [pest, me]);
  const contest = await Contest.open(pest, 0, named('telltale'));
  await pest.ok('POST', `${path}/chat`, { text: 'telltale' });
  for (const subject of [path, `${path}/chat/1`, contest.path, `/v1/players/${pest.id}`]) {
    await me.ok('POST', `${subject}/reports`);
  }
  await pest.ok('POST', `/v1/players/${me.id}/reports`, { reason: 'telltale' });
  const { reports } = await me.read('/v1/me/export');
  expect(reports.map(({ type }) => type)).toEqual(['game', 'chat', 'tournament', 'player']);

  await pest.ok('DELETE', '/v1/me');

  expect(await tablesHolding(server, 'telltale')).toEqual([]);
  expect(await codeOf(me.post(`/v1/players/${pest.id}/reports`))).toBe('not_found');
  expect(await open()).toEqual([]);
});

test("an upgrade keeps 0.2.0's open reports", async () => {
  const kept = gunzipSync(readFileSync(`${KEPT_BACKUPS}0.2.0.jsonl.gz`)).toString();
  const lines = kept.trimEnd().split('\n').slice(0, -1);
  const rowOf = (table) => JSON.parse(lines[lines.indexOf(`{"table":"${table}"}`) + 1]);
  const [gameId, number, authorId, text, at] = rowOf('chat_messages');
  const [reporterId] = rowOf('chat_marks');
  const row = JSON.stringify([randomUUID(), gameId, number, reporterId, 'Rude', at]);
  lines.splice(lines.indexOf('{"table":"chat_reports"}') + 1, 0, row);
  lines[0] = lines[0].replace(/("chat_reports"[^}]*"rows":)0/, '$11');
  const body = `${lines.join('\n')}\n`;
  const sha256 = createHash('sha256').update(body).digest('hex');
  const database = POSTGRES_URL ? await freshDatabase() : await blankEmbedded();
  onTestFinished(() => database.drop());

  await restoreText(database.env, `${body}${JSON.stringify({ sha256 })}\n`);

  const { api, close } = await startNode(database, { env: { ADMIN_KEY } });
  onTestFinished(close);
  expect((await (await signUpAdmin(api)).read('/v1/admin/reports')).items).toMatchObject([
    {
      gameId,
      reason: 'Rude',
      reporter: { id: reporterId },
      message: { number: 1, text, at: '2027-01-02T16:03:45.588Z', player: { id: authorId } },
    },
  ]);
});
