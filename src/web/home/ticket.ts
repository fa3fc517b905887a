import { useEffect, useRef, useState } from 'preact/hooks';
import type { Outcry, Schemas } from '../../client/index.js';
import { kitOf } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { explain } from '../ui/explain.js';
import { useCounter, useListener } from '../ui/hooks.js';

const HOLD_SECONDS = 25;
/** A page that comes back later than this asks before it joins again. */
const REJOIN_MS = 120_000;

export async function joinQueue(api: Outcry, body: Schemas['NewTicket'], { replace = false } = {}) {
  const { id } = await api.post('/v1/queue', { body });
  remember('ticket', id);
  go(`#/queue/${id}`, { replace });
}

/** Joins again on the same terms, in place of this page. */
export async function rejoin(api: Outcry, { type, seats, ratedOnly }: Schemas['Ticket']) {
  const kit = kitOf(type);
  if (kit) await joinQueue(api, { type: kit.type, seats, ratedOnly }, { replace: true });
}

/**
 * Keeps a ticket alive until it has a game, and gives it up when the page is left. A browser cannot
 * tell a reload from a closing tab, so both leave the queue, and a page that is soon back joins again.
 */
export function useTicket(id: string) {
  const { api } = useSession();
  const [ticket, setTicket] = useState<Schemas['Ticket']>();
  const [fault, setFault] = useState('');
  const [restores, countRestore] = useCounter();
  useListener(window, 'pageshow', ({ persisted }) => persisted && countRestore());
  const isHeld = useRef(true);
  const leave = () => isHeld.current && giveUp(api, id);
  useEffect(() => leave, []);

  // On a phone, nobody sees a hidden page's title call them. Hanging up sets the ticket aside.
  const isPutAway = () => document.hidden && matchMedia('(pointer: coarse)').matches;
  const [isAsleep, setAsleep] = useState(isPutAway);
  useListener(document, 'visibilitychange', () => setAsleep(isPutAway()));
  const polling = useRef<AbortController>(undefined);
  useListener(window, 'pagehide', () => {
    if (isHeld.current) remember('unloadedTicket', { [id]: Date.now() });
    leave();
    polling.current?.abort();
  });

  useEffect(() => {
    if (isAsleep) return;
    const hangUp = (polling.current = new AbortController());
    const { signal } = hangUp;
    async function hold() {
      for (let wait = 0; ; wait = HOLD_SECONDS) {
        const request = { path: { id }, query: { wait }, signal, retries: 15 };
        const read = await api.get('/v1/queue/{id}', request);
        const unloadedAt = (recall('unloadedTicket') as Record<string, number> | null)?.[id] ?? 0;
        isHeld.current = read.status === 'waiting';
        if (read.status === 'left' && Date.now() - unloadedAt < REJOIN_MS) {
          remember('unloadedTicket', null);
          return rejoin(api, read);
        }
        setTicket(read);
        if (read.gameId !== null) go(gameLink(read.gameId), { replace: true });
        if (!isHeld.current) return;
      }
    }
    setFault('');
    hold().catch((error: unknown) => signal.aborted || setFault(explain(error)));
    return () => hangUp.abort();
  }, [isAsleep, restores]);
  return { ticket, fault };
}

/** `keepalive` outlasts the page. If it fails, the server still sees that the long poll was cut. */
function giveUp({ url, token = '' }: Outcry, id: string): void {
  const headers = { authorization: `Bearer ${token}` };
  fetch(`${url}/v1/queue/${id}`, { method: 'DELETE', headers, keepalive: true }).catch(
    () => undefined,
  );
}
