import { isProblem, Outcry, type Schemas } from '../../client/index.js';

// The page and the service worker both run this, so it uses nothing that only one of them has.

const STORE = 'outcry.push';

export interface Owner {
  readonly token: string;
  readonly playerId: string;
}

/** What the server was last told. A service worker cannot read localStorage, so a cache holds it. */
interface Enrolment extends Owner {
  readonly channelId: string;
  /** As JSON. */
  readonly subscription: string;
  /** Kept here too, as the server drops the channel when its subscription ends. */
  readonly notices: Schemas['NoticeType'][];
}

/** Keeps this browser's push subscription and its channel on the server in step. */
export class PushDevice {
  constructor(private readonly registration: ServiceWorkerRegistration) {}

  isOnFor(token: string): Promise<boolean> {
    return this.exclusively(async (had) => {
      const subscription = await this.registration.pushManager.getSubscription();
      return had?.token === token && had.subscription === JSON.stringify(subscription);
    });
  }

  turnOn(owner: Owner, notices: Enrolment['notices']): Promise<void> {
    return this.exclusively(async (had) => {
      // Subscribe anew: the push service may have ended the browser's current subscription.
      await this.end(had);
      await this.enrol(owner, await this.subscription(owner), notices);
    });
  }

  /**
   * Follows a change of subscription, of permission, or of who is signed in: `owner` is null for
   * nobody, and left out if that is not known.
   */
  sync(owner?: Owner | null): Promise<void> {
    return this.exclusively(async (had) => {
      if (!had) return;
      const current = owner === undefined ? had : owner;
      if (current?.playerId !== had.playerId || Notification.permission !== 'granted') {
        return this.end(had);
      }

      const query = { limit: 1000 };
      const { items } = await this.apiFor(current).get('/v1/me/channels', { query });
      const channel = items.find(({ id }) => id === had.channelId);
      const subscription = await this.subscription(current);
      const isSame = JSON.stringify(subscription) === had.subscription;
      // It was removed in the settings, perhaps on another device.
      if (isSame && !channel) return this.end(had);

      const notices = channel?.notices ?? had.notices;
      await this.store({ ...had, notices });
      if (isSame && current.token === had.token) return;
      if (channel && !isSame) await this.deleteChannel(current, channel.id);
      await this.enrol(current, subscription, notices);
    });
  }

  private async enrol(owner: Owner, subscription: PushSubscription, notices: Enrolment['notices']) {
    const { id } = await this.apiFor(owner).post('/v1/me/channels', {
      body: {
        type: 'push',
        subscription: subscription.toJSON() as Schemas['PushSubscription'],
        notices,
      },
    });
    await this.store({
      ...owner,
      channelId: id,
      subscription: JSON.stringify(subscription),
      notices,
    });
  }

  private async end(had: Enrolment | null): Promise<void> {
    await (await this.registration.pushManager.getSubscription())?.unsubscribe();
    if (!had) return;
    for (const shown of await this.registration.getNotifications()) shown.close();
    await this.store(null);
    // If this fails, the server drops the channel at its next notice.
    await this.deleteChannel(had, had.channelId).catch(() => undefined);
  }

  /** The browser's subscription to this server's key, made if need be. */
  private async subscription(owner: Owner): Promise<PushSubscription> {
    const { pushManager } = this.registration;
    const { publicKey } = await this.apiFor(owner).get('/v1/push-key');
    const text = atob(publicKey.replaceAll('-', '+').replaceAll('_', '/'));
    const key = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const existing = await pushManager.getSubscription();
    const itsKey = existing?.options.applicationServerKey;
    if (itsKey && new Uint8Array(itsKey).join() === key.join()) return existing;
    await existing?.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  }

  private async deleteChannel(owner: Owner, id: string): Promise<void> {
    try {
      await this.apiFor(owner).delete('/v1/me/channels/{id}', { path: { id } });
    } catch (error) {
      if (!isProblem(error, 'not_found')) throw error;
    }
  }

  private apiFor({ token }: Owner): Outcry {
    return new Outcry({ url: this.registration.scope, token, retries: 2, maxRetryAfterMs: 5000 });
  }

  private async store(enrolment: Enrolment | null): Promise<void> {
    const cache = await caches.open(STORE);
    await cache.put(this.registration.scope, new Response(JSON.stringify(enrolment)));
  }

  /** One tab or worker at a time. */
  private async exclusively<Result>(work: (had: Enrolment | null) => Promise<Result>) {
    return await navigator.locks.request(STORE, async () => {
      const stored = await caches.match(this.registration.scope, { cacheName: STORE });
      return work(stored ? ((await stored.json()) as Enrolment | null) : null);
    });
  }
}
