import { useState } from 'preact/hooks';
import type { Summary } from '../../client/index.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { Button, Confirm } from '../ui/controls.js';
import { Panel } from '../ui/layout.js';
import { dateAndTime } from '../words.js';
import { useNewKey } from './new-key.js';
import { isKeyUnsaved, WaysLeft, type Ways } from './ways-back-in.js';

const SNOOZE_MS = 86_400_000;
const PURPOSE =
  'A recovery key signs you in on any device, so that clearing this browser cannot lose you your name and games.';

export function RecoveryKey() {
  const { api, account, reloadAccount } = useSession();
  const { make, shown } = useNewKey();
  const madeAt = account?.recoveryKeyCreatedAt;
  return (
    <Panel title="Recovery key">
      {shown ?? (
        <>
          <p class="hint">{PURPOSE}</p>
          {madeAt && <p>You made one on {dateAndTime(madeAt)}.</p>}
          {madeAt && isKeyUnsaved(account.player.id) && (
            <p class="fault">You left without saving it, so replace it unless you have a copy.</p>
          )}
          <div class="row">
            {madeAt === null && (
              <Button primary task={make}>
                Make a recovery key
              </Button>
            )}
            {madeAt && (
              <>
                <Confirm
                  warning="The old key will stop working, so be sure to save the new one."
                  task={make}
                >
                  Replace the key
                </Confirm>
                <Confirm
                  warning={
                    <>
                      <p>The key will stop working.</p>
                      <WaysLeft losing="key" />
                    </>
                  }
                  task={() => api.delete('/v1/me/recovery-key').then(reloadAccount)}
                >
                  Revoke the key
                </Confirm>
              </>
            )}
          </div>
        </>
      )}
    </Panel>
  );
}

/** A game that the player has finished, or shares with another person. */
export function isWorthKeeping(
  { status, players }: Pick<Summary, 'status' | 'players'>,
  myId?: string,
) {
  const people = players.filter(({ level }) => !level);
  return people.some(({ id }) => id === myId) && (status === 'finished' || people.length > 1);
}

/** Offers a key to a player who has neither one nor a confirmed email. */
export function KeyOffer({ ways }: { ways: Ways | undefined }) {
  const { account } = useSession();
  const { make, shown } = useNewKey();
  const [dismissed, setDismissed] = useState(Number(recall('keyOfferSnoozedUntil')) > Date.now());
  if (!shown && (dismissed || !ways || ways.key || ways.emails.length > 0)) return null;

  function snooze() {
    remember('keyOfferSnoozedUntil', Date.now() + SNOOZE_MS);
    setDismissed(true);
  }
  const offer = () => make().then(() => setDismissed(true));
  return (
    <Panel title="Keep your games">
      {shown ?? (
        <>
          <p class="hint">
            {PURPOSE}
            {account?.recoveryKeyCreatedAt &&
              ' The one that you made here was not saved: a new one replaces it.'}
          </p>
          <div class="row">
            <Button primary task={offer}>
              Make a recovery key
            </Button>
            <button type="button" onClick={snooze}>
              Not now
            </button>
          </div>
        </>
      )}
    </Panel>
  );
}
