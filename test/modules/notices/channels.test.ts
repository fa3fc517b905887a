import { describe, expect, test } from 'vitest';
import { linkIn } from '../../support/mailbox.js';
import {
  addChannel,
  channelsOf,
  deliveriesOf,
  newAddress,
  newestDelivery,
  useNoticeServer,
} from '../../support/notices.js';
import { Table } from '../../support/table.js';

const { server, clock, smtp, receiver, addEmail, addWebhook, drained } = await useNoticeServer({
  RATE_LIMIT: 'on',
});

const HOUR = 3600;
const statusOf = async (player) => (await channelsOf(player))[0].status;
const press = (url, body?) => fetch(url, { method: 'POST', body });
const recover = (address) => server.api.post('/v1/recovery', { address });
const signIn = (code) => server.api.post('/v1/sign-in', { code });
const codeIn = (mail) => linkIn(mail, '/#/sign-in/').split('/').at(-1);

async function unconfirmed(name?) {
  const player = await server.api.signUp(name);
  const address = newAddress();
  const channel = await addChannel(player, { type: 'email', address });
  return { player, address, channel, link: linkIn(await smtp.mail(address, 1), '/confirm/') };
}

describe('channels', () => {
  test('are listed without secrets, changed and deleted, by their owner alone', async () => {
    const [player, stranger] = await server.api.signUpMany(2);
    const hook = await addWebhook(player);
    const discord = await addWebhook(player, { type: 'discord', discordUserId: '1'.repeat(18) });
    expect(discord).toMatchObject({ secret: null, target: expect.stringMatching(/\/hooks\/…$/) });
    expect(JSON.stringify(await channelsOf(player))).not.toContain('whsec_');

    for (const refused of [
      await stranger.send('PATCH', hook.path, { notices: [] }),
      await stranger.send('DELETE', hook.path),
      await stranger.post(`${hook.path}/test`),
      await stranger.get(`/v1/me/deliveries?channelId=${hook.id}`),
    ]) {
      expect(refused.status).toBe(404);
    }

    const { url } = receiver.endpoint();
    await player.ok('PATCH', hook.path, { url, notices: ['gameOver', 'yourTurn', 'gameOver'] });
    await player.ok('DELETE', discord.path);
    expect(await channelsOf(player)).toMatchObject([
      { id: hook.id, target: url, notices: ['yourTurn', 'gameOver'] },
    ]);
  });

  test('keep the notices that two devices turn on and off at once', async () => {
    const player = await server.api.signUp();
    const { path } = await addWebhook(player, { notices: ['yourTurn', 'gameOver'] });
    await Promise.all([
      player.ok('PATCH', path, { removeNotices: ['yourTurn'] }),
      player.ok('PATCH', path, { addNotices: ['gameStarted', 'gameOver'] }),
      player.ok('PATCH', path, { addNotices: ['deadlineSoon'] }),
    ]);
    const both = { addNotices: ['gameOver'], removeNotices: ['gameOver'] };
    expect((await player.send('PATCH', path, both)).body.errors).toMatchObject([
      { field: 'removeNotices' },
    ]);
    expect(await channelsOf(player)).toMatchObject([
      { notices: ['deadlineSoon', 'gameStarted', 'gameOver'] },
    ]);
  });

  test('are made and tested once for one idempotency key', async () => {
    const player = await server.api.signUp();
    const request = { type: 'webhook', url: receiver.endpoint().url };
    const create = () => player.ok('POST', '/v1/me/channels', request, { 'idempotency-key': 'a' });
    const [first, again] = await Promise.all([create(), create()]);
    expect(again).toEqual(first);
    expect((await player.post('/v1/me/channels', request)).body.detail).toMatch(/already/);

    const send = () =>
      player.ok('POST', `/v1/me/channels/${first.id}/test`, undefined, { 'idempotency-key': 'b' });
    expect(await send()).toEqual(await send());
    expect(await deliveriesOf(player)).toHaveLength(1);
  });

  test('stop at ten, even when added at once', async () => {
    const player = await server.api.signUp();
    const add = () =>
      player.post('/v1/me/channels', { type: 'webhook', url: receiver.endpoint().url });
    const answers = await Promise.all(Array.from({ length: 12 }, add));
    const refused = answers.filter(({ ok }) => !ok).map(({ body }) => body.code);
    expect(refused).toEqual(['limit_reached', 'limit_reached']);
  });
});

