import { useContext, useRef } from 'preact/hooks';
import {
  isProblem,
  type OpenTable,
  type Outcry,
  type Status,
  type Summary,
} from '../../client/index.js';
import { DeadChannels } from '../account/channel-settings.js';
import { isWorthKeeping, KeyOffer } from '../account/recovery-key.js';
import { useSignUp } from '../account/sign-up.js';
import { useWaysBackIn } from '../account/ways-back-in.js';
import { OpenReports } from '../admin/open-reports.js';
import { serverNow } from '../clock.js';
import { isPartOf, openSeats } from '../invitations.js';
import type { Kit } from '../kit.js';
import { KITS } from '../registry.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import {
  JoinableTournaments,
  TournamentList,
  useCurrentTournaments,
} from '../tournaments/lists.js';
import { Button } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { useCounter, useListener } from '../ui/hooks.js';
import { Loading } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { useShowMore } from '../ui/show-more.js';
import { toast } from '../ui/toasts.js';
import { WaitingElsewhere } from '../waiting.js';
import { AwayUntil, PauseProposals } from './away.js';
import { Cover } from './cover.js';
import { GameList, needsMe } from './game-list.js';
import { Invitations } from './invitations.js';
import { Ladder } from './ladder.js';
import { useLiveLobby } from './live-lobby.js';
import { openGame } from './new-game.js';
import { UnreadChats, useUnreadChats } from './unread-chats.js';

const CANCELLED_SHOWN_MS = 3 * 24 * 3600_000;

