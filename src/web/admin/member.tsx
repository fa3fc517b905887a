import { playerLink } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { isDeadLink } from '../ui/explain.js';
import { Loading } from '../ui/layout.js';
import { dateAndTime, nameOf } from '../words.js';
import { adminLink } from './links.js';
import { useAdminLoad } from './loading.js';
import { MemberActions } from './member-actions.js';
import { lastSeen, Tags } from './member-facts.js';
import { SignInCode } from './sign-in-code.js';
import { describeLink, endingOf } from './sign-up-codes.js';

export function MemberPage({ id }: { id: string }) {
  const { api, me, server, reloadAccount } = useSession();
  const loaded = useAdminLoad(() => api.get('/v1/admin/players/{id}', { path: { id } }));
  const { value: member, error, reload } = loaded;
  useTitle(member ? nameOf(member.player) : 'Members');

  if (isDeadLink(error)) {
    return (
      <section class="panel">
        <h1>No such member</h1>
        <p>They may have been erased.</p>
        <a href={adminLink('members')}>See all members</a>
      </section>
    );
  }
  if (!member) return <Loading error={error} />;
  const { signUpCode } = member;
  const isMe = member.player.id === me?.id;
  const onChange = () => {
    if (isMe) reloadAccount();
    reload();
  };

  return (
    <>
      <section class="panel">
        <h1>
          <bdi>{nameOf(member.player)}</bdi>
        </h1>
        <Tags member={member} />
        <ul class="hint">
          <li>Joined {dateAndTime(member.createdAt)}</li>
          {signUpCode && (
            <li>
              Came by {describeLink(signUpCode)}.{' '}
              {endingOf(signUpCode) ?? <a href={adminLink('sign-up')}>It still works</a>}.
            </li>
          )}
          {!signUpCode && server?.signUp === 'invite' && <li>No sign-up link is on record</li>}
          <li>{lastSeen(member)}</li>
          <li>
            {member.recoveryKeyCreatedAt
              ? `Has a recovery key, made ${dateAndTime(member.recoveryKeyCreatedAt)}`
              : 'No recovery key'}
          </li>
        </ul>
        <a href={playerLink(member.player.id)}>Ratings and games</a>
        {error !== undefined && <Loading error={error} />}
      </section>
      {!isMe && <SignInCode member={member} onChange={reload} />}
      <section class="panel" aria-label="Actions">
        <MemberActions member={member} isMe={isMe} onChange={onChange} />
        {isMe && (
          <p class="hint">
            To add a device of your own, or to erase yourself, go to{' '}
            <a href="#/settings">your settings</a>.
          </p>
        )}
      </section>
    </>
  );
}
