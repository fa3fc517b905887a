import { useState } from 'preact/hooks';
import { isProblem } from '../../client/index.js';
import { useSession } from '../session.js';
import { Confirm } from '../ui/controls.js';
import { Checkbox } from '../ui/fields.js';
import { nameInText } from '../words.js';
import type { Member } from './member-facts.js';
import { describeLink, endingOf, people } from './sign-up-codes.js';

export function SuspendButton({
  member,
  suspend,
}: {
  member: Member;
  suspend: () => Promise<void>;
}) {
  const { api, server } = useSession();
  const [revokes, setRevokes] = useState(false);
  const isOpen = server?.signUp === 'open';
  const { signUpCode } = member;
  const code = !isOpen && signUpCode && !endingOf(signUpCode) ? signUpCode : null;

  async function task() {
    // First, or they could use it in between.
    if (code && revokes) {
      await api
        .delete('/v1/admin/sign-up-codes/{id}', { path: { id: code.id } })
        .catch((error: unknown) => {
          if (!isProblem(error, 'not_found')) throw error;
        });
    }
    await suspend();
  }
  const warning = (
    <>
      <SuspensionWarning member={member} />
      {code ? (
        <Checkbox value={revokes} onChange={setRevokes}>
          Also revoke {describeLink(code)}. They joined by it, and could again: it still lets in{' '}
          {people(code.uses - code.used)}.
        </Checkbox>
      ) : (
        <p class="hint">
          {isOpen
            ? 'This server is open, so they can sign up again.'
            : 'They can sign up again if they have a sign-up link that still works.'}
        </p>
      )}
    </>
  );
  return (
    <Confirm warning={warning} task={task}>
      Suspend
    </Confirm>
  );
}

function SuspensionWarning({ member }: { member: Member }) {
  return (
    <>
      {/* Focus further down would scroll this out of sight on a phone. */}
      <h2 tabIndex={-1} autofocus>
        Suspend {nameInText(member.player)}?
      </h2>
      <ul class="points hint">
        <li>They are shut out at once, on every device.</li>
        <li>Bots play for them in games that have started.</li>
        <li>They leave games that have not. Any that they created is cancelled.</li>
        <li>They sit out tournament rounds. Tournaments that they organise go on.</li>
        <li>They are off the leaderboard.</li>
        {member.admin && <li>The sign-up links and sign-in codes that they made stop working.</li>}
        <li>
          When you end the suspension, they get back their rating and their seats in games that are
          still running, and are drawn in tournaments again.
        </li>
      </ul>
    </>
  );
}
