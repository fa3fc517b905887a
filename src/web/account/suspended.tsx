import { useSession } from '../session.js';
import { Confirm } from '../ui/controls.js';
import { Page } from '../ui/page.js';

/** In place of every page, as the server refuses all of a suspended player's requests. */
export function Suspended() {
  const { setIdentity, reloadAccount } = useSession();
  return (
    <Page heading="Your account is suspended" title="Suspended">
      <p>
        An admin of this server has suspended you. You cannot play or chat, and bots are standing in
        for you in your games. Ask an admin if you want to come back, to have a copy of your data,
        or to be erased.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={reloadAccount}>
          Check again
        </button>
        <Confirm
          warning="This browser will forget you. To get back in you will need a recovery key, a confirmed email, another device or a code from an admin."
          task={() => Promise.resolve(null).then(setIdentity)}
        >
          Sign out
        </Confirm>
      </div>
    </Page>
  );
}
