import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isProblem, type Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { explain } from '../ui/explain.js';
import { useLoad } from '../ui/requests.js';
import { dateAndTime, timeLeft } from '../words.js';

type Delivery = Schemas['Delivery'];

const FIRST_TRY_POLL_MS = 1000;
const RETRY_POLL_MS = 5000;

interface SendProps {
  channel: Schemas['Channel'];
  onDelivered: () => void;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

/** Sends a test, or an address's confirmation, and says what became of it. */
export function SendToChannel({ channel: { id, status }, onDelivered, children }: SendProps) {
  const { api } = useSession();
  const unconfirmed = status === 'unconfirmed' || status === 'unsubscribed';
  const type = unconfirmed ? 'confirmation' : 'test';
  const [queued, setQueued] = useState<Delivery>();
  const [refusal, setRefusal] = useState('');
  useEffect(() => {
    setQueued(undefined);
    setRefusal('');
  }, [type]);

  // Adding an address sent it a confirmation, without this button.
  const isWatched = queued !== undefined || status === 'unconfirmed';
  const { value, reload } = useLoad(
    () => (isWatched ? api.get('/v1/me/deliveries', { query: { channelId: id } }) : null),
    [isWatched, queued],
  );
  const delivery = queued
    ? (value?.items.find((one) => one.id === queued.id) ?? queued)
    : value?.items.find((one) => one.type === type);
  const pollMs = delivery?.error ? RETRY_POLL_MS : FIRST_TRY_POLL_MS;
  useEffect(() => {
    if (delivery?.status === 'delivered') onDelivered();
    if (delivery?.status !== 'pending') return;
    const timer = setInterval(reload, pollMs);
    return () => clearInterval(timer);
  }, [delivery?.status, pollMs]);

  async function send() {
    setRefusal('');
    await api
      .post(`/v1/me/channels/{id}/${type}`, { path: { id } })
      .then(setQueued, (error: unknown) => setRefusal(`Not sent. ${reasonFor(error)}`));
  }
  return (
    <>
      <div class="row wide">
        <Button task={send}>{unconfirmed ? 'Send the link again' : 'Send a test'}</Button>
        {children}
      </div>
      <p class={`wide ${refusal || delivery?.error ? 'fault' : 'hint'}`} role="status">
        {refusal || (delivery && statusTextOf(delivery))}
      </p>
    </>
  );
}

function reasonFor(error: unknown): string {
  if (!isProblem(error, 'rate_limited')) return explain(error);
  const wait = timeLeft((error.problem.retryAfter ?? 1) * 1000);
  return `Too many were asked for: try again in ${wait}.`;
}

function statusTextOf({ type, status, error, at, lastAttemptAt }: Delivery): string {
  if (status === 'delivered') {
    const when = dateAndTime(lastAttemptAt ?? at);
    return type === 'confirmation'
      ? `The link was emailed (${when}). Open it and press Confirm.`
      : `The test was sent (${when}).`;
  }
  if (status !== 'pending') return `Not sent. ${error ?? ''}`;
  return error ? `Not sent yet. ${error} It will be tried again.` : 'Sending…';
}
