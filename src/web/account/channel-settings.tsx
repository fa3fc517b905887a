import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { urlIn } from '../links.js';
import { useSession } from '../session.js';
import { Confirm } from '../ui/controls.js';
import { explain } from '../ui/explain.js';
import { Checkbox } from '../ui/fields.js';
import { Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { TextDialog } from '../ui/text-form.js';
import { toast } from '../ui/toasts.js';
import { SendToChannel } from './send-to-channel.js';
import { TokenName } from './token-facts.js';
import { listTokens, WaysLeft } from './ways-back-in.js';

type Channel = Schemas['Channel'];
type Notice = Schemas['NoticeType'];

export const TYPES = { push: 'Push', email: 'Email', discord: 'Discord', webhook: 'Webhook' };
export const NOTICES: Record<Notice, string> = {
  yourTurn: 'My turn',
  deadlineSoon: 'Deadline soon',
  gameStarted: 'Game started',
  gameOver: 'Game over',
  invited: 'Invited',
  invitationAnswered: 'Invitation answered',
  invitationClosed: 'Invitation closed',
  playerLeft: 'Player left my lobby',
  timedOut: 'Ran out of time',
  botTookSeat: 'Bot took my seat',
  pauseProposed: 'Pause proposed',
  pauseAnswered: 'Pause answered',
  chat: 'Chat',
  tournamentInvited: 'Invited to a tournament',
  tournamentStarted: 'Tournament started',
  tournamentOver: 'Tournament over',
};
export const ALL_NOTICES = Object.keys(NOTICES) as Notice[];
const STATUS_WARNINGS = {
  active: null,
  unconfirmed: 'This address gets no notices until it is confirmed.',
  unsubscribed: 'This address unsubscribed. Confirm it again to restart its notices.',
  gone: 'The receiver says that this address is gone. A test that gets through restarts its notices.',
};

interface ChannelProps {
  channel: Channel;
  onChange: () => void;
}

function isDead({ status, failure }: Channel): boolean {
  return status === 'gone' || (status === 'active' && failure !== null);
}

/** For the home page. */
export function DeadChannels({
  channels = [],
  onChange,
}: {
  channels?: Channel[];
  onChange: () => void;
}) {
  const dead = channels.filter(isDead);
  if (dead.length === 0) return null;
  return (
    <Panel title="Notices are not reaching you">
      {dead.map((channel) => (
        <ChannelSettings key={channel.id} brief channel={channel} onChange={onChange} />
      ))}
      <a href="#/settings">Add another way to be told</a>
    </Panel>
  );
}

/** `brief` leaves out the choice of notices. */
export function ChannelSettings({ channel, onChange, brief }: ChannelProps & { brief?: boolean }) {
  const { api } = useSession();
  const { id, type, displayTarget, tokenId, status, failure } = channel;
  const warning = STATUS_WARNINGS[status] ?? failure;
  const pointAt = (url: string) =>
    api.patch('/v1/me/channels/{id}', { path: { id }, body: { url: urlIn(url) } }).then(onChange);
  return (
    <fieldset class="channel">
      <legend>
        {TYPES[type]}: {tokenId ? <ChannelOwner tokenId={tokenId} /> : <bdi>{displayTarget}</bdi>}
      </legend>
      {warning && <p class="fault wide">{warning}</p>}
      {!brief && <NoticeCheckboxes channel={channel} onChange={onChange} />}
      <SendToChannel channel={channel} onDelivered={onChange}>
        {isDead(channel) && (type === 'discord' || type === 'webhook') && (
          <TextDialog
            opener="New URL"
            lead="Where should these notices go?"
            field={{ label: 'Webhook URL', name: 'url', kind: 'url' }}
            submit="Save"
            task={pointAt}
          />
        )}
        <Confirm
          warning={
            <>
              <p>
                No more notices will go there{type === 'email' && ', and it cannot sign you in'}.
              </p>
              {type === 'email' && <WaysLeft losing={id} />}
            </>
          }
          task={() => api.delete('/v1/me/channels/{id}', { path: { id } }).then(onChange)}
        >
          Remove
        </Confirm>
      </SendToChannel>
    </fieldset>
  );
}

function ChannelOwner({ tokenId }: { tokenId: string }) {
  const { value } = useLoad(listTokens, [tokenId]);
  const token = value?.items.find(({ id }) => id === tokenId);
  return <>{token && (token.current ? 'This device' : <TokenName token={token} />)}</>;
}

/** Each tick sends only its own change, so it cannot undo what another device chose. */
function NoticeCheckboxes({ channel, onChange }: ChannelProps) {
  const { api } = useSession();
  /** Changes that are shown at once, until the channel is reloaded with them. */
  const [ticked, setTicked] = useState<Partial<Record<Notice, boolean>>>({});
  const saves = useRef({ waiting: 0, last: Promise.resolve() }).current;
  useEffect(() => {
    if (saves.waiting === 0) setTicked({});
  }, [channel]);

  async function save(notice: Notice, on: boolean) {
    const body = on ? { addNotices: [notice] } : { removeNotices: [notice] };
    try {
      await api.patch('/v1/me/channels/{id}', { path: { id: channel.id }, body });
    } catch (error) {
      setTicked((old) => ({ ...old, [notice]: undefined }));
      toast(explain(error));
    }
    if (--saves.waiting === 0) onChange();
  }
  function tick(notice: Notice, on: boolean) {
    setTicked((old) => ({ ...old, [notice]: on }));
    saves.waiting++;
    // One at a time, so that the last of two quick presses wins.
    saves.last = saves.last.then(() => save(notice, on));
  }
  return (
    <>
      {ALL_NOTICES.map((notice) => (
        <Checkbox
          key={notice}
          value={ticked[notice] ?? channel.notices.includes(notice)}
          onChange={(on) => tick(notice, on)}
        >
          {NOTICES[notice]}
        </Checkbox>
      ))}
    </>
  );
}
