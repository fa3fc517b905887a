import { isProblem, type Player } from '../../client/index.js';
import { GameList } from '../home/game-list.js';
import { nameOfGame } from '../registry.js';
import { ReportName } from '../reports/report.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Loading, Panel } from '../ui/layout.js';
import { Message } from '../ui/page.js';
import { useLoad } from '../ui/requests.js';
import { useShowMore } from '../ui/show-more.js';
import { nameOf } from '../words.js';
import { BLOCK_EFFECT, BlockButton, useBlocks } from './blocks.js';
import { RatingsTable } from './ratings-table.js';

export function Profile({ id }: { id: string }) {
  const { value: player, error } = useLoad((api) => api.get('/v1/players/{id}', { path: { id } }));
  if (isProblem(error, 'not_found')) {
    return <Message heading="No such player" />;
  }
  if (!player) return <Loading error={error} />;
  if (player.deleted) return <Message heading="Deleted player">This account was erased.</Message>;
  return (
    <div class="narrow stack">
      <ProfileHeader player={player} />
      <Ratings id={player.id} />
      <Games player={player} />
    </div>
  );
}

function ProfileHeader({ player }: { player: Player }) {
  const { me } = useSession();
  const isMe = player.id === me?.id;
  const { blocked, reload } = useBlocks(!isMe);
  const isBlocked = blocked?.some(({ id }) => id === player.id);
  useTitle(nameOf(player));
  return (
    <>
      <header class="entry">
        <div>
          <h1>
            <bdi>{nameOf(player)}</bdi>
          </h1>
          {player.kind === 'bot' && <small>A program plays under this name.</small>}
          <ReportName player={player} />
        </div>
        {isMe && (
          <a class="button" href="#/settings">
            Settings
          </a>
        )}
        {isBlocked !== undefined && (
          <BlockButton player={player} blocked={isBlocked} onChange={reload} />
        )}
      </header>
      {isBlocked && <p class="callout">You have blocked this player, who {BLOCK_EFFECT}.</p>}
    </>
  );
}

function Ratings({ id }: { id: string }) {
  const { value, error } = useLoad((api) => api.get('/v1/players/{id}/ratings', { path: { id } }));
  return (
    <Panel title="Ratings">
      {!value && <Loading error={error} />}
      {value?.items.length === 0 && <p class="hint">Not on any leaderboard.</p>}
      {value && value.items.length > 0 && (
        <RatingsTable ratings={value.items} heading="Game" cell={({ type }) => nameOfGame(type)} />
      )}
    </Panel>
  );
}

function Games({ player }: { player: Player }) {
  const { limit, showMore } = useShowMore(10);
  const { value, error } = useLoad(
    (api) => api.get('/v1/players/{id}/games', { path: { id: player.id }, query: { limit } }),
    [limit],
  );
  if (!value) return <Loading error={error} />;
  const games = value.items.filter(({ status }) => status !== 'cancelled');
  if (games.length === 0 && !value.nextCursor) {
    return (
      <section class="panel">
        <h2>Games</h2>
        <p class="hint">None to show. Other people's private games are not listed.</p>
      </section>
    );
  }
  return (
    <GameList title="Games" games={games} of={player.id}>
      {showMore(value)}
    </GameList>
  );
}
