import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { NOTICE_TYPES } from '../../src/modules/notices/types.js';
import { channelsOf, useNoticeServer } from '../support/notices.js';
import { pushDevice, pushKeyOf } from '../support/push.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, plain, sees, useBrowser } from './browser.js';
import { underPath } from './under-path.js';

const { server, receiver } = await useNoticeServer();
const TURN_ON = 'Turn on notices on this device';

/**
 * Runs in a page or a worker, in place of the part of the browser that would call its maker's push
 * service. `subscribe` hands out the next of `subscriptions`.
 */
async function stubPushManager(subscriptions) {
  const read = async () => (await (await caches.match('/stub'))?.json()) ?? { made: 0 };
  const write = async (state) => (await caches.open('stub')).put('/stub', Response.json(state));
  async function getSubscription() {
    const { made, key } = await read();
    if (!key) return null;
    return {
      options: { applicationServerKey: new Uint8Array(key).buffer },
      toJSON: () => subscriptions[made - 1],
      unsubscribe: () => write({ made }),
    };
  }
  async function subscribe({ applicationServerKey }) {
    await write({ made: (await read()).made + 1, key: [...applicationServerKey] });
    return getSubscription();
  }
  Object.assign(PushManager.prototype, { getSubscription, subscribe });
}

function shownOn(page: Page) {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, tag, renotify }) => ({ title, body, tag, renotify }));
  });
}

function subscriptionOf(page: Page) {
  return page.evaluate(async () => {
    const { pushManager } = await navigator.serviceWorker.ready;
    return (await pushManager.getSubscription())?.toJSON() ?? null;
  });
}

inBrowser('push notices', () => {
  const visit = useBrowser(server, { notifications: true });

  async function turnedOn(test, site: string, options = {}) {
    const player = await server.api.signUp();
    const key = await pushKeyOf(player);
    const devices = [1, 2, 3].map(() => pushDevice(receiver, key));
    const subscriptions = devices.map(({ subscription }) => subscription);
    const page = await visit(test, `${site}#/settings`, {
      as: player,
      permissions: ['notifications'],
      failedRequests: true,
      ...options,
    });
    await page.addInitScript(stubPushManager, subscriptions);
    await page.evaluate(stubPushManager, subscriptions);
    await button(page, TURN_ON).click();
    await page.getByRole('group', { name: 'Push: This device' }).waitFor();
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(stubPushManager, subscriptions);
    return { player, devices, page, worker };
  }

  it('installs under a path, shows the newest notice of a game, and opens it', async (test) => {
    const site = await underPath(test, server.url);
    const zone = { timezoneId: 'Asia/Kolkata', locale: 'en-GB' };
    const { player, devices, page, worker } = await turnedOn(test, site, zone);
    expect(await channelsOf(player)).toMatchObject([{ type: 'push', notices: NOTICE_TYPES }]);
    expect(await button(page, TURN_ON).count()).toBe(0);

    const cdp = await page.context().newCDPSession(page);
    const { errors, manifest } = await cdp.send('Page.getAppManifest');
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], site, site]);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    const registered = once(cdp as never, 'ServiceWorker.workerRegistrationUpdated');
    await cdp.send('ServiceWorker.enable');
    const [{ registrations }] = await registered;
    async function deliver(data: string, title: string) {
      const { registrationId } = registrations[0];
      const { origin } = new URL(site);
      await cdp.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
      await becomes(async () => (await shownOn(page)).some((one) => one.title === title), true);
    }

    const table = await Table.start(server.api, { bots: ['random', 'random'], turnSeconds: 3600 }, [
      player,
    ]);
    const { deadline } = await table.playUntil((game) => game.you.prompt !== null);
    const { payload } = await devices[0].push(1);
    const earlier = { ...payload, title: 'An earlier notice' };
    for (const notice of [earlier, payload]) await deliver(JSON.stringify(notice), notice.title);
    const shown = await shownOn(page);
    expect(shown).toMatchObject([
      { title: 'Your turn in For Sale', tag: table.id, renotify: true },
    ]);
    const local = new Date(Date.parse(deadline) + 5.5 * 3600_000);
    const clockFace = `${local.getUTCHours()}:${local.toISOString().slice(14, 16)}`;
    expect(plain(shown[0].body)).toMatch(new RegExp(`Move by .*\\b0?${clockFace}, or`));

    const late = { title: 'An older notice', tag: table.id, timestamp: '2000-01-01T00:00:00.000Z' };
    await worker.evaluate(async (data) => {
      const push = new PushEvent('push', { data });
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(push, { waitUntil })));
    }, JSON.stringify(late));
    await becomes(() => shownOn(page), shown);

    // A press cannot be made from outside, and without one the browser refuses to focus.
    await worker.evaluate(async () => {
      WindowClient.prototype.focus = async () => void (self.focused = true);
      const [notification] = await self.registration.getNotifications();
      const press = new NotificationEvent('notificationclick', { notification });
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(press, { waitUntil })));
    });
    await page.waitForURL(`${site}#/games/${table.id}`);
    expect([await worker.evaluate('self.focused'), await shownOn(page)]).toEqual([true, []]);
    await deliver('not JSON', 'Outcry');
  });

  it('renews a changed subscription, and ends it when another player signs in', async (test) => {
    const { player, devices, page, worker } = await turnedOn(test, '/');
    await audit(page, 'a device with notices on');
    await page.getByLabel('Game over').uncheck();
    const notices = NOTICE_TYPES.filter((type) => type !== 'gameOver');
    const stored = () =>
      server.context.database.queries.channel.findMany({
        where: { playerId: player.id },
        select: { target: true, notices: true },
      });
    const isAt = (nth) =>
      becomes(stored, [{ target: devices[nth].subscription.endpoint, notices }]);
    await isAt(0);

    await page.goto('about:blank');
    await worker.evaluate(async () => {
      await (await self.registration.pushManager.getSubscription()).unsubscribe();
      const change = new ExtendableEvent('pushsubscriptionchange');
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(change, { waitUntil })));
    });
    await isAt(1);

    // Not every browser tells the worker, so the page checks too.
    await worker.evaluate(
      'registration.pushManager.getSubscription().then((s) => s.unsubscribe())',
    );
    await page.goto(`${server.url}/#/settings`);
    await isAt(2);

    const next = await server.api.signUp();
    const { code } = await next.ok('POST', '/v1/me/sign-in-codes');
    await page.goto(`${server.url}/#/sign-in/${code}`);
    await button(page, /^Sign in/)
      .first()
      .click();
    await becomes(stored, []);
    expect([await subscriptionOf(page), await channelsOf(next)]).toEqual([null, []]);
  });

  it('says why a device cannot have them', async (test) => {
    const player = await server.api.signUp();
    const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1';
    const page = await visit(test, '/#/settings', { as: player, userAgent });
    for (const [device, words] of [
      ['Object.defineProperty(Notification, "permission", { value: "denied" })', /are blocked/],
      ['delete window.PushManager', /Add to Home Screen/],
      ['Object.defineProperty(window, "isSecureContext", { value: false })', /plain http/],
    ] as const) {
      await page.evaluate(`${device}; document.dispatchEvent(new Event('visibilitychange'))`);
      await sees(page, words);
      expect(await button(page, TURN_ON).count()).toBe(0);
    }
  });
});
