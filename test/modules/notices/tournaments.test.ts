import { expect, test } from 'vitest';
import { NOTICE_TYPES } from '../../../src/modules/notices/types.js';
import { deliveriesOf, useNoticeServer } from '../../support/notices.js';
import { assertMatches } from '../../support/spec.js';
import { Contest } from '../../support/tournaments.js';

const { server, smtp, addWebhook, addEmail, drained } = await useNoticeServer();
const notices = NOTICE_TYPES.filter((type) => type.startsWith('tournament'));

test('players hear of an invitation, the start and the end, once each', async () => {
  const players = await server.api.signUpMany(4);
  const [player] = players;
  const hook = await addWebhook(player, { notices });
  const { address } = await addEmail(player, { notices });
  const ofGames = await addWebhook(player, { notices: ['gameStarted', 'gameOver'] });
  const socket = await player.socket();
  await socket.next('ready');
  const settings = { name: 'Cup at evil.example', seats: 4, rounds: 1, invitees: [player.id] };

  const contest = await Contest.open(server.api, players.slice(1), settings);
  const { id, path, organiser } = contest;
  await drained();
  await organiser.ok('DELETE', `${path}/players/${player.id}`);
  await organiser.ok('POST', `${path}/invitations`, { playerId: player.id });
  await player.ok('POST', `${path}/join`);
  await organiser.ok('POST', `${path}/start`);
  await drained();
  await new Contest(id, organiser, players).concedeAll();
  await drained();

  const bodies = hook.requests.map(({ body }) => JSON.parse(body));
  for (const body of bodies) assertMatches('WebhookNotice', body);
  expect(bodies.map(({ type }) => type)).toEqual(notices);
  expect(bodies[2].data).toMatchObject({
    game: null,
    url: `${server.url}/#/tournaments/${id}`,
    tournament: { id, status: 'finished', you: { rank: 4 } },
  });
  expect(ofGames.requests.map(({ body }) => JSON.parse(body).type)).toEqual(
    expect.arrayContaining(['gameStarted', 'gameOver']),
  );
  expect(ofGames.requests.filter(({ body }) => JSON.parse(body).data.game === null)).toEqual([]);
  expect(await deliveriesOf(player)).toContainEqual(
    expect.objectContaining({ type: 'tournamentOver', tournamentId: id, gameId: null }),
  );

  const mail = await smtp.mail(address, 4);
  expect(mail.subject).toBe('Your tournament of For Sale is over');
  expect(mail.text).toContain('"Cup at evil. example"');
  expect(mail.text).toContain(`(2) ${players[2].name} with 0.67\n`);
  expect(mail.text).toContain(`(4) ${player.name} with 0\n`);

  await socket.next('tournament', ({ status }) => status === 'finished');
  await socket.caughtUp();
  expect(socket.received.filter(({ type }) => type === 'tournament')).toEqual(
    ['open', 'running', 'finished'].map((status) => ({
      type: 'tournament',
      tournamentId: id,
      status,
    })),
  );
});

test('an organiser who does not play hears how it ended', async () => {
  const { organiser, path } = await Contest.open(server.api, 0);
  const { address } = await addEmail(organiser, { notices });

  await organiser.ok('POST', `${path}/cancel`);

  expect((await smtp.mail(address, 2)).subject).toBe('Your tournament of For Sale was cancelled');
});
