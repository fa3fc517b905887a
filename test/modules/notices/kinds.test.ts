import { describe, expect, test } from 'vitest';
import { NOTICE_TYPES } from '../../../src/modules/notices/types.js';
import { webhookNotice } from '../../../src/modules/notices/webhooks/schema.js';
import { codeOf } from '../../support/api.js';
import { linkIn } from '../../support/mailbox.js';
import { channelsOf, newestDelivery, useNoticeServer } from '../../support/notices.js';
import { meekAction, Table } from '../../support/table.js';

const { server, clock, smtp, addEmail, addPush, addWebhook, drained } = await useNoticeServer();

const DAY = 24 * 3600;
const iso = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const only = (...notices: string[]) => ({ notices });
const bodiesAt = ({ requests }) => requests.map(({ json }) => json);
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '');

async function after(seconds: number) {
  await drained();
  clock.advance(seconds);
  await drained();
}

async function invitation(creator, invitees, more = {}) {
  const request = { type: 'for-sale', seats: 3, invitees: invitees.map(({ id }) => id), ...more };
  return `/v1/games/${(await creator.ok('POST', '/v1/games', request)).id}`;
}

describe('an invitation', () => {
  test('says so if its creator chose the seed', async () => {
    const [creator, invitee] = await server.api.signUpMany(2);
    const phone = await addPush(invitee);
    await invitation(creator, [invitee], { seed: 'known' });
    expect((await phone.push(1)).payload.body).toContain('can work out every hand');
  });

  test("reaches every type of channel, with the game's name as text and a link that opens", async () => {
    const [creator, invitee] = await server.api.signUpMany(2);
    const wanted = only('invited');
    const hook = await addWebhook(invitee, wanted);
    const other = await addWebhook(invitee, only('gameOver'));
    const discord = await addWebhook(invitee, { type: 'discord', ...wanted });
    const { address } = await addEmail(invitee, wanted);
    const phone = await addPush(invitee);
    const name = '**@everyone** <b> https://evil.example';
    const path = await invitation(creator, [invitee], {
      name,
      visibility: 'private',
      rated: true,
      turnSeconds: DAY,
    });
    const game = await invitee.read(path);
    const url = `${server.url}/#/games/${game.id}`;

    const { json, body } = await hook.request(1);
    expect(webhookNotice.parse(json)).toEqual(json);
    expect(json).toMatchObject({
      type: 'invited',
      data: { url, game, from: [{ id: creator.id }] },
    });
    expect(body).not.toContain((await creator.read(path)).invite);

    const { payload } = await phone.push(1);
    expect(payload).toMatchObject({ url: `#/games/${game.id}`, time: game.expiresAt });
    expect(plain(payload.body)).toBe(
      `For ${invitee.name} in "${name}": ${creator.name} has saved you a seat. Rated, 1 day a move.\n` +
        `Accept or decline by ${game.expiresAt}.`,
    );
    expect((await discord.request(1)).json.content).toContain(
      String.raw`"\*\*\@ everyone\*\* \<b\> https\: / /evil. example"`,
    );
    const mail = await smtp.mail(address, 2);
    expect([mail.subject, mail.html]).toEqual(['You are invited to a game of For Sale', false]);
    expect(JSON.stringify(mail.headerLines)).not.toContain('everyone');
    expect([linkIn(mail, '/games/'), mail.text.includes('evil.example')]).toEqual([url, false]);

    await invitee.ok('POST', `${path}/join`, {});
    await drained();
    expect(other.requests).toEqual([]);
  });

  test('is not sent once it is withdrawn, and is sent afresh when it is made again', async () => {
    const [creator, invitee] = await server.api.signUpMany(2);
    const hook = await addWebhook(invitee, only('invited'), 503);
    const path = await invitation(creator, [invitee]);
    await newestDelivery(invitee, { error: 'The receiver answered 503.' });
    await creator.ok('DELETE', `${path}/invitations/${invitee.id}`);
    await creator.ok('POST', `${path}/invitations`, { playerId: invitee.id });
    await after(3);
    const ids = hook.requests.map(({ headers }) => headers['webhook-id']);
    expect([ids.length, new Set(ids).size]).toEqual([2, 2]);
  });

  test('tells its creator of each answer', async () => {
    const [creator, willing, busy] = await server.api.signUpMany(3);
    const phone = await addPush(creator, only('invited', 'invitationAnswered'));
    const path = await invitation(creator, [willing, busy]);
    await willing.ok('POST', `${path}/join`, {});
    await drained();
    await busy.ok('POST', `${path}/decline`);
    await drained();
    expect(phone.payloads().map(({ title, body }) => [title, plain(body)])).toEqual([
      [
        'Your invitation to For Sale was accepted',
        `For ${creator.name}: ${willing.name} accepted.`,
      ],
      [
        'Your invitation to For Sale was declined',
        `For ${creator.name}: ${busy.name} declined.\nYou can fill the seat another way.`,
      ],
    ]);
  });

  test('to a rematch goes to all but the player who offers it', async () => {
    const table = await Table.start(server.api);
    await table.players[0].ok('POST', `${table.path}/resign`);
    await table.players[2].ok('POST', `${table.path}/resign`);
    await table.players[1].ok('POST', `${table.path}/finish`);
    const phones = await Promise.all(table.players.map((player) => addPush(player)));
    const { id } = await table.players[1].ok('POST', `${table.path}/rematch`, {});
    await drained();
    const told = [{ title: 'You are invited to a rematch of For Sale', url: `#/games/${id}` }];
    expect(phones.map((phone) => phone.payloads())).toMatchObject([told, [], told]);
  });
});

