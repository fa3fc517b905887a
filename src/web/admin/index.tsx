import { useReturnTo } from '../account/return-to.js';
import { SignInForms } from '../account/sign-in.js';
import { useSession } from '../session.js';
import { useRefocus } from '../ui/focus.js';
import { Loading } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { AllGames } from './all-games.js';
import { AllTournaments } from './all-tournaments.js';
import { adminLink } from './links.js';
import { Log } from './log.js';
import { MemberPage } from './member.js';
import { Members } from './members.js';
import { Overview } from './overview.js';
import { Reports } from './reports.js';
import { SignUpCodes } from './sign-up-codes.js';
import './admin.css';

interface Props {
  section: string;
  /** A member's id, or the status of the games to list. */
  argument?: string;
}

export function Admin({ section, argument = '' }: Props) {
  const { me, account, server } = useSession();
  useRefocus(`${argument}/${account?.admin}`);
  if (!me) return <SignedOut />;
  if (!account) return <Loading />;
  if (!account.admin) {
    return (
      <Message heading="This page is for admins">
        You are not an admin of this server. An admin can make you one.{' '}
        {server?.hasAdminKey && (
          <>
            If you run the server, enter its admin key in <a href="#/settings">your settings</a>.
          </>
        )}
      </Message>
    );
  }
  const sections = [
    ['', 'Overview', <Overview />],
    ['members', 'Members', argument ? <MemberPage key={argument} id={argument} /> : <Members />],
    ['sign-up', 'Sign-up', <SignUpCodes />],
    ['games', 'Games', <AllGames filter={argument} />],
    ['tournaments', 'Tournaments', <AllTournaments />],
    ['reports', 'Reports', <Reports />],
    ['log', 'Log', <Log />],
  ] as const;
  const shown = sections.find(([path]) => path === section)?.[2];
  return (
    <div class="admin narrow stack">
      <nav aria-label="Admin">
        {sections.map(([path, name]) => (
          <a key={path} href={adminLink(path)} aria-current={path === section && 'page'}>
            {name}
          </a>
        ))}
      </nav>
      {shown ?? <Message heading="No such page" />}
    </div>
  );
}

function SignedOut() {
  useReturnTo();
  return (
    <Page heading="This page is for admins" title="Admin">
      <p>
        If you are one, sign in. If you have just set this server up, <a href="#/">choose a name</a>{' '}
        first.
      </p>
      <SignInForms />
    </Page>
  );
}
