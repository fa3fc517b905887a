import { listed } from '../../base/words.js';
import type { Outcry, Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { Alert } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { LONGEST_PAGE } from '../ui/show-more.js';
import { isolated } from '../words.js';

export interface Ways {
  readonly key: boolean;
  readonly emails: Schemas['Channel'][];
  readonly devices: Schemas['Token'][];
}

/** A key that was made here but never saved is no way back in. */
export function markKeyUnsaved(playerId: string | null): void {
  remember('unsavedKey', playerId);
}

export function isKeyUnsaved(playerId: string): boolean {
  return recall('unsavedKey') === playerId;
}

export function listTokens(api: Outcry) {
  return api.get('/v1/me/tokens', { query: { limit: LONGEST_PAGE } });
}

export async function sendsEmail(api: Outcry): Promise<boolean> {
  const { items } = await api.get('/v1/channel-types');
  return items.some(({ type, available }) => type === 'email' && available);
}

/** Every way that the player could get a token. Undefined until loaded, and while signed out. */
export function useWaysBackIn() {
  const { api, me } = useSession();
  async function load(): Promise<Ways> {
    const [account, mails, channels, tokens] = await Promise.all([
      api.get('/v1/me/account'),
      sendsEmail(api),
      api.get('/v1/me/channels'),
      listTokens(api),
    ]);
    return {
      key: account.recoveryKeyCreatedAt !== null && !isKeyUnsaved(account.player.id),
      emails: channels.items.filter(
        ({ type, status }) =>
          mails && type === 'email' && (status === 'active' || status === 'unsubscribed'),
      ),
      devices: tokens.items,
    };
  }
  return useLoad(() => me && load());
}

/** What a player would have left. `losing` is `key`, `thisDevice`, or a channel's or token's id. */
export function WaysLeft({ losing }: { losing: string }) {
  const { value: ways, error } = useWaysBackIn();
  if (!ways) {
    return (
      <p class="hint">
        {error ? 'Make sure that you have another way back in.' : 'Checking your ways back in…'}
      </p>
    );
  }
  const lasting = [
    ...(ways.key && losing !== 'key' ? ['your recovery key'] : []),
    ...ways.emails
      .filter(({ id }) => id !== losing)
      .map(({ displayTarget }) => `an email to ${isolated(displayTarget)}`),
  ];
  if (lasting.length > 0) return <p>You can get back in with {listed(lasting)}.</p>;

  const others = ways.devices.filter(({ id, current }) => !current && id !== losing).length;
  const elsewhere = others > 1 ? 'other devices' : 'other device';
  const lost = 'only an admin can give you back your name and games';
  let warning = `You will have no recovery key or confirmed email. If this browser's data is cleared${others > 0 ? ` and you lose your ${elsewhere}` : ''}, ${lost}.`;
  if (losing === 'thisDevice') {
    warning =
      others > 0
        ? `You have no recovery key or confirmed email. Unless you are still signed in on your ${elsewhere}, ${lost}.`
        : `This is your last way in: you have no recovery key, confirmed email or other device. After this, ${lost}.`;
  }
  return <Alert>{warning}</Alert>;
}
