import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { Outcry, type OutcrySocket, type Player, type Schemas } from '../client/index.js';
import { fetchAndSetClock } from './clock.js';
import { recall, remember } from './storage.js';
import { useListener } from './ui/hooks.js';
import { toast } from './ui/toasts.js';

/** The longest Retry-After to wait out. For a longer one, the user is shown the refusal. */
const PATIENCE_MS = 5000;

type Identity = Schemas['SignedIn'];

export interface Session {
  readonly me: Player | null;
  readonly api: Outcry;
  readonly socket: OutcrySocket;
  readonly offline: boolean;
  /** Null signs out, and erases the stored token. */
  readonly become: (identity: Identity | null) => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('There is no session here');
  return session;
}

function storedIdentity(): Identity | null {
  const stored = recall('identity') as Partial<Identity> | null;
  return stored?.token && stored.player ? { token: stored.token, player: stored.player } : null;
}

/** Who this browser is signed in as, with a client and a socket for them. */
export function useNewSession(): Session {
  const [identity, setIdentity] = useState(storedIdentity);
  const [offline, setOffline] = useState(false);
  const token = identity?.token;
  const { api, socket } = useMemo(() => {
    const client = new Outcry({
      url: new URL('.', location.href).href,
      token,
      retries: 5,
      maxRetryAfterMs: PATIENCE_MS,
      fetch: fetchAndSetClock,
    });
    return { api: client, socket: client.connect() };
  }, [token]);

  function become(next: Identity | null) {
    remember('identity', next);
    setIdentity(next);
  }

  useEffect(() => {
    const stop = socket.on('status', (status) => setOffline(status === 'offline'));
    socket.on('error', ({ code }) => {
      if (code !== 'unauthenticated' || storedIdentity()?.token !== token) return;
      // Keep the stored token: the server may just have been started on the wrong database.
      setIdentity(null);
      toast('This device has been signed out. If that is a mistake, reload later.');
    });
    setOffline(socket.status === 'offline');
    return () => {
      stop();
      socket.close();
    };
  }, [socket]);

  useListener(window, 'storage', ({ key }) => {
    if (key?.endsWith('identity')) setIdentity(storedIdentity());
  });
  useListener(window, 'online', () => socket.reconnect());
  useListener(window, 'offline', () => socket.reconnect());
  useListener(document, 'visibilitychange', () => {
    if (!document.hidden && socket.status === 'offline') socket.reconnect();
  });

  return useMemo(
    () => ({ me: identity?.player ?? null, api, socket, offline, become }),
    [api, offline],
  );
}
