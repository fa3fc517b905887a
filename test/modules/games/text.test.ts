import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../../src/engine/index.js';
import { MATCH_EVENT_TYPES } from '../../../src/match/events.js';
import { rulesText } from '../../../src/match/text.js';
import { narrator } from '../../../src/match/words/events.js';
import { diceFor, randomAction } from '../../engine/simulation.js';
import { CommandGame, host, inPhase, tableAt } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer();

const eventsFor = async (api, id, query = '') =>
  (await api.read(`/v1/games/${id}/events?text=true&limit=1000${query}`)).items;
const sentencesFor = async (api, id, query?) =>
  (await eventsFor(api, id, query)).map(({ text }) => text);
const textFor = async (api, id, query = '') =>
  (await api.read(`/v1/games/${id}?text=true${query}`)).text;

test('nothing has text unless it is asked for', async () => {
  const table = await Table.start(server.api);
  const socket = await table.players[0].socket();
  const told = [await table.game(), await table.events(), await socket.subscribe(table.id, 0)];
  expect(JSON.stringify(told)).not.toContain('"text"');
  expect((await server.api.get(`${table.path}?text=yes`)).body.errors[0].field).toBe('text');
});

test('each ruleset says how to play, and names its cards', async () => {
  const { items } = await server.api.read('/v1/rulesets');
  const of = (edition) => items.find((one) => one.edition === edition);
  expect(of('gryphon').howToPlay).toMatch(/^Buy properties.*\n\n## First, buying\n\n.*, beat the/);
  expect(of('ravensburger').howToPlay).toContain('match or beat');
  expect(of('gryphon').cards[30]).toBe('Space station (30)');
  expect(Object.keys(of('ravensburger').cards).map(Number)).toEqual(
    of('ravensburger').components.properties,
  );
  const [{ name, id, pieces }] = of('house').defaultOptions.catalogue;
  expect(of('house').cards[`${id}-2`]).toBe(`${pieces[1].name} (${name})`);
});

test('how to play cannot be made into a link or a tag by what a game quotes', () => {
  const howToPlay = () => [{ heading: '*a*', paragraphs: ['[b](c) <i>'] }];
  const words = { ...rulesOf('for-sale').words, howToPlay };
  expect(rulesText({ words }, { edition: 'gryphon' }).howToPlay).toBe(
    '## \\*a\\*\n\n\\[b\\](c) \\<i\\>',
  );
});

describe('a lobby whose seats move', () => {
  async function busyLobby() {
    const players = await server.api.signUpMany(6);
    const [creator, leaver, removed, decliner, unwanted, stayer] = players;
    const body = { type: 'for-sale', seats: 6, bots: ['steady'], seating: 'random', seed: 'drawn' };
    const { id } = await creator.ok('POST', '/v1/games', body);
    const path = `/v1/games/${id}`;
    for (const player of [leaver, removed, stayer]) await player.ok('POST', `${path}/join`);
    await leaver.ok('POST', `${path}/leave`);
    await creator.ok('DELETE', `${path}/players/2`);
    await creator.ok('DELETE', `${path}/bots/1`);
    for (const { id: playerId } of [decliner, unwanted])
      await creator.ok('POST', `${path}/invitations`, { playerId });
    await decliner.ok('POST', `${path}/decline`);
    const lobby = await textFor(stayer, id);
    await creator.ok('DELETE', `${path}/invitations/${unwanted.id}`);
    await leaver.ok('POST', `${path}/join`);
    const game = await creator.ok('POST', `${path}/start`);
    return { players, game, lobby };
  }

  test('names everyone rightly, on a page that starts anywhere', async () => {
    const { players, game, lobby } = await busyLobby();
    const [creator, , removed, decliner, unwanted, stayer] = players.map(({ name }) => name);
    const order = game.players.map(({ id, name }) => (id === players[1].id ? 'you' : name));
    expect(order).not.toEqual([creator, stayer, 'you']);

    const sentences = await sentencesFor(players[1], game.id);
    expect(sentences.slice(0, 16)).toEqual([
      'A table of For Sale was opened, with 6 seats.',
      `${creator} took a seat.`,
      'A bot (steady) took a seat.',
      'You took a seat.',
      `${removed} took a seat.`,
      `${stayer} took a seat.`,
      'You left the table.',
      `${removed} got removed from the table.`,
      'A bot got removed from the table.',
      `A seat was held for ${decliner}.`,
      `A seat was held for ${unwanted}.`,
      `${decliner} declined the invitation.`,
      `The invitation to ${unwanted} was withdrawn.`,
      'You took a seat.',
      'The seats were drawn at random.',
      `The players, in order, were ${order[0]}, ${order[1]} and ${order[2]}.`,
    ]);
    for (const after of sentences.keys())
      expect(await sentencesFor(players[1], game.id, `&after=${after}`)).toEqual(
        sentences.slice(after),
      );
    expect(lobby).toMatchObject({
      stage: 'Lobby',
      position: [
        `Seated: ${creator} and ${stayer}.`,
        `Invited: ${unwanted}.`,
        'Waiting for 4 more players.',
      ],
      legal: [],
      result: [],
    });
  });

  test('gives a client that words events itself each player, as they are now called', async () => {
    const { players, game } = await busyLobby();
    await players[2].ok('PATCH', '/v1/me', { name: 'gone elsewhere' });
    await players[3].ok('DELETE', '/v1/me');
    server.modules.games.internals.cache.drop(game.id);

    const { items } = await server.api.read(`/v1/games/${game.id}/events`);
    const namedIn = (type) =>
      items.filter((event) => event.type === type).map(({ player }) => player?.name);
    expect(namedIn('playerLeft')).toEqual([players[1].name, 'gone elsewhere', undefined]);
    expect(namedIn('playerInvited')).toEqual(['Deleted player', players[4].name]);
    const socket = await server.api.socket();
    expect((await socket.subscribe(game.id, 0)).events).toEqual(items);
  });
});

test('a For Sale player is told the table, the bids, their holding and their moves', async () => {
  const table = await tableAt(server, { seats: 4 }, () => true);
  const {
    waitingOn: [opener],
  } = await table.game();
  const [bidder, passer, reader] = [0, 1, 2].map((step) => table.players[(opener + step) % 4]);
  await bidder.ok('POST', `${table.path}/actions`, { type: 'bid', amount: 2000 });
  const { state } = await passer.ok('POST', `${table.path}/actions`, { type: 'pass' });

  const text = await textFor(reader, table.id);
  const [a, b, c] = state.table.map((card) => `the ${text.cards[card].toLowerCase()}`);
  const shared = [
    `Up for auction: ${a}, ${b} and ${c}.`,
    `Bids: $2,000 from ${bidder.name}.`,
    `Passed: ${passer.name}.`,
  ];
  expect(text).toMatchObject({
    stage: 'Buying, round 1 of 7',
    position: [...shared, 'Your cash: $18,000.', 'Waiting for you.'],
    legal: ['Bid $3,000 to $18,000', `Pass, and take ${a} for nothing`],
    result: [],
  });
  expect(await textFor(server.api, table.id)).toMatchObject({
    position: [...shared, `Waiting for ${reader.name}.`],
    legal: [],
  });
});

test("a High Bid game has its own cards' names and rules, and what was typed stays as it is", async () => {
  const catalogue = ['<b>*Pots*</b>', 'שלום', 'Pans'].map((name, set) => ({
    id: `set${set}`,
    name,
    value: 3000,
    pieces: [1, 2, 3, 4, 5, 6].map((piece) => ({ name: `No. ${piece}`, value: 400 })),
  }));
  const options = { catalogue, buyerCards: 0, holdNewLot: true };
  const table = await tableAt(server, { type: 'high-bid', seats: 2, options }, inPhase('trade'));
  const {
    waitingOn: [seat],
  } = await table.game();
  const { state, you } = await table.game(seat);
  const text = await textFor(table.players[seat], table.id);

  expect(Object.keys(text.cards)).toHaveLength(18);
  expect(text.cards).toMatchObject({
    'set0-1': 'No. 1 (<b>*Pots*</b>)',
    'set1-6': 'No. 6 (\u2068שלום\u2069)',
  });
  expect(text.howToPlay).toContain('but not the one that you have just won');
  expect(text.howToPlay).not.toContain('Buyer');
  expect(text.legal).toHaveLength(you.prompt.legal.length);

  const pans = state.mine.cards.filter((card) => card.startsWith('set2'));
  expect(text.position).toEqual(
    expect.arrayContaining([
      'Trading: you, with 3 sales left.',
      `Held by you: ${state.mine.cards.length} pieces.`,
      `At the Warehouse (25%): ${text.cards[state.markets[25][0]]} for $100.`,
      expect.stringMatching(/^Your cash: \$2,000\./),
      expect.stringContaining(
        `Your Pans, ${pans.length} of a set of 6 that scores $3,000: No. ${pans[0].at(-1)} ($400)`,
      ),
    ]),
  );
});

test('a sealed bid is worded for its owner, for all after the end, and in hindsight as it was', async () => {
  const table = await tableAt(server, { type: 'high-bid', seats: 2 }, inPhase('sealed'));
  const [owner, other] = table.players;
  const { seq } = (await table.act(0, { type: 'sealedBid', amount: 350 })).body;
  const told = async (api, query = '') =>
    (await sentencesFor(api, table.id, `&after=${seq - 1}${query}`))[0];

  expect(await told(owner)).toBe('You sealed a bid of $350.');
  expect((await textFor(owner, table.id)).position).toContain('You sealed a bid of $350.');
  for (const api of [other, server.api])
    expect(await told(api)).toBe(`${owner.name} sealed a bid.`);

  await owner.ok('POST', `${table.path}/resign`);
  await other.ok('POST', `${table.path}/finish`);
  expect(await told(other)).toBe(`${owner.name} sealed a bid of $350.`);
  expect(await told(owner, '&seat=1')).toBe(`${owner.name} sealed a bid.`);
  expect((await textFor(owner, table.id, `&seat=1&atSeq=${seq}`)).legal).toEqual([
    expect.stringMatching(/^Seal a bid of \$0 to/),
  ]);
  expect((await textFor(other, table.id)).result).toEqual([
    'You won.',
    'The game was ended early, as the other players had resigned.',
    expect.stringMatching(/^1st: You, with \$[\d,]+\. .*Cash \$[\d,]+\.$/),
    expect.stringMatching(new RegExp(`^2nd: ${owner.name}, with .*\\. Resigned\\.$`)),
    'A player who resigned ranks below those who stayed, whatever the score.',
  ]);
});

test('the last event says who called the end, on a page of its own', async () => {
  const players = await server.api.signUpMany(2);
  const dice = diceFor('calling the end');
  const choose = ({ you: { prompt } }) =>
    prompt.legal.find(({ type }) => type === 'callEnd') ?? randomAction(prompt.legal, dice, 9);
  const ids = players.map(({ id }) => id);
  let log;
  for (let seed = 0; log?.at(-1).data.reason !== 'endCalled'; seed++)
    ({ log } = new CommandGame({ type: 'high-bid', seed: `${seed}` }, ids).finish(choose));
  const { id } = await host(server, log, players);

  const caller = players[log.at(-2).data.seat].name;
  const ending = `${caller} called the end, having more than $5,000 in cash and sets.`;
  const { stage, result } = await textFor(server.api, id);
  expect([stage, result[1]]).toEqual(['Game over', ending]);
  expect(await sentencesFor(server.api, id, `&after=${log.length - 1}`)).toEqual([
    `${ending} ${result[0]}`,
  ]);
});

test('a pause is timed in UTC', async () => {
  const table = await Table.start(server.api, { type: 'high-bid', seats: 2 });
  const until = new Date(Date.now() + 86_400_000).toISOString();
  for (const player of table.players) await player.ok('POST', `${table.path}/pause`, { until });
  const time = `${new Date(until).getUTCFullYear()}, ${until.slice(11, 16)} UTC.`;
  expect((await sentencesFor(server.api, table.id)).at(-1)).toContain(time);
  expect((await textFor(server.api, table.id)).position.at(-2)).toContain(time);
});

test('every event that games share has a sentence, but for the use of a time bank', () => {
  const game = new CommandGame({}, ['a', 'b', 'c']).finish().game();
  const { words } = rulesOf(game.type);
  const lineOf = narrator({ words, game, log: [], lastEvents: () => [], time: String });
  const data = { seat: 1, seats: 3, control: 'standIn', until: 'noon' };
  const silent = [...MATCH_EVENT_TYPES].filter((type) => !lineOf({ type, data }));
  expect(silent).toEqual(['reserveUsed']);
});

test.each([
  ['for-sale', false],
  ['high-bid', true],
])('a subscription to %s (lean: %s) has the text that reading gives', async (type, lean) => {
  const table = await Table.start(server.api, { type, seed: 'subscribed' });
  const [reader] = table.players;
  const socket = await reader.socket();
  await socket.subscribe(table.id, 0, lean, true);
  const { seq } = await table.playUntil((game) => game.seq > 40, meekAction);
  await socket.next(lean ? 'events' : 'update');
  await socket.caughtUp();

  expect(socket.eventsOf(table.id)).toEqual(await eventsFor(reader, table.id));
  expect(socket.eventsOf(table.id).filter(({ text }) => text)).toHaveLength(seq);
  for (const { game } of socket.received.filter((message) => message.type === 'update')) {
    const past = await textFor(reader, table.id, `&atSeq=${game.seq}`);
    expect({ ...game.text, legal: [] }).toEqual(past);
    expect(game.text.legal).toHaveLength(game.you.prompt?.legal.length ?? 0);
  }
});
