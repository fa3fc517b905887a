import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { toast } from '../ui/toasts.js';
import { dateAndTime, nameOf } from '../words.js';
import { IssuedLink } from './issued-link.js';
import type { Member } from './member-facts.js';

export function SignInCode({ member, onChange }: { member: Member; onChange: () => void }) {
  const { player, suspended, signInCodeExpiresAt } = member;
  const { api } = useSession();
  const [issued, setIssued] = useState<Schemas['SignInCode']>();
  const path = { id: player.id };
  const until = issued?.expiresAt ?? signInCodeExpiresAt;
  // The code that is shown may be used, replaced or revoked from elsewhere.
  useEffect(() => {
    if (issued?.expiresAt !== signInCodeExpiresAt) setIssued(undefined);
  }, [signInCodeExpiresAt]);

  async function issue() {
    setIssued(await api.post('/v1/admin/players/{id}/sign-in-codes', { path }));
    onChange();
  }
  async function revoke() {
    await api.delete('/v1/admin/players/{id}/sign-in-codes', { path });
    setIssued(undefined);
    onChange();
    toast('That code no longer works.');
  }
  return (
    <section class="panel">
      <h2>Locked out?</h2>
      {suspended ? (
        <p class="hint">A suspended member cannot sign in. End the suspension first.</p>
      ) : (
        <>
          <p class="hint">
            Whoever uses a sign-in code can play as <bdi>{nameOf(player)}</bdi> and see their cards,
            so give it to nobody else. Its use is logged, and shown to them.
          </p>
          {issued && (
            <IssuedLink label="Sign-in link" issued={issued}>
              Send them the link, or have them choose “Sign in” and type the code. It works once,
              until {dateAndTime(issued.expiresAt)}.
            </IssuedLink>
          )}
        </>
      )}
      {until && !issued && <p>An admin has made a code, which works until {dateAndTime(until)}.</p>}
      <div class="row">
        {!suspended && (
          <Button task={issue}>{until ? 'Replace the code' : 'Make a sign-in code'}</Button>
        )}
        {until && <Button task={revoke}>Revoke the code</Button>}
      </div>
    </section>
  );
}