describe('a lobby', () => {
  test('tells its creator of a player who leaves, up to a limit, but not of one removed', async () => {
    const [creator, restless, removed] = await server.api.signUpMany(3);
    const phone = await addPush(creator);
    const path = await invitation(creator, []);
    await removed.ok('POST', `${path}/join`, {});
    await creator.ok('DELETE', `${path}/players/1`);
    for (let times = 0; times < 4; times++) {
      await restless.ok('POST', `${path}/join`, {});
      await restless.ok('POST', `${path}/leave`);
      await drained();
    }
    expect(phone.payloads().map(({ body }) => plain(body))).toEqual(
      Array(3).fill(expect.stringContaining(`${restless.name} left the lobby.`)),
    );
  });

  test.each([
    ['started', 'POST', '/start', 'lobby', 'has started without you'],
    ['cancelled', 'POST', '/leave', 'cancelled', 'was cancelled'],
    ['withdrawn', 'DELETE', '/invitations/ID', 'lobby', 'no longer holds a seat for you'],
  ])('tells an invitee it is %s, and no more', async (reason, method, step, status, news) => {
    const [creator, invitee] = await server.api.signUpMany(2);
    const path = await invitation(creator, [invitee], { seats: 4, bots: ['random', 'random'] });
    const [hook, phone] = [await addWebhook(invitee), await addPush(invitee)];
    await creator.ok(method, path + step.replace('ID', invitee.id));
    expect((await hook.request(1)).json).toMatchObject({
      type: 'invitationClosed',
      data: { reason, from: [{ id: creator.id }], game: { status, state: null, invite: null } },
    });
    const { payload } = await phone.push(1);
    expect(payload).toMatchObject({ title: `A game of For Sale ${news}`, url: '#/' });
  });

  test('that starts with bots is one notice too, whoever moves first', async () => {
    const player = await server.api.signUp();
    const phone = await addPush(player, only('gameStarted', 'yourTurn'));
    const terms = { bots: ['steady', 'steady'], turnSeconds: DAY, autoplayForced: false };
    const openers = new Set();
    for (const seed of ['a', 'b', 'c']) {
      const game = await player.ok('POST', '/v1/games', {
        type: 'for-sale',
        seats: 3,
        seed,
        ...terms,
      });
      openers.add(game.players[game.waitingOn[0]].kind);
      await player.read(`/v1/games/${game.id}?wait=30`);
    }
    await after(5);
    expect(openers).toContain('bot');
    expect(phone.payloads().map(({ type }) => type)).toEqual(Array(3).fill('yourTurn'));
  });

  test('that starts is one notice to a person, and all three to a webhook', async () => {
    const players = await server.api.signUpMany(3);
    const [creator, ...invitees] = players;
    const path = await invitation(creator, invitees);
    await invitees[0].ok('POST', `${path}/join`, {});
    const phones = await Promise.all(players.map((player) => addPush(player)));
    const hooks = await Promise.all(players.map((player) => addWebhook(player)));
    const types = ['gameStarted', 'invitationAnswered'];
    const choosy = await Promise.all(types.map((type) => addPush(creator, only(type))));
    const [first] = (await invitees[1].ok('POST', `${path}/join`, {})).waitingOn;
    await drained();

    const typesAt = (phone) => phone.payloads().map(({ type }) => type);
    expect(phones.map(typesAt)).toEqual(Array(3).fill(['gameStarted']).with(first, ['yourTurn']));
    expect(phones[first].payloads()[0].body).toContain('The game has started.');
    expect(choosy.flatMap(typesAt)).toEqual(types);
    expect(bodiesAt(hooks[0]).map(({ type }) => type)).toEqual(expect.arrayContaining(types));
    expect(bodiesAt(hooks[first]).map(({ type }) => type)).toEqual(
      expect.arrayContaining(['gameStarted', 'yourTurn']),
    );
  });
});

