import { listed } from '../../base/words.js';
import type { Outcry } from '../../client/index.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { Alert } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { LONGEST_PAGE } from '../ui/show-more.js';
import { isolated } from '../words.js';

export type Ways = Awaited<ReturnType<typeof loadWays>>;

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

/** The types of channel that this server can send to. */
export async function channelTypes(api: Outcry): Promise<string[]> {
  const { items } = await api.get('/v1/channel-types');
  return items.filter(({ available }) => available).map(({ type }) => type);
}

/** Every way that the player could get a token. */
async function loadWays(api: Outcry) {
  const [account, types, channels, tokens] = await Promise.all([
    api.get('/v1/me/account'),
    channelTypes(api),
    api.get('/v1/me/channels'),
    listTokens(api),
  ]);
  return {
    key: account.recoveryKeyCreatedAt !== null && !isKeyUnsaved(account.player.id),
    channels: channels.items,
    emails: channels.items.filter(
      ({ type, status }) =>
        type === 'email' &&
        types.includes(type) &&
        (status === 'active' || status === 'unsubscribed'),
    ),
    devices: tokens.items.filter(({ scopes, expiresAt }) => scopes === null && expiresAt === null),
  };
}

export function useWaysBackIn() {
  const { me } = useSession();
  return useLoad((api) => me && loadWays(api));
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
