import { useErrorBoundary } from 'preact/hooks';
import { AdminCodeAlert } from './account/admin-actions.js';
import { ApprovePage } from './account/approve.js';
import { MembersOnly } from './account/members-only.js';
import { SignInLink } from './account/return-to.js';
import { Settings } from './account/settings.js';
import { SignInPage } from './account/sign-in.js';
import { SignUpPage } from './account/sign-up.js';
import { Suspended } from './account/suspended.js';
import { Admin } from './admin/index.js';
import { AdminLink, OpenReportCount, useOpenReportCount } from './admin/open-reports.js';
import { Home } from './home/home.js';
import { Invite } from './home/invite.js';
import { NewGame } from './home/new-game.js';
import { Queue } from './home/queue.js';
import icon from './icon.svg';
import { FindPlayer } from './players/find-player.js';
import { Profile } from './players/profile.js';
import { FileReplay } from './replay/file-replay.js';
import { gameLink, useRoute } from './routes.js';
import { SessionContext, useNewSession, useSession } from './session.js';
import { GamePage } from './table/page.js';
import { AllTournaments } from './tournaments/lists.js';
import { NewTournament } from './tournaments/new-tournament.js';
import { TournamentPage } from './tournaments/page.js';
import { useRefocus } from './ui/focus.js';
import { Loading } from './ui/layout.js';
import { Message } from './ui/page.js';
import { Toasts } from './ui/toasts.js';
import { useWaiting, WaitingElsewhere } from './waiting.js';

export function App() {
  return (
    <SessionContext value={useNewSession()}>
      <Shell />
      <Toasts />
    </SessionContext>
  );
}

function Shell() {
  const { me, account, offline } = useSession();
  const [page = '', argument = '', ...rest] = useRoute();
  const waiting = useWaiting(page === 'games' ? argument.toLowerCase() : null);
  const games = [...waiting.turns, ...waiting.invitations];
  useRefocus(`${page}/${argument}/${me?.id ?? ''}`);
  return (
    <WaitingElsewhere value={waiting}>
      <OpenReportCount value={useOpenReportCount()}>
        <header class="bar hstack">
          <a class="brand hstack" href="#/">
            <img src={icon} alt="" /> <span>Outcry</span>
          </a>
          {page !== '' && games[0] && (
            <a class="badge" href={gameLink(games[0].id)}>
              {games.length} waiting
            </a>
          )}
          {account?.admin && <AdminLink />}
          {me ? (
            <a class="account name" href="#/settings" aria-label={`${me.name}: settings`}>
              <bdi>{me.name}</bdi>
            </a>
          ) : (
            <SignInLink class="account">Sign in</SignInLink>
          )}
        </header>
        <div class="connection" role="status">
          {offline && <p>Offline. Reconnecting…</p>}
        </div>
        <main tabIndex={-1}>
          <AdminCodeAlert key={me?.id} />
          <Route key={`${page}/${argument}`} page={page} argument={argument} rest={rest} />
        </main>
      </OpenReportCount>
    </WaitingElsewhere>
  );
}

function Route({ page, argument, rest }: { page: string; argument: string; rest: string[] }) {
  const { me, suspended, server } = useSession();
  const [fault] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (fault)
    return <Message heading="This page broke">Your games are safe. Reload to carry on.</Message>;
  if (suspended && page !== 'sign-in') return <Suspended />;
  if (!me && page !== 'replay') {
    if (!server) return <Loading />;
    if (!server.publicView && !page.startsWith('sign-')) return <MembersOnly page={page} />;
  }
  switch (page) {
    case '':
      return <Home />;
    case 'new':
      return <NewGame type={argument} />;
    case 'games':
      return <GamePage key={me?.id} id={argument} />;
    case 'replay':
      return <FileReplay />;
    case 'invite':
      return <Invite invite={argument} />;
    case 'queue':
      return <Queue id={argument} />;
    case 'tournaments':
      if (argument === 'new') return <NewTournament />;
      return argument ? (
        <TournamentPage key={rest[0]} id={argument} invite={rest[0]} />
      ) : (
        <AllTournaments />
      );
    case 'sign-in':
      return <SignInPage code={argument} />;
    case 'sign-up':
      return <SignUpPage code={argument} onward={rest} />;
    case 'approve':
      return <ApprovePage code={argument} />;
    case 'players':
      return argument ? <Profile id={argument} /> : <FindPlayer />;
    case 'settings':
      return <Settings key={me?.id} />;
    case 'admin':
      return <Admin section={argument} argument={rest[0]} />;
    default:
      return <Message heading="No such page" />;
  }
}