test("mail and Discord give a deadline, a pause and quiet hours on the reader's clock", async () => {
  const players = await server.api.signUpMany(3);
  const quietHours = { from: '22:00', to: '08:00', timeZone: 'UTC' };
  const table = await Table.start(server.api, { turnSeconds: DAY, quietHours }, players);
  const reader = players[(await table.game()).waitingOn[0]];
  const setZone = (timeZone) => reader.send('PUT', '/v1/me/time-zone', { timeZone });
  expect((await setZone('+02:00')).body.detail).toContain('must name a time zone');
  expect((await setZone('asia/tokyo')).body.timeZone).toBe('Asia/Tokyo');
  const { address } = await addEmail(reader, only('yourTurn', 'pauseProposed'));
  const discord = await addWebhook(reader, { type: 'discord', ...only('yourTurn') });
  const inTokyo = (time) => new Date(Date.parse(time) + 9 * 3600_000).toISOString().slice(11, 16);
  const shown = (time) => String.raw`${inTokyo(time)} on \w+day \d+ \w+ \d{4} \(Asia/Tokyo\)`;

  const until = iso(3 * DAY);
  const others = players.filter((player) => player !== reader);
  await others[0].ok('POST', `${table.path}/pause`, { until });
  expect((await smtp.mail(address, 2)).text).toMatch(new RegExp(`until ${shown(until)}`));
  for (const player of players) await player.ok('POST', `${table.path}/pause`, { until });
  const { deadline } = await reader.ok('POST', `${table.path}/resume`);
  const { text } = await smtp.mail(address, 3);
  expect(text).toMatch(new RegExp(`Move by ${shown(deadline)}`));
  expect(text).toContain('No clock runs from 07:00 to 17:00 (Asia/Tokyo).');
  expect((await discord.request(1)).json.content).toMatch(/from <t:\d+:t> to <t:\d+:t>/);
});

