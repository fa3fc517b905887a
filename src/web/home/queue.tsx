import { useState } from 'preact/hooks';
import { SignInLink } from '../account/return-to.js';
import { nameOfGame } from '../registry.js';
import { useSession } from '../session.js';
import { recall } from '../storage.js';
import { useTitle } from '../title.js';
import { Button } from '../ui/controls.js';
import { Loading } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { useLiveLobby } from './live-lobby.js';
import { rejoin, useTicket } from './ticket.js';

/** Asks before it follows another device's ticket, as leaving this page would cancel that ticket. */
export function Queue({ id }: { id: string }) {
  const { me } = useSession();
  const [pressed, setPressed] = useState(recall('ticket') === id);
  if (me && pressed) return <Waiting id={id} />;
  return (
    <Message heading="A place in the queue">
      {me ? (
        <button type="button" class="primary" onClick={() => setPressed(true)}>
          Wait for players here
        </button>
      ) : (
        <SignInLink>Sign in to keep it</SignInLink>
      )}
    </Message>
  );
}

/** Holds a place in the queue while this page is open. */
function Waiting({ id }: { id: string }) {
  const { api } = useSession();
  const { ticket, fault } = useTicket(id);
  const pools = useLiveLobby()?.pools;
  const path = { id };
  useTitle('Finding players');

  if (fault) return <Message heading="You are not in the queue">{fault}</Message>;
  if (!ticket || ticket.gameId !== null) return <Loading />;
  if (ticket.status !== 'waiting') {
    return (
      <Page heading="You are not in the queue">
        <p>A place is kept for two minutes while you are away.</p>
        <Button primary task={() => rejoin(api, ticket)}>
          Join it again
        </Button>
        <a href="#/">Back to your games</a>
      </Page>
    );
  }
  const pool = pools?.find(({ type, seats }) => type === ticket.type && seats === ticket.seats);
  // The count may have been read just before this ticket came back.
  const waiting = Math.max(1, pool?.waiting ?? 1);
  return (
    <section class="panel narrow">
      <h1>Finding players…</h1>
      <p role="status">
        <b>
          {waiting} of {ticket.seats} waiting
        </b>
        {waiting === 1 ? ': only you so far.' : ', you included.'}
      </p>
      <p>
        A rated game of {nameOfGame(ticket.type)} starts as soon as {ticket.seats} are waiting. Stay
        on this page: you are not seated while you are away, and each move has a short time limit.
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
