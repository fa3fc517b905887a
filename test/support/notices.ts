import { randomUUID } from 'node:crypto';
import { afterAll, expect } from 'vitest';
import { NOTICE_TYPES } from '../../src/modules/notices/types.js';
import type { Api } from './api.js';
import { TestClock } from './clock.js';
import { linkIn, startMailServer } from './mailbox.js';
import { pushDevice, pushKeyOf } from './push.js';
import { eventually, startReceiver } from './receiver.js';
import { useServer } from './server.js';

/** A server for a whole file, with a mail server and a receiver to send to. */
export async function useNoticeServer(settings: Record<string, string> = {}) {
  const clock = new TestClock();
  const [receiver, smtp] = await Promise.all([startReceiver(), startMailServer()]);
  afterAll(async () => void (await Promise.all([receiver.close(), smtp.close()])));
  const env = {
    WEBHOOK_ALLOW_PRIVATE: 'true',
    SMTP_URL: smtp.url,
    LOG_LEVEL: 'debug',
    ...settings,
  };
  const server = useServer({ clock, env });

  async function addWebhook(player: Api, options = {}, ...replies) {
    const endpoint = receiver.endpoint(...replies);
    const channel = await addChannel(player, { type: 'webhook', url: endpoint.url, ...options });
    return { ...endpoint, ...channel };
  }

  /** Subscribes a new device, for every notice unless `options` says otherwise. */
  async function addPush(player: Api, options = {}, ...replies) {
    const device = pushDevice(receiver, await pushKeyOf(player), ...replies);
    const request = { type: 'push', subscription: device.subscription, notices: NOTICE_TYPES };
    return { ...device, ...(await addChannel(player, { ...request, ...options })) };
  }

  /** At this server, whatever PUBLIC_URL says. */
  function pressLink(mail, part: string) {
    return fetch(server.url + new URL(linkIn(mail, part)).pathname, { method: 'POST' });
  }

  /** Confirmed, so the address has had one message more. */
  async function addEmail(player: Api, { address = newAddress(), ...options } = {}) {
    const had = smtp.to(address).length;
    const channel = await addChannel(player, { type: 'email', address, ...options });
    await pressLink(await smtp.mail(address, had + 1), '/confirm/');
    return { ...channel, address };
  }

  /** Waits until nothing is due, so that a test can say what was not sent. */
  function drained() {
    return eventually(async () => {
      const soon = new Date(clock.now() + 30_000);
      const { queries } = server.context.database;
      const inHand = { dueAt: soon, attempts: { gt: 0 } };
      const where = { OR: [{ dueAt: { lte: new Date(clock.now()) } }, inHand] };
      expect(await queries.delivery.count({ where })).toBe(0);
    });
  }

  return { server, clock, env, receiver, smtp, addWebhook, addPush, addEmail, pressLink, drained };
}

export function newAddress() {
  return `${randomUUID()}@example.com`;
}

export async function addChannel(player: Api, request: object) {
  const channel = await player.ok('POST', '/v1/me/channels', request);
  return { ...channel, path: `/v1/me/channels/${channel.id}` };
}

export async function deliveriesOf(player: Api) {
  return (await player.read('/v1/me/deliveries')).items;
}

export async function channelsOf(player: Api) {
  return (await player.read('/v1/me/channels')).items;
}

/** Waits until the player's newest delivery looks like `expected`. */
export function newestDelivery(player: Api, expected: object) {
  return eventually(async () => {
    const [newest] = await deliveriesOf(player);
    expect(newest).toMatchObject(expected);
    return newest;
  });
}