test('a channel shows a failure once it lasts, until a notice gets through', async () => {
  const [creator, invitee] = await server.api.signUpMany(2);
  const hook = await addWebhook(invitee, only('invited'), ...Array(7).fill(500));
  await invitation(creator, [invitee]);
  for (let attempts = 1; attempts <= 7; attempts++) {
    await hook.request(attempts);
    await drained();
    if (attempts === 7) break;
    expect(await channelsOf(invitee)).toMatchObject([{ failure: null }]);
    clock.advance(3 * 4 ** (attempts - 1));
  }
  expect(await channelsOf(invitee)).toMatchObject([{ failure: 'The receiver answered 500.' }]);
  await invitee.ok('POST', `${hook.path}/test`);
  await newestDelivery(invitee, { status: 'delivered' });
  expect(await channelsOf(invitee)).toMatchObject([{ status: 'active', failure: null }]);
});

test('a player is told of each timeout and of the stand-in, but not when they resign', async () => {
  const table = await Table.start(server.api, { turnSeconds: 60, autoplayForced: false });
  const phones = await Promise.all(
    table.players.map((one) => addPush(one, only('timedOut', 'botTookSeat'))),
  );
  await table.players[2].ok('POST', `${table.path}/resign`);
  for (let timeouts = 0; timeouts < 3; timeouts++) {
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    clock.advance(60);
    await server.modules.games.internals.deadlines.enforce(table.id);
    await drained();
  }
  const told = [
    { title: 'You ran out of time in For Sale', body: expect.stringContaining('After 2 more') },
    { title: 'You ran out of time in For Sale', body: expect.stringContaining('After 1 more') },
    { title: 'A bot took your seat in For Sale' },
  ];
  expect([phones[0].payloads(), phones[2].payloads()]).toMatchObject([told, []]);
});

test('a timeout that brings the next turn is one notice, and a later first turn tells of no start', async () => {
  const table = await Table.start(server.api, {
    type: 'high-bid',
    seats: 2,
    turnSeconds: DAY,
    seed: 'a',
  });
  await drained();
  const phones = await Promise.all(
    table.players.map((one) => addPush(one, only('timedOut', 'yourTurn'))),
  );
  const {
    waitingOn: [first],
  } = await table.game();
  await table.act(first, meekAction(await table.game(first)));
  await drained();
  expect(phones[1 - first].payloads().map(({ body }) => body)).toEqual([
    expect.not.stringContaining('started'),
  ]);

  await table.playUntil(
    ({ state, waitingOn }) => state.phase === 'sealed' && waitingOn.length === 2,
  );
  await after(120);
  const before = phones.map((phone) => phone.payloads().length);
  clock.advance(DAY);
  await server.modules.games.internals.deadlines.enforce(table.id);
  await drained();
  const [next] = (await table.game()).waitingOn;
  expect(phones[next].payloads().slice(before[next])).toMatchObject([
    { type: 'yourTurn', body: expect.stringContaining('on your last move. After 2 more') },
  ]);
});

