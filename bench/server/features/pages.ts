import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { itemAt } from '../../../src/base/lists.js';
import type { Identity } from './api.js';
import type { Flow, Part, Site, Visit } from './site.js';

/** Lighthouse's slow phone: a quarter of the CPU, 150 ms a round trip, 1.6 Mb/s down and 0.75 up. */
const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/**
 * Runs in the page. `drawn` resolves to when `main` last gained an element, once nothing has been
 * fetched or gained for two round trips. Long polls do not count.
 */
const WATCH_DRAWING = `{
  let drawnAt = 0, busyAt = 0, fetching = 0;
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.closest?.('main') ?? node.querySelector?.('main')))
      requestAnimationFrame(() => (drawnAt = busyAt = performance.now()));
  }).observe(document, { childList: true, subtree: true });
  const plainFetch = fetch;
  window.fetch = (request, ...rest) => {
    if (/[?&]wait=[1-9]/.test(request.url ?? request)) return plainFetch(request, ...rest);
    fetching++;
    return plainFetch(request, ...rest).finally(() => (fetching--, (busyAt = performance.now())));
  };
  window.drawn = () =>
    drawnAt > 0 && !fetching && performance.now() - busyAt > ${2 * NETWORK.latency} &&
    !document.body.textContent.includes('Loading…') && drawnAt;
}`;

type Route = (visit: Visit) => string | Promise<string>;

const CLUB_PAGES: Record<string, Route> = {
  Home: () => '',
  'A table of For Sale': ({ club }) => `games/${itemAt(club.running['for-sale'], 0)}`,
  'A table of High Bid': ({ club }) => `games/${itemAt(club.running['high-bid'], 0)}`,
  'A finished game': ({ club }) => `games/${club.talkative}`,
  'Its chat': ({ club }) => `games/${club.talkative}/chat`,
  'A player': ({ member }) => `players/${member.id}`,
  Settings: () => 'settings',
  Tournaments: () => 'tournaments',
  'A tournament': ({ club }) => `tournaments/${club.tournament}`,
  Admin: () => 'admin',
  'Admin: members': () => 'admin/members',
  'Admin: games': () => 'admin/games',
  'Admin: reports': () => 'admin/reports',
  'Admin: sign-up': () => 'admin/sign-up',
  'Admin: log': () => 'admin/log',
};

const CLUBLESS_PAGES: Record<string, Route> = {
  'New game': () => 'new/high-bid',
  'New tournament': () => 'tournaments/new',
  'Find a player': () => 'players',
  'A replay': ({ club }) => `games/${itemAt(club.finished['high-bid'], 0)}/replay`,
  'Replay a file': () => 'replay',
  'Sign in': () => 'sign-in',
  'Sign up': () => 'sign-up',
  'Approve an app': () => 'approve',
  'Admin: a member': ({ member }) => `admin/members/${member.id}`,
  'Admin: tournaments': () => 'admin/tournaments',
  async 'An invite'({ api }) {
    const terms = { type: 'for-sale', seats: 4, visibility: 'private' };
    return `invite/${(await (await api.signUp()).call('createGame', terms)).invite}`;
  },
  async 'The queue'({ member }) {
    return `queue/${(await member.call('joinQueue', { type: 'high-bid', seats: 2 })).id}`;
  },
};

/** Each page is opened afresh, as from a link in a notice. Only a first visit has nothing cached. */
export async function pagesPart(): Promise<Part> {
  const browser = await chromium.launch({
    executablePath: process.env.OUTCRY_BROWSER ?? '/usr/bin/chromium',
    args: ['--disable-gpu', '--disable-background-networking'],
  });
  const phones = new Map<string, Page>();

  async function newPhone({ id, name, token }: Identity): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
    const identity = JSON.stringify({ token, player: { id, name, kind: 'human' } });
    await page.addInitScript(
      `if (location.host) localStorage.setItem('outcry.identity', ${JSON.stringify(identity)});
       ${WATCH_DRAWING}`,
    );
    return page;
  }

  async function phoneOf({ api }: Site, identity: Identity): Promise<Page> {
    const key = api.url + identity.id;
    const known = phones.get(key);
    if (known) return known;
    const page = await newPhone(identity);
    phones.set(key, page);
    await page.goto(`${api.url}/#/players`);
    await page.goto('about:blank');
    return page;
  }

  function opening([row, route]: [string, Route]): Flow {
    return async (visit) => {
      const { admin, member } = visit.club;
      const page = await phoneOf(visit, row.startsWith('Admin') ? admin : member);
      await timeOpening(visit, page, row, await route(visit));
    };
  }

  async function firstVisit(visit: Visit): Promise<void> {
    const page = await newPhone(visit.club.member);
    await timeOpening(visit, page, 'Home, with nothing cached', '');
    await page.close();
  }

  return {
    flows: Object.entries(CLUB_PAGES).map(opening),
    clubless: [firstVisit, ...Object.entries(CLUBLESS_PAGES).map(opening)],
    subjects: Object.keys({ ...CLUB_PAGES, ...CLUBLESS_PAGES }),
    close: () => browser.close(),
  };
}

async function timeOpening({ api, column }: Site, page: Page, row: string, route: string) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(`${api.url}/#/${route}`);
  let ms: number | false;
  const signal = AbortSignal.timeout(60_000);
  while (!(ms = await page.evaluate<number | false>('drawn()'))) await sleep(50, null, { signal });
  // A throttled page spins a core even when it is idle.
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devTools.detach();
  const text = await page.evaluate<string>('document.body.textContent');
  await page.goto('about:blank');
  const fault = /No such page|This page broke/.exec(text)?.[0];
  if (!fault) api.record(row, ms);
  else if (column !== 'released') throw new Error(`${row}: ${fault}`);
}
