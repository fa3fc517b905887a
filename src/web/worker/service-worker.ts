import { PushDevice } from '../push/device.js';

// It shows notices and nothing else: with no fetch handler, it can never serve a stale client.

declare const self: ServiceWorkerGlobalScope;

/** From `pushPayload` on the server. */
interface Payload {
  readonly title: string;
  readonly body: string;
  readonly time: string | null;
  readonly url: string;
  readonly tag: string;
  readonly timestamp: string;
}

/** Browsers end a subscription whose pushes show nothing. */
const UNREADABLE: Payload = {
  title: 'Outcry',
  body: 'Open Outcry to see what is new.',
  time: null,
  url: '#/',
  tag: 'unreadable',
  timestamp: '',
};
const LOCAL_TIME = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(payloadOf(event))));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open((event.notification.data as Payload).url));
});
self.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(new PushDevice(self.registration).sync());
});

function payloadOf({ data }: PushEvent): Payload {
  try {
    return { ...UNREADABLE, ...(data?.json() as Partial<Payload>) };
  } catch {
    return UNREADABLE;
  }
}

async function show(pushed: Payload): Promise<void> {
  const shown = await self.registration.getNotifications({ tag: pushed.tag });
  // Notices that waited for the device may come in any order.
  const newer = shown
    .map(({ data }) => data as Payload)
    .find(({ timestamp }) => timestamp > pushed.timestamp);
  const payload = newer ?? pushed;
  const { title, body, time, tag } = payload;
  // Not every browser replaces a notice by its tag, or alerts again when it does.
  for (const older of shown) older.close();
  const options = {
    body: time === null ? body : withLocalTime(body, time),
    tag,
    renotify: true,
    icon: 'icon-192.png',
    badge: 'badge-96.png',
    data: payload,
  };
  await self.registration.showNotification(title, options);
}

/** Replaces only the last match, as a player's name may look like a time. */
function withLocalTime(body: string, time: string): string {
  const at = body.lastIndexOf(time);
  if (at < 0) return body;
  return body.slice(0, at) + LOCAL_TIME.format(new Date(time)) + body.slice(at + time.length);
}

/** In a window that has the page already, else in any of the client's, else in a new one. */
async function open(hash: string): Promise<void> {
  const wanted = new URL(hash, self.registration.scope);
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = all.filter(({ url }) => new URL(url).pathname === wanted.pathname);
  const client = ours.find(({ url }) => new URL(url).hash === hash) ?? ours[0];
  client?.postMessage({ open: hash });
  await (client?.focus() ?? self.clients.openWindow(wanted));
}
