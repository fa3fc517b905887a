import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useNoticeServer } from '../support/notices.js';
import { operationAt, spec } from '../support/spec.js';
import { meekAction, Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';
import * as heyApiTolerant from './generated/hey-api-tolerant/zod.gen';
import * as heyApi from './generated/hey-api-strict/zod.gen';
import * as orval from './generated/orval-strict';
import * as orvalTolerant from './generated/orval-tolerant';

const { server, addWebhook } = await useNoticeServer({ ADMIN_KEY });
/** Every JSON success that the server gave, and the bodies of the rest by their schema's name. */
const answers = [];
const others = { Problem: [], ServerMessage: [], WebhookNotice: [] };

/** Calls every GET in the document, so that a new one is covered too. Many are refused. */
async function readEverything(viewer: Api, ids: Record<string, string>) {
  for (const [template, { get }] of Object.entries(spec.paths)) {
    if (!get?.responses[200]?.content['application/json']) continue;
    const id = ids[/(\w+)\/\{id\}/.exec(template)?.[1]];
    const query = { findPlayers: '?name=admin', getLeaderboard: '?type=for-sale' };
    await viewer.get(template.replace(/\{\w+\}/, id) + (query[get.operationId] ?? ''));
  }
}

function busyAction(game) {
  const { id: promptId, legal } = game.you.prompt;
  const { bid, sealedBid, sell, buy } = Object.fromEntries(legal.map((one) => [one.type, one]));
  if (bid?.min <= 1000) return { type: 'bid', amount: bid.min, promptId };
  if (sealedBid?.max > 0) return { type: 'sealedBid', amount: sealedBid.step, promptId };
  if (sell) return { type: 'sell', card: sell.cards[0], promptId };
  if (!buy) return meekAction(game);
  const [{ market, offers }] = buy.markets;
  return { type: 'buy', market, cards: [offers[0].card], promptId };
}

async function playWatched(type: string, admin: Api, tournaments: string) {
  const players = [admin, ...(await server.api.signUpMany(2))];
  const viewers = [...players, server.api];
  const hook = await addWebhook(players[1]);
  const sockets = await Promise.all(viewers.map((viewer) => viewer.socket()));
  const invitees = [players[1].id];
  const request = { type, seats: 3, seed: 'lossless', visibility: 'public', invitees };
  const table = new Table((await admin.ok('POST', '/v1/games', request)).id, players);
  for (const [index, socket] of sockets.entries()) await socket.subscribe(table.id, 0, index === 2);
  const ids = { games: table.id, players: admin.id, tournaments };
  const look = () => Promise.all(viewers.map((viewer) => readEverything(viewer, ids)));

  await look();
  for (const player of players.slice(1)) await player.ok('POST', `${table.path}/join`);
  await admin.ok('POST', `${table.path}/chat`, { text: 'Good luck' });
  await players[1].ok('POST', `${table.path}/chat/1/reports`);
  await look();
  await table.finish(busyAction);
  await admin.read(`${table.path}/review?wait=50`);
  await look();
  await admin.read(`${table.path}/events?limit=1000`);

  await eventually(() => expect(hook.requests.map(({ json }) => json.type)).toContain('gameOver'));
  others.WebhookNotice.push(...hook.requests.map(({ json }) => json));
  for (const socket of sockets) {
    await socket.caughtUp();
    others.ServerMessage.push(...socket.received);
  }
}

beforeAll(async () => {
  const send = vi.spyOn(Api.prototype, 'send');
  const admin = await signUpAdmin(server.api, 'admin');
  const contest = await Contest.start(admin, 3, { rounds: 1, rated: true });
  await contest.play();
  for (const type of ['for-sale', 'high-bid']) await playWatched(type, admin, contest.id);

  for (const [index, [method, url]] of send.mock.calls.entries()) {
    const { ok, status, type, body } = await send.mock.results[index].value;
    if (!ok) others.Problem.push(body);
    else if (type === 'application/json')
      answers.push({ id: operationAt(method, url).operationId, status, body });
  }
  send.mockRestore();
});

test('the answers include a hand that only its holder sees, and each kind of document', () => {
  const dealt = answers
    .flatMap(({ id, body }) => (id === 'listEvents' ? body.items : []))
    .filter(({ type }) => type === 'dealt');
  expect(dealt.map(({ data }) => data.hands)).toContainEqual([null, expect.any(Array), null]);
  expect(answers.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['listGames', 'listRulesets', 'exportGame', 'exportMe', 'getReview']),
  );
  expect(others.ServerMessage.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['ready', 'update', 'events', 'turn', 'invitation']),
  );
});

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

describe.each([
  ['strict', heyApi, orval],
  ['tolerant', heyApiTolerant, orvalTolerant],
])('validators from the %s document lose no field', (_name, fromHeyApi, fromOrval) => {
  test.each([
    ['@hey-api/openapi-ts', (id) => fromHeyApi[`z${capitalised(id)}Response`]],
    ['orval', (id) => fromOrval[`${id}Response`]],
  ])('of an answer, with %s', (generator, validatorOf) => {
    for (const { id, status, body } of answers) {
      // orval writes validators only for the status 200.
      if (generator === 'orval' && status !== 200) continue;
      expect(validatorOf(id).parse(body), id).toEqual(body);
    }
  });

  test.each(Object.keys(others))('of a %s', (name) => {
    expect(others[name].length).toBeGreaterThan(0);
    for (const body of others[name]) expect(fromHeyApi[`z${name}`].parse(body)).toEqual(body);
  });
});
