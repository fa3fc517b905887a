import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import {
  isProblem,
  Outcry,
  type OutcrySocket,
  type Player,
  type Schemas,
} from '../client/index.js';
import { fetchAndSetClock } from './clock.js';
import { syncPush } from './push/page.js';
import { recall, remember, syncBackup } from './storage.js';
import { useCounter, useListener, usePollCount } from './ui/hooks.js';
import { toast } from './ui/toasts.js';

/** The longest Retry-After to wait out. For a longer one, the user is shown the refusal. */
const MAX_RETRY_AFTER_MS = 5000;
/** The socket does not announce a change of name or role, or the end of a suspension. */
const ACCOUNT_REFRESH_MS = 30_000;
/** For the backup cookie and the push subscription. */
const SYNC_MS = 3600_000;

type Identity = Schemas['SignedIn'];
type Account = Schemas['Account'];

export interface Session {
  readonly me: Player | null;
  /** Undefined while signed out, and until it has loaded. */
  readonly account: Account | undefined;
  readonly suspended: boolean;
  /** Undefined until it has loaded. */
  readonly server: Schemas['ServerInfo'] | undefined;
  readonly api: Outcry;
  readonly socket: OutcrySocket;
  readonly offline: boolean;
  /** Null signs out, and erases the stored token. */
  readonly setIdentity: (identity: Identity | null) => void;
  /** Call it after changing the account. */
  readonly reloadAccount: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('There is no session here');
  return session;
}

function storedIdentity(): Identity | null {
  const stored = recall('identity') as Partial<Identity> | null | undefined;
  return stored?.token && stored.player ? { token: stored.token, player: stored.player } : null;
}

/** Who this browser is signed in as, with a client and a socket for them. */
export function useNewSession(): Session {
  const [identity, showIdentity] = useState(storedIdentity);
  const [server, setServer] = useState<Session['server']>();
  const [lastLoaded, setLastLoaded] = useState<{ token: string; account: Account | 'suspended' }>();
  const [reloads, reloadAccount] = useCounter();
  const polls = usePollCount(ACCOUNT_REFRESH_MS);
  const syncs = usePollCount(SYNC_MS);
  const token = identity?.token;
  const known = lastLoaded?.token === token ? lastLoaded?.account : undefined;
  const suspended = known === 'suspended';
  const account = suspended ? undefined : known;
  const api = useMemo(
    () =>
      new Outcry({
        url: new URL('.', location.href).href,
        token,
        retries: 5,
        maxRetryAfterMs: MAX_RETRY_AFTER_MS,
        fetch: fetchAndSetClock,
      }),
    [token],
  );
  // A suspension closes the player's socket for good, so its end needs a new one.
  const { socket, offline } = useSocket(
    useMemo(() => (suspended ? api.withToken(undefined) : api), [api, suspended]),
    onRefusal,
  );

  function setIdentity(next: Identity | null) {
    remember('identity', next);
    showIdentity(next);
  }

  function onRefusal(error: unknown) {
    if (token === undefined || storedIdentity()?.token !== token) return;
    if (isProblem(error, 'suspended')) setLastLoaded({ token, account: 'suspended' });
    if (!isProblem(error, 'unauthenticated')) return;
    // Keep the stored token: the server may just have been started on the wrong database.
    showIdentity(null);
    toast('This device has been signed out. If that is a mistake, reload later.');
  }

  useEffect(() => {
    if (token === undefined) return;
    let wanted = true;
    api.get('/v1/me/account').then(
      (loaded) => {
        if (!wanted || storedIdentity()?.token !== token) return;
        setLastLoaded({ token, account: loaded });
        if (loaded.player.name !== identity?.player.name)
          setIdentity({ token, player: loaded.player });
      },
      (error: unknown) => wanted && onRefusal(error),
    );
    return () => void (wanted = false);
  }, [api, offline, reloads, polls]);

  // Only on opening or on a change of zone, or two open devices would keep undoing each other.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  useEffect(() => {
    if (account && account.timeZone !== timeZone)
      api.put('/v1/me/time-zone', { body: { timeZone } }).catch(() => undefined);
  }, [account?.player.id, timeZone, offline]);

  useEffect(() => {
    const synced = syncBackup().then((isRestored) => isRestored && showIdentity(storedIdentity()));
    // A visitor's pages wait for `server`, so a player whose storage was cleared is not asked to sign up.
    Promise.all([api.withToken(undefined).get('/v1/server'), synced]).then(
      ([info]) => setServer(info),
      () => undefined,
    );
  }, [offline, server ? syncs : polls]);

  const isKnown = identity !== null || server !== undefined;
  useEffect(() => {
    // From storage, so that a token which was refused by mistake does not turn push off.
    const stored = storedIdentity();
    if (isKnown) void syncPush(stored && { token: stored.token, playerId: stored.player.id });
  }, [token, isKnown, offline, syncs]);

  useListener(window, 'hashchange', reloadAccount);
  useListener(window, 'storage', ({ key }) => {
    if (key?.endsWith('identity')) showIdentity(storedIdentity());
  });

  const me = identity?.player ?? null;
  return useMemo(
    () => ({ me, account, suspended, server, api, socket, offline, setIdentity, reloadAccount }),
    [me, known, server, socket, offline],
  );
}

function useSocket(api: Outcry, onRefusal: (error: unknown) => void) {
  const socket = useMemo(() => api.connect(), [api]);
  const [offline, setOffline] = useState(false);
  useEffect(() => {
    const stop = socket.on('status', (status) => setOffline(status === 'offline'));
    socket.on('error', onRefusal);
    setOffline(socket.status === 'offline');
    return () => {
      stop();
      socket.close();
    };
  }, [socket]);

  useListener(window, 'online', () => socket.reconnect());
  useListener(window, 'offline', () => socket.reconnect());
  useListener(document, 'visibilitychange', () => {
    if (!document.hidden && socket.status === 'offline') socket.reconnect();
  });
  return { socket, offline };
}
