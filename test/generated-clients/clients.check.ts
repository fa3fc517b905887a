import { readFileSync } from 'node:fs';
import { Parser } from '@asyncapi/parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { Api } from '../support/api.js';
import { useServer } from '../support/server.js';
import { TestSocket } from '../support/socket.js';
import { spec } from '../support/spec.js';
import * as heyApi from './generated/hey-api-tolerant/zod.gen';
import * as orval from './generated/orval-tolerant';
import { play } from './play';

const server = useServer();
const played = [];

beforeAll(async () => {
  for (const type of ['for-sale', 'high-bid']) {
    const { game, seen, token } = await play(server.url, type);
    const { items } = await new Api(server.url, token).read(
      `/v1/games/${game.id}/events?limit=1000`,
    );
    played.push({ game, seen, events: items });
  }
});

test('the generated client plays both games, and needs no cast', () => {
  for (const { game, events } of played) {
    expect(game.status).toBe('finished');
    expect(game.players[0].control).toBe('player');
    expect(events).toContainEqual(
      expect.objectContaining({ type: 'bidPlaced', data: expect.objectContaining({ seat: 0 }) }),
    );
  }
  expect(readFileSync(new URL('play.ts', import.meta.url), 'utf8')).not.toMatch(
    /\bas (?!const)|\bany\b|\w![.)]|@ts-/,
  );
});

describe.each([
  ['@hey-api/openapi-ts', heyApi.zGame, heyApi.zEventList],
  ['orval', orval.getGameResponse, orval.listEventsResponse],
])("%s's validators from the tolerant document", (_name, zGame, zEventList) => {
  const readEvents = (items) => zEventList.parse({ items, nextCursor: null }).items;

  test('keep an event of a later type, and a known one with a later value', () => {
    const at = '2030-01-01T00:00:00.000Z';
    const later = [
      { seq: 7, at, type: 'cardsSwapped', data: { seat: 1 } },
      { seq: 8, at, type: 'gameCancelled', data: { reason: 'moderated' } },
    ];
    expect(readEvents(later)).toEqual(later);
  });

  test('keep a known game with later values, and a later game', () => {
    const [game] = played[0].seen;
    const players = game.players.map((one) => ({ ...one, control: 'coach', level: 'master' }));
    const you = { ...game.you, prompt: { id: '1', legal: [{ type: 'trade' }] } };
    const known = { ...game, status: 'adjourned', players, you };
    const later = { ...game, type: 'masterpiece', options: { fakes: 2 }, state: { lots: [] } };
    for (const one of [known, later]) expect(zGame.parse(one)).toEqual(one);
  });

  test("keep a later game's deal and options, whatever their fields", () => {
    const [created, dealt] = ['gameCreated', 'dealt'].map((type) =>
      played[0].events.find((event) => event.type === type),
    );
    const later = [
      { ...created, data: { ...created.data, options: { edition: 2, fakes: true } } },
      { ...dealt, data: { hands: 'face up' } },
    ];
    expect(readEvents(later)).toEqual(later);
  });

  test('refuse a broken game of a known type, and do not take it for a later one', () => {
    expect(zGame.safeParse({ ...played[0].game, state: {} }).success).toBe(false);
  });
});

test('the AsyncAPI document is valid, and has every message of the socket', async () => {
  const text = await (await fetch(`${server.url}/asyncapi.yaml`)).text();
  const { document, diagnostics } = await new Parser().parse(text);
  const isProblem = ({ severity }) => severity <= 1;
  expect(diagnostics.filter(isProblem)).toEqual([]);

  const typesOf = (operations) =>
    operations.flatMap((one) => one.messages().map((m) => m.payload().properties().type.const()));
  const expected = (union) => Object.keys(spec.components.schemas[union].discriminator.mapping);
  const operations = document.operations();
  expect(typesOf(operations.filterBySend())).toEqual(expected('ServerMessage'));
  expect(typesOf(operations.filterByReceive())).toEqual(expected('ClientMessage'));

  const socket = await TestSocket.open(server.url);
  expect(socket.ws.url).toMatch(new RegExp(`${document.channels().get('socket').address()}$`));
  await socket.close();
});