describe('a pause', () => {
  test('begins when two players go away for different times, though the first has left', async () => {
    const table = await Table.start(server.api, { type: 'high-bid', seats: 2, turnSeconds: DAY });
    const [week, longer] = [iso(7 * DAY), iso(8 * DAY)];
    await table.players[0].ok('POST', '/v1/me/away', { until: week });
    await table.players[1].ok('POST', '/v1/me/away', { until: longer });
    expect(await table.game()).toMatchObject({
      pausedUntil: week,
      pauseProposal: { seat: 1, until: longer },
    });
  });

  test('is proposed, with its date, to those who have yet to agree', async () => {
    const table = await Table.start(server.api, { turnSeconds: DAY });
    const [proposer, asked, quick] = table.players;
    const wanted = only('pauseProposed');
    const phones = [await addPush(proposer, wanted), await addPush(asked, wanted)];
    const late = await addWebhook(quick, wanted, 503);
    const until = iso(7 * DAY);
    await proposer.ok('POST', `${table.path}/pause`, { until });
    await newestDelivery(quick, { error: 'The receiver answered 503.' });
    await quick.ok('POST', `${table.path}/pause`, { until });
    await after(3);

    expect([phones[0].payloads(), late.requests.length]).toEqual([[], 1]);
    expect(phones[1].payloads()).toMatchObject([{ time: until }]);
    expect(plain(phones[1].payloads()[0].body)).toContain(
      `${proposer.name} asks to stop the clocks until ${until}.`,
    );
  });

  test('tells its proposer the answer, and takes none that is meant for another', async () => {
    const table = await Table.start(server.api, { turnSeconds: DAY });
    const [proposer, east, south] = table.players;
    const phone = await addPush(proposer, only('pauseAnswered'));
    const [withdrawn, refused, agreed] = [iso(DAY), iso(2 * DAY), iso(3 * DAY)];
    const proposal = `${table.path}/pause-proposal`;
    const propose = (until) => proposer.ok('POST', `${table.path}/pause`, { until });
    const agree = (player, until) => codeOf(player.post(`${proposal}/agree`, { until }));
    const decline = (player, until) => codeOf(player.send('DELETE', `${proposal}?until=${until}`));
    const listed = async () => (await east.read('/v1/games?mine=true')).items[0];

    await propose(withdrawn);
    expect(await decline(proposer, withdrawn)).toBe(200);
    expect(await agree(east, withdrawn)).toBe('stale_pause');
    await propose(refused);
    expect(await decline(east, withdrawn)).toBe('stale_pause');
    expect((await listed()).pauseProposal).toEqual({ seat: 0, until: refused, awaiting: [1, 2] });
    expect(await decline(east, refused)).toBe(200);
    expect((await listed()).pauseRefusal).toEqual({ seat: 0, until: refused, refusedBy: 1 });
    await drained();
    await propose(agreed);
    expect([await agree(east, agreed), await agree(south, agreed)]).toEqual([200, 200]);
    expect(await decline(proposer, agreed)).toBe('stale_pause');
    expect(await codeOf(east.post(`${table.path}/resume?until=${refused}`))).toBe('stale_pause');
    await drained();
    expect(phone.payloads().map(({ body, time }) => [plain(body), time])).toEqual([
      [
        expect.stringContaining(`${east.name} refused to stop the clocks until ${refused}`),
        refused,
      ],
      [expect.stringContaining(`the clocks are stopped until ${agreed}`), agreed],
    ]);
  });

  test("is proposed in all of a player's games by one request, which a retry does not repeat", async () => {
    const players = await server.api.signUpMany(3);
    const [traveller, other] = players;
    const bots = ['random', 'random'];
    const start = (terms, seated = players) => Table.start(server.api, terms, seated);
    const shared = await start({ turnSeconds: DAY });
    const alone = await start({ turnSeconds: DAY, bots }, [traveller]);
    const endless = await start({ turnSeconds: 0 });
    const lobby = await start({}, [traveller]);
    await start({ sit: false }, [traveller]);
    const away = (until) => traveller.post('/v1/me/away', { until }, { 'idempotency-key': 'trip' });
    expect((await away(iso(31 * DAY))).body.errors).toMatchObject([{ field: 'until' }]);

    const until = iso(7 * DAY);
    const { body } = await away(until);
    const byId = Object.fromEntries(body.games.map(({ gameId, ...rest }) => [gameId, rest]));
    const not = (why) => ({
      outcome: 'notPaused',
      until: null,
      reason: expect.stringMatching(why),
    });
    expect(byId).toEqual({
      [shared.id]: { outcome: 'proposed', until, reason: null },
      [alone.id]: { outcome: 'paused', until, reason: null },
      [endless.id]: not('no clock'),
      [lobby.id]: not('has not started'),
    });
    await other.ok('DELETE', `${shared.path}/pause-proposal`);
    expect((await away(until)).body).toEqual(body);
    expect((await shared.game()).pauseProposal).toBeNull();
    expect(await codeOf(away(iso(DAY)))).toBe('idempotency_key_reused');
  });

  test('moves the deadline in a notice that waits, and its end tells the turn again', async () => {
    const players = await server.api.signUpMany(3);
    const wanted = only('yourTurn', 'deadlineSoon');
    const hooks = await Promise.all(players.map((player) => addWebhook(player, wanted, 503)));
    const table = await Table.start(server.api, { turnSeconds: 400 }, players);
    const [seat] = (await table.game()).waitingOn;
    await newestDelivery(players[seat], { error: 'The receiver answered 503.' });
    const [unpaused, until, deadline] = [iso(400), iso(1000), iso(1400)];
    for (const player of players) await player.ok('POST', `${table.path}/pause`, { until });
    await after(999);
    clock.advance(1);
    await hooks[seat].request(3);
    await after(300);

    const told = bodiesAt(hooks[seat]);
    expect(told.map(({ type, data }) => [type, data.game.deadline, data.resumed])).toEqual([
      ['yourTurn', unpaused, undefined],
      ['yourTurn', deadline, undefined],
      ['yourTurn', deadline, true],
      ['deadlineSoon', deadline, undefined],
    ]);
  });
});