describe('an address', () => {
  test('gets nothing until the button behind its link is pressed', async () => {
    const { player, address, channel, link } = await unconfirmed('<i>north</i>');
    const page = await fetch(link);
    const html = await page.text();
    expect(html).toContain('<form method="post">');
    expect(html).toContain('&#60;i&#62;north');
    const style = await fetch(new URL(/href="(\S+\.css)"/.exec(html)[1], link));
    expect(style.headers.get('content-type')).toMatch(/^text\/css/);

    expect(await statusOf(player)).toBe('unconfirmed');
    expect((await player.post(`${channel.path}/test`)).body.code).toBe('wrong_status');
    await Table.start(server.api, {}, [player, ...(await server.api.signUpMany(2))]);
    await recover(address);
    await drained();
    expect(smtp.to(address)).toHaveLength(1);

    expect(await (await press(link, new URLSearchParams())).text()).toContain('Address confirmed');
    expect(await statusOf(player)).toBe('active');
  });

  test('is not confirmed by a link that is altered or a week old', async () => {
    const { player, address, channel, link } = await unconfirmed();
    const altered = [
      link.replace(/_\d+_/, '_0_'),
      link.replace(/_\w{32}$/, `_${'0'.repeat(32)}`),
      link.replace('/confirm/', '/unsubscribe/'),
      link.slice(0, -5),
    ];
    for (const url of altered) expect((await press(url)).status).toBe(404);
    clock.advance(7 * 24 * HOUR);
    expect(await (await press(link)).text()).toContain('This link does not work');
    expect(await statusOf(player)).toBe('unconfirmed');

    await player.ok('POST', `${channel.path}/confirmation`);
    await press(linkIn(await smtp.mail(address, 2), '/confirm/'));
    expect(await statusOf(player)).toBe('active');
  });

  test('gets plain text in which names make no link or header', async () => {
    const names = ['east', 'https://evil.example/win', 'Bcc: x@evil.example <b>'];
    const players = await Promise.all(names.map((name) => server.api.signUp(name)));
    const { address } = await addEmail(players[0], { notices: ['gameStarted'] });
    const table = await Table.start(server.api, { turnSeconds: null }, players);

    const mail = await smtp.mail(address, 2);
    expect(mail).toMatchObject({
      subject: 'Your game of For Sale has started',
      html: false,
      recipients: [address],
    });
    expect(mail.from.value).toEqual([{ name: 'Outcry', address: 'notices@localhost' }]);
    expect(JSON.stringify(mail.headerLines)).not.toContain('evil');
    expect(mail.text).toContain('For east, playing with https: / /evil. example/win and Bcc:');
    expect(mail.text.match(/\w+:\/\/\S+/g)).toEqual([
      `${server.url}/#/games/${table.id}`,
      `${server.url}/#/settings`,
      expect.stringContaining(`${server.url}/mail/unsubscribe/`),
    ]);
  });

  test('unsubscribes in one click, which its player cannot undo', async () => {
    const player = await server.api.signUp();
    const { address, path } = await addEmail(player);
    await player.ok('POST', `${path}/test`);
    const mail = await smtp.mail(address, 2);
    const link = linkIn(mail, '/unsubscribe/');
    expect(mail.headerLines.map(({ line }) => line)).toContain(`List-Unsubscribe: <${link}>`);

    await fetch(link);
    expect(await statusOf(player)).toBe('active');
    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    expect((await press(link, form)).status).toBe(200);
    await player.ok('PATCH', path, { notices: ['yourTurn'] });
    expect(await statusOf(player)).toBe('unsubscribed');
    expect((await player.post(`${path}/test`)).body.code).toBe('wrong_status');
  });

  test('is tried again after a 4xx but not a plain 550, and is never logged', async () => {
    const player = await server.api.signUp();
    const { address, path } = await addEmail(player);
    smtp.refusals.set(address, [451, 550]);
    clock.advance(1);
    await player.ok('POST', `${path}/test`);
    await newestDelivery(player, { status: 'pending', error: expect.stringContaining('451') });
    clock.advance(3);
    await newestDelivery(player, { status: 'failed', error: expect.stringContaining('550') });
    expect(server.logs.join('')).not.toMatch(/example\.com|_[\da-f]{32}/);
  });

  test('cannot be flooded with confirmations, however it is spelled and whoever asks', async () => {
    const ask = async (address) =>
      (await server.api.signUp()).post('/v1/me/channels', { type: 'email', address });
    const spellings = ['west', 'WEST', 'w.est', 'west+1', 'west+2', 'we.st+a.b', 'wes.t'];
    const answers = await Promise.all(spellings.map((local) => ask(`${local}@example.com`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 429, 429]);
    expect(answers.find(({ ok }) => !ok).body.retryAfter).toBe(6 * HOUR);
    clock.advance(6 * HOUR);
    expect((await ask('west@example.com')).status).toBe(201);
  });

  test.each(['a@example.com\r\nBcc: b@example.com', 'a@example.com, b@example.com', 'a'])(
    'such as %j is refused',
    async (address) => {
      expect((await recover(address)).body.errors).toMatchObject([{ field: 'address' }]);
    },
  );
});

describe('recovery', () => {
  test('signs in a player who has no token left, and answers a stranger alike', async () => {
    const player = await server.api.signUp();
    const { address } = await addEmail(player);
    const [token] = (await player.read('/v1/me/tokens')).items;
    await player.ok('DELETE', `/v1/me/tokens/${token.id}`);

    const unknown = newAddress();
    const answers = [await recover(address.toUpperCase()), await recover(unknown)];
    expect(answers.map(({ status, text }) => [status, text])).toEqual(Array(2).fill([204, '']));
    const code = codeIn(await smtp.mail(address, 2));
    expect((await signIn(code)).body.player.id).toBe(player.id);
    expect((await signIn(code)).status).toBe(404);
    expect(smtp.to(unknown)).toEqual([]);
    expect(server.logs.join('')).not.toContain(code);
  });

  test('cannot flood an address, nor lock its owner out', async () => {
    const { address } = await addEmail(await server.api.signUp());
    const answers = await Promise.all(Array.from({ length: 8 }, () => recover(address)));
    expect(answers.map(({ status }) => status).sort()).toEqual([
      204,
      204,
      204,
      ...Array(5).fill(429),
    ]);
    await drained();
    const [, ...mails] = smtp.to(address);
    expect(mails).toHaveLength(3);

    clock.advance(HOUR - 1);
    expect((await signIn(codeIn(mails[0]))).status).toBe(201);
    clock.advance(1);
    expect((await signIn(codeIn(mails[1]))).status).toBe(404);
    await recover(address);
    expect((await signIn(codeIn(await smtp.mail(address, 5)))).status).toBe(201);
  });

  test('reports its limit alike for a known and an unknown address', async () => {
    const { address: known } = await addEmail(await server.api.signUp());
    clock.advance(HOUR);
    for (const address of [known, newAddress()]) {
      const ask = () => recover(address);
      const answers = [await ask(), await ask(), await ask(), await ask()];
      expect(answers.map(({ status }) => status)).toEqual([204, 204, 204, 429]);
      expect(answers[3].body).toMatchObject({ code: 'rate_limited', retryAfter: HOUR });
    }
  });

  test('mails each player of an address, and a code dies with its channel', async () => {
    const [kept, deleted] = await server.api.signUpMany(2);
    const { address } = await addEmail(kept);
    const { path } = await addEmail(deleted, { address });
    await recover(address);
    await smtp.mail(address, 4);
    await deleted.ok('DELETE', path);

    const codeFor = ({ name }) => codeIn(smtp.to(address).findLast((m) => m.text.includes(name)));
    expect((await signIn(codeFor(deleted))).status).toBe(404);
    expect((await signIn(codeFor(kept))).body.player.id).toBe(kept.id);
  });
});

test('the types of channel come in pages, like any list', async () => {
  const first = await server.api.read('/v1/channel-types?limit=2');
  const rest = await server.api.read(`/v1/channel-types?cursor=${first.nextCursor}`);
  expect(first.items).toMatchObject([{ type: 'webhook' }, { type: 'discord' }]);
  expect(rest).toMatchObject({ items: [{ type: 'email' }, { type: 'push' }], nextCursor: null });
});