export function Home() {
  const { me, api, server, account } = useSession();
  const { fields, asPlayer } = useSignUp();
  const welcome = useRef<HTMLElement>(null);
  const wantedKit = useRef<Kit>(undefined);
  const { limit: pastShown, showMore } = useShowMore(5);
  const { turns, invitations: invited, own } = useContext(WaitingElsewhere);
  // For the lists that the socket does not keep current.
  const [returns, countReturn] = useCounter();
  useListener(document, 'visibilitychange', () => document.hidden || countReturn());
  useTitle(null);

  const list = (status: Status, mine: boolean, limit: number) =>
    api.get('/v1/games', { query: { status, mine, limit } });
  const ended = useLoad(
    () =>
      own.mayLoad
        ? Promise.all([list('finished', true, pastShown), list('cancelled', true, 20)])
        : null,
    [own.loads, own.mayLoad, pastShown],
  );
  const underWay = useLoad(() => list('active', false, 5), [returns]);
  const lobby = useLiveLobby();

  const unread = useUnreadChats(own.mayLoad, own.loads + returns);
  const tournaments = useCurrentTournaments();
  const ways = useWaysBackIn();

  const [past, cancelled] = ended.value ?? [];
  const error = own.error ?? ended.error;
  const isMine = (game: OpenTable) => isPartOf(game, me?.id);
  /** From the socket, and then the rest of a page that was loaded. */
  const withStatus = (status: Status, loaded: Summary[] = []) => {
    const live = own.games.filter((game) => game.status === status && isMine(game));
    return [...live, ...loaded.filter(({ id }) => !live.some((game) => game.id === id))];
  };
  const [active, lobbies] = [withStatus('active'), withStatus('lobby')];
  const finished = withStatus('finished', past?.items);
  const current = [...active, ...lobbies];
  const waiting = [...turns, ...lobbies.filter((game) => needsMe(game, me?.id))];
  const isOthers = (game: OpenTable) => !isMine(game) && !invited.some(({ id }) => id === game.id);
  // Without whose turn it is, which would soon be wrong.
  const watchable = (underWay.value?.items ?? [])
    .filter(isOthers)
    .map((game) => ({ ...game, waitingOn: [], deadline: null }));
  const joinable = (lobby?.tables ?? []).filter(
    (game) => isOthers(game) && !game.reservedFor && openSeats(game) > 0,
  );

  /** A newcomer goes through the welcome form, so that a refused name is shown beside its field. */
  async function choose(kit: Kit) {
    const form = welcome.current?.querySelector('form');
    if (!form) return playBots(api, kit, account?.silenced);
    wantedKit.current = kit;
    form.requestSubmit();
    wantedKit.current = undefined;
  }
  async function signUp() {
    const kit = wantedKit.current;
    const player = await asPlayer();
    if (kit) await playBots(player, kit);
  }

  // Wait for the games: added later, they would move the buttons as the user is pressing one.
  if (me && [own, ended, ways, unread, tournaments].some(({ loading }) => loading))
    return <Loading />;
  return (
    <div class="stack">
      {me ? (
        <h1 class="unseen">Your games</h1>
      ) : (
        <section ref={welcome} class="welcome">
          <h1>Going once, going twice</h1>
          <p>
            Auction games with friends or bots, over lunch or over a week.{' '}
            {server?.signUp !== 'invite' && 'A name is all you need.'}
          </p>
          <Form submit="Continue" task={signUp}>
            {fields}
          </Form>
        </section>
      )}
      {error !== undefined && <Loading error={error} />}
      <OpenReports />
      <Invitations games={invited} />
      <GameList urgent title="Waiting on you" games={waiting} />
      <PauseProposals games={active} />
      <DeadChannels channels={ways.value?.channels} onChange={ways.reload} />
      <GameList
        title="Cancelled by an admin"
        games={withStatus('cancelled', cancelled?.items).filter(wasLatelyStopped)}
      />
      <UnreadChats {...unread} />
      <TournamentList title="Your tournaments" tournaments={tournaments.own} />
      <GameList
        title="Your other games"
        games={current.filter(({ id }) => !waiting.some((game) => game.id === id))}
      />
      <AwayUntil games={current} />
      {[...current, ...finished].some((game) => isWorthKeeping(game, me?.id)) && (
        <KeyOffer key={me?.id} ways={ways.value} />
      )}
      <div class="pair">
        {KITS.map((kit) => (
          <section key={kit.type} class="panel offer" aria-label={kit.words.name}>
            <Cover kit={kit} />
            <h2>{kit.words.name}</h2>
            <p class="hint">{kit.tagline}</p>
            <div class="moves">
              <Button primary task={() => choose(kit)}>
                Play the bots
              </Button>
              <a class="button" href={`#/new/${kit.type}`}>
                Invite friends
              </a>
            </div>
          </section>
        ))}
      </div>
      <div class="pair">
        <GameList title="Open tables" games={joinable} />
        <GameList title="Games to watch" games={watchable} />
        <GameList title="Finished" games={finished}>
          {showMore(past)}
        </GameList>
        <JoinableTournaments tournaments={tournaments.joinable} />
        <Ladder
          changes={returns + finished.filter(({ rated }) => rated).length}
          pools={lobby?.pools ?? []}
        />
      </div>
      <footer class="hint">
        <a href="#/replay">Open a saved game</a>, or write a bot or a client of your own with{' '}
        <a href="docs">the API</a>.
      </footer>
    </div>
  );
}

async function playBots(api: Outcry, kit: Kit, isSilenced = false) {
  const { type, usualSeats: seats } = kit;
  const bots = Array.from({ length: seats - 1 }, () => 'steady' as const);
  // House rules may name cards, which a silenced player would be refused.
  const options = isSilenced ? undefined : kit.keptChanges?.();
  try {
    await openGame(api, { type, seats, bots, options, visibility: 'private', turnSeconds: null });
  } catch (error) {
    if (!options || !isProblem(error, 'invalid_request')) throw error;
    toast(`Your house rules are not ready for ${seats} seats. Check them here.`);
    go(`#/new/${type}`);
  }
}

/** Only an admin can cancel a game whose seats had all been taken. */
function wasLatelyStopped({ players, seats, endedAt }: Summary): boolean {
  return players.length === seats && serverNow() - Date.parse(endedAt ?? '') < CANCELLED_SHOWN_MS;
}