describe('chat', () => {
  async function chatting() {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [reader, talker, other] = table.players;
    const phone = await addPush(reader, only('chat'));
    const say = (player = talker) => player.ok('POST', `${table.path}/chat`, { text: 'a secret' });
    const read = ({ number }) => reader.ok('PUT', `${table.path}/chat/read`, { readTo: number });
    return { table, reader, talker, other, phone, say, read };
  }

  test('is one notice for a burst, and another once that is read or long ago', async () => {
    const { talker, other, reader, phone, say, read } = await chatting();
    const hook = await addWebhook(reader, only('chat'));
    await say(reader);
    await say();
    await hook.request(1);
    await Promise.all([say(), say(other)]);
    await after(15);
    const last = await say();
    await after(15);
    expect(phone.payloads()).toHaveLength(1);
    expect(plain(phone.payloads()[0].body)).toContain(
      `3 messages from ${talker.name} and ${other.name}.`,
    );
    expect(bodiesAt(hook)).toMatchObject([{ data: { unread: 1, from: [{ id: talker.id }] } }]);
    expect(JSON.stringify([phone.payloads(), bodiesAt(hook)])).not.toContain('a secret');

    await read(last);
    await say();
    await after(31 * 60);
    expect(phone.payloads()).toHaveLength(2);
    await say();
    await after(15);
    expect(phone.payloads()).toHaveLength(3);
  });

  test('is not told to a player who keeps up with it, until they stop', async () => {
    const { phone, say, read } = await chatting();
    await read(await say());
    await after(14);
    const second = await say();
    await after(2);
    await read(second);
    await say();
    await after(14);
    expect(phone.payloads()).toEqual([]);
    await after(1);
    expect(phone.payloads()).toMatchObject([{ title: 'New chat in For Sale' }]);
  });

  test('is not told if it was deleted, or its author is blocked', async () => {
    const { reader, talker, other, phone, say } = await chatting();
    await say(other);
    await other.ok('DELETE', '/v1/me');
    await after(15);
    await say();
    await reader.ok('PUT', `/v1/me/blocks/${talker.id}`);
    await after(15);
    await say();
    await after(15);
    expect(phone.payloads()).toEqual([]);
  });
});

test('a player at the table is mailed only on walking away, while a webhook hears of each turn', async () => {
  const table = await Table.start(server.api, { turnSeconds: DAY, autoplayForced: false });
  const [player] = table.players;
  const untilAsked = () => table.playUntil(({ waitingOn }) => waitingOn.includes(0));
  await untilAsked();
  const { address } = await addEmail(player, { notices: NOTICE_TYPES });
  const hook = await addWebhook(player, only('yourTurn'));
  for (let turn = 1; turn <= 3; turn++) {
    await table.act(0, meekAction(await table.game()));
    await untilAsked();
    await hook.request(turn);
    await after(59);
  }
  const subjects = () =>
    smtp
      .to(address)
      .slice(1)
      .map(({ subject }) => subject);
  expect(subjects()).toEqual([]);
  await after(1);
  expect(subjects()).toEqual(['Your turn in For Sale']);
});
