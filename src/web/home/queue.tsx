import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { nameOfGame } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Button, Loading } from '../ui/controls.js';
import { Message } from '../ui/message.js';
import { explain } from '../ui/requests.js';

const HOLD_SECONDS = 25;

/** Holds a place in the queue while this page is open. */
export function Queue({ id }: { id: string }) {
  const { api } = useSession();
  const [ticket, setTicket] = useState<Schemas['Ticket']>();
  const [fault, setFault] = useState('');
  const path = { id };
  useTitle('Finding players');

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let waiting = true;
    async function hold() {
      for (let wait = 0; waiting; wait = HOLD_SECONDS) {
        const read = await api.get('/v1/queue/{id}', {
          path,
          query: { wait },
          signal,
          retries: 15,
        });
        waiting = read.status === 'waiting';
        setTicket(read);
        if (read.gameId !== null) go(gameLink(read.gameId), { replace: true });
      }
    }
    hold().catch((error: unknown) => setFault(explain(error)));
    return () => {
      leaving.abort();
      // A failure is harmless: the ticket expires, or its game shows up on the home page.
      if (waiting) api.delete('/v1/queue/{id}', { path }).catch(() => undefined);
    };
  }, []);

  if (fault) return <Message title="You are not in the queue">{fault}</Message>;
  if (!ticket || ticket.gameId !== null) return <Loading />;
  if (ticket.status !== 'waiting') {
    return <Message title="You are not in the queue">Join it again from the leaderboard.</Message>;
  }
  return (
    <section class="panel narrow">
      <h1>Finding players…</h1>
      <p>
        A rated game of {nameOfGame(ticket.type)} starts as soon as {ticket.seats} are waiting. Keep
        this page open: each move has a short time limit.
      </p>
      <div class="row">
        <Button primary task={() => api.post('/v1/queue/{id}/bots', { path, body: {} })}>
          Start now with bots, unrated
        </Button>
        <a class="button" href="#/">
          Leave the queue
        </a>
      </div>
    </section>
  );
}
