import { useEffect, useState } from 'preact/hooks';
import { urlIn } from '../links.js';
import { syncPush } from '../push/page.js';
import { useSession } from '../session.js';
import { Copyable } from '../ui/controls.js';
import { Choice, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { usePollCount } from '../ui/hooks.js';
import { ListItem, Loading } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { dateAndTime } from '../words.js';
import { ChannelSettings, NOTICES, TYPES } from './channel-settings.js';
import { PushSetting } from './push.js';
import { channelTypes } from './ways-back-in.js';

/** The types that are added by typing where to send. */
const TYPED = ['email', 'discord', 'webhook'] as const;

const DELIVERIES = {
  ...NOTICES,
  test: 'Test',
  confirmation: 'Confirmation',
  recovery: 'Sign-in code',
};
const STATUSES = {
  pending: 'not sent yet',
  delivered: 'sent',
  failed: 'not sent',
  outdated: 'no longer needed',
};

export function Notices() {
  const polls = usePollCount(3000);
  const { value: channels, error, reload } = useLoad((api) => api.get('/v1/me/channels'), [polls]);
  const recent = useLoad((api) => api.get('/v1/me/deliveries', { query: { limit: 8 } }), [polls]);
  const deliveries = recent.value?.items ?? [];
  const devices = JSON.stringify(channels?.items.filter(({ type }) => type === 'push'));
  useEffect(() => {
    if (channels) void syncPush();
  }, [devices]);
  return (
    <section class="panel">
      <h2>Notices</h2>
      <p class="hint">Be told when a game needs you, so that you can close this page.</p>
      <PushSetting onChange={reload} />
      {!channels && <Loading error={error} />}
      {channels?.items.map((channel) => (
        <ChannelSettings key={channel.id} channel={channel} onChange={reload} />
      ))}
      <NewChannel onAdded={reload} />
      {deliveries.length > 0 && (
        <>
          <h3>Recent messages</h3>
          <ul class="list">
            {deliveries.map(({ id, type, at, status, error: cause }) => (
              <ListItem key={id}>
                {DELIVERIES[type]}: {STATUSES[status]}
                <small>
                  {dateAndTime(at)} {cause}
                </small>
              </ListItem>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function NewChannel({ onAdded }: { onAdded: () => void }) {
  const { api } = useSession();
  const { value: offered } = useLoad(channelTypes);
  const types = TYPED.filter((type) => offered?.includes(type));
  const [chosen, setChosen] = useState<(typeof TYPED)[number]>();
  const [target, setTarget] = useState('');
  const [userId, setUserId] = useState('');
  const [secret, setSecret] = useState<string | null>(null);
  const type = chosen ?? types[0];
  if (!type) return null;

  const bodies = {
    email: { type: 'email', address: target },
    discord: { type: 'discord', url: urlIn(target), discordUserId: userId.trim() || null },
    webhook: { type: 'webhook', url: urlIn(target) },
  } as const;
  const add = async () => {
    const body = bodies[type];
    setSecret((await api.post('/v1/me/channels', { body })).secret);
    setTarget('');
    onAdded();
  };
  return (
    <>
      {secret && <Copyable label="The webhook's signing secret, shown only now" text={secret} />}
      <Form class="stack" submit="Add" task={add}>
        <Choice
          label="Send notices by"
          value={type}
          choices={types.map((one) => [one, TYPES[one]])}
          onChange={setChosen}
        />
        <TextField
          label={type === 'email' ? 'Email address' : 'Webhook URL'}
          name={type === 'email' ? 'address' : 'url'}
          kind={type === 'email' ? 'email' : 'url'}
          value={target}
          onChange={setTarget}
        />
        {type === 'discord' && (
          <>
            <p class="hint">
              In a Discord channel's settings: Integrations, Webhooks, Copy Webhook URL.
            </p>
            <TextField
              optional
              label="Your Discord user id, to be mentioned (optional)"
              name="discordUserId"
              value={userId}
              onChange={setUserId}
            />
          </>
        )}
      </Form>
    </>
  );
}
