import { useEffect, useState } from 'preact/hooks';
import type { Outcry, Schemas } from '../../client/index.js';
import { kitOf } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { explain } from '../ui/explain.js';
import { useCounter, useListener } from '../ui/hooks.js';

const HOLD_SECONDS = 25;

export async function joinQueue(api: Outcry, body: Schemas['NewTicket'], { replace = false } = {}) {
  const { id } = await api.post('/v1/queue', { body });
  remember('ticket', id);
  go(`#/queue/${id}`, { replace });
}

/**
 * Keeps a ticket alive until it has a game, and gives it up when the page is left. A browser cannot
 * tell a reload from a closing tab, so both leave the queue, and a page that comes back joins again.
 */
export function useTicket(id: string) {
  const { api } = useSession();
  const [ticket, setTicket] = useState<Schemas['Ticket']>();
  const [fault, setFault] = useState('');
  const [restores, countRestore] = useCounter();
  useListener(window, 'pageshow', ({ persisted }) => persisted && countRestore());

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let waiting = true;
    async function hold() {
      for (let wait = 0; waiting; wait = HOLD_SECONDS) {
        const request = { path: { id }, query: { wait }, signal, retries: 15 };
        const read = await api.get('/v1/queue/{id}', request);
        const { seats, ratedOnly, status, gameId } = read;
        const type = kitOf(read.type)?.type;
        waiting = status === 'waiting';
        if (type && status === 'left' && recall('unloadedTicket') === id) {
          remember('unloadedTicket', null);
          return joinQueue(api, { type, seats, ratedOnly }, { replace: true });
        }
        setTicket(read);
        if (gameId !== null) go(gameLink(gameId), { replace: true });
      }
    }
    function leave() {
      if (waiting && !signal.aborted) giveUp(api, id);
      leaving.abort();
    }
    function unload() {
      if (waiting) remember('unloadedTicket', id);
      leave();
    }
    hold().catch((error: unknown) => signal.aborted || setFault(explain(error)));
    addEventListener('pagehide', unload);
    return () => {
      removeEventListener('pagehide', unload);
      leave();
    };
  }, [restores]);
  return { ticket, fault };
}

/** `keepalive` outlasts the page. If it fails, the server still sees that the long poll was cut. */
function giveUp({ url, token = '' }: Outcry, id: string): void {
  const headers = { authorization: `Bearer ${token}` };
  fetch(`${url}/v1/queue/${id}`, { method: 'DELETE', headers, keepalive: true }).catch(
    () => undefined,
  );
}
