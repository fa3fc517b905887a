import type { ComponentChildren } from 'preact';
import { counted, listed } from '../../base/words.js';
import type { OpenTable, Player } from '../../client/index.js';
import { isStandInsPlace } from '../../match/words/verdict.js';
import { creatorOf, declinersOf, inviteesOf, isPartOf, openSeats } from '../invitations.js';
import { gameLink } from '../routes.js';
import { useSession } from '../session.js';
import { seenTo } from '../table/seen.js';
import { titleOf } from '../terms.js';
import { Countdown } from '../ui/countdown.js';
import { ListItem, Panel } from '../ui/layout.js';
import { isPlayedFor, needsMove } from '../waiting.js';
import { day, nameInText, ordinal, pace } from '../words.js';

/** The longest that the server makes `movesSinceYours`. */
const MAX_LISTED_MOVES = 50;

interface Props {
  title: string;
  games: OpenTable[];
  urgent?: boolean;
  /** The player whose games they are. By default, the viewer. */
  of?: string;
  /** In place of each game's title. */
  label?: (game: OpenTable) => string;
  children?: ComponentChildren;
}

export function GameList({ title, games, urgent, of, label = titleOf, children }: Props) {
  const myId = useSession().me?.id;
  if (games.length === 0) return null;
  return (
    <Panel title={title} urgent={urgent}>
      <ul class="list">
        {games.map((game) => (
          <GameItem
            key={game.id}
            href={gameLink(game.id)}
            title={label(game)}
            at={game.createdAt}
            people={otherPlayersIn(game, of ?? myId)}
            stage={game.stage}
            news={newsOf(game)}
          >
            <div class="standing">
              <span class="name">{statusTextOf(game, myId, of)}</span>
              {!isPlayedFor(game, myId) && <TimeLeft game={game} />}
            </div>
          </GameItem>
        ))}
      </ul>
      {children}
    </Panel>
  );
}

interface ItemProps {
  href: string;
  title: string;
  at: string;
  people: string;
  stage?: string | null;
  /** In place of the date. */
  news?: string | false;
  /** Goes at the far end. */
  children: ComponentChildren;
}

export function GameItem({ href, title, at, people, stage, news, children }: ItemProps) {
  return (
    <ListItem href={href} end={children}>
      <span>
        <b>{title}</b>{' '}
        {news ? (
          <span class="badge">{news}</span>
        ) : (
          <small>
            <time dateTime={at}>{day(at)}</time>
          </small>
        )}
      </span>
      <small class="name">{people}</small>
      {stage && <small>{stage}</small>}
    </ListItem>
  );
}

/** What has happened since this browser last showed the game, and since the viewer's last move. */
function newsOf({ id, seq, result, movesSinceYours: moves }: OpenTable): string | false {
  const seen = result || moves.length > 0 ? seenTo(id) : 0;
  if (result) return seen > 0 && seen < seq && 'New result';
  const count = moves.filter((move) => move > seen).length;
  return count < MAX_LISTED_MOVES ? count > 0 && counted(count, 'new move') : `${count}+ new moves`;
}

function TimeLeft({ game: { status, turnSeconds, pausedUntil, deadline } }: { game: OpenTable }) {
  if (status === 'lobby') return <small>{pace(turnSeconds)}</small>;
  if (pausedUntil !== null) return <small>Paused until {day(pausedUntil)}</small>;
  return <Countdown until={deadline} />;
}

/** Whether the game needs the player: for a turn, to take a seat back, or to fill one. */
export function needsMe(game: OpenTable, myId: string | undefined): boolean {
  if (game.status === 'lobby') {
    const isCreator = myId !== undefined && creatorOf(game)?.id === myId;
    return isCreator && game.visibility === 'private' && declinerOf(game) !== undefined;
  }
  return needsMove(game, myId);
}

/** Someone who declined an invitation, while that leaves a seat open. */
function declinerOf(game: OpenTable): Player | undefined {
  return openSeats(game) > 0 ? declinersOf(game).at(-1) : undefined;
}

function statusTextOf(game: OpenTable, myId: string | undefined, ownerId = myId): string {
  const { status, players, seats, waitingOn, result } = game;
  const me = players.find(({ id }) => id === myId);
  if (status === 'lobby') {
    const decliner = isPartOf(game, myId) && declinerOf(game);
    if (decliner) return `${nameInText(decliner)} declined`;
    return `${players.length} of ${seats} seated`;
  }
  if (status === 'cancelled') return 'No result';
  if (result) {
    const owner = players.find(({ id }) => id === ownerId);
    if (!owner && ownerId !== undefined && game.host?.id === ownerId) return 'Hosted';
    const standing = result.standings.find(({ seat }) => seat === owner?.seat);
    if (standing?.rank !== 1) return `${ordinal(standing?.rank ?? seats)} of ${seats}`;
    if (isStandInsPlace(game, standing)) return 'A bot won';
    return owner === me ? 'You won' : 'Won';
  }
  if (me?.control === 'standIn') return 'A bot is standing in';
  if (me?.control === 'resigned') return 'Resigned';
  if (me && waitingOn.includes(me.seat)) return 'Your turn';
  const [only, ...others] = players.filter(({ seat }) => waitingOn.includes(seat));
  if (!only) return 'Under way';
  return `${others.length === 0 ? nameInText(only) : waitingOn.length} to move`;
}

function otherPlayersIn(game: OpenTable, myId: string | undefined): string {
  const { players, host } = game;
  const people = [...players.filter(({ level }) => !level), ...inviteesOf(game)]
    .filter(({ id }) => id !== myId)
    .map(nameInText);
  const bots = players.filter(({ level }) => level).length;
  if (bots > 0) people.push(counted(bots, 'bot'));
  if (people.length > 0) return `with ${listed(people)}`;
  return host && host.id !== myId ? `Hosted by ${nameInText(host)}` : 'Nobody else yet';
}
