import type { ComponentChildren } from 'preact';
import type { Player, Summary } from '../../client/index.js';
import { declinersOf, inviteesOf, openSeats } from '../invitations.js';
import { gameLink } from '../routes.js';
import { useSession } from '../session.js';
import { titleOf } from '../terms.js';
import { Countdown } from '../ui/countdown.js';
import { counted, day, isolated, listed, nameOf, ordinal, pace } from '../words.js';

/** The longest page that the server gives. */
export const MOST_GAMES = 1000;

interface Props {
  title: string;
  games: Summary[];
  urgent?: boolean;
  /** The player whose games they are. By default, the viewer. */
  of?: string;
  /** In place of each game's title. */
  label?: (game: Summary) => string;
  children?: ComponentChildren;
}

export function GameList({ title, games, urgent, of, label = titleOf, children }: Props) {
  const myId = useSession().me?.id;
  if (games.length === 0) return null;
  return (
    <section class={urgent ? 'panel my-turn' : 'panel'} aria-label={title}>
      <h2>{title}</h2>
      <ul class="list">
        {games.map((game) => {
          const others = companyIn(game, of ?? myId);
          return (
            <li key={game.id}>
              <a class="entry" href={gameLink(game.id)}>
                <div>
                  <span>
                    <b>{label(game)}</b>{' '}
                    <small>
                      <time dateTime={game.createdAt}>{day(game.createdAt)}</time>
                    </small>
                  </span>
                  <small class="name">
                    {others.length > 0 ? `with ${listed(others)}` : 'Nobody else yet'}
                  </small>
                </div>
                <div class="standing">
                  <span class="name">{standingOf(game, myId, of)}</span>
                  <TimeLeft game={game} />
                </div>
              </a>
            </li>
          );
        })}
      </ul>
      {children}
    </section>
  );
}

function TimeLeft({ game: { status, turnSeconds, pausedUntil, deadline } }: { game: Summary }) {
  if (status === 'lobby') return <small>{pace(turnSeconds)}</small>;
  if (pausedUntil !== null) return <small>Paused until {day(pausedUntil)}</small>;
  return <Countdown until={deadline} />;
}

/** Whether the game needs the player: for a turn, to take a seat back, or to fill one. */
export function needsMe(game: Summary, myId: string | undefined): boolean {
  const me = game.players.find(({ id }) => id === myId);
  if (!me) return false;
  if (game.status === 'lobby') {
    return me.seat === 0 && game.visibility === 'private' && declinerOf(game) !== undefined;
  }
  return me.control === 'standIn' || (me.control === 'player' && game.waitingOn.includes(me.seat));
}

/** Someone who declined an invitation, while that leaves a seat open. */
function declinerOf(game: Summary): Player | undefined {
  return openSeats(game) > 0 ? declinersOf(game).at(-1) : undefined;
}

/** For a list that has more games than its `limit`. */
export function ShowMore({
  limit,
  onChange,
}: {
  limit: number;
  onChange: (limit: number) => void;
}) {
  if (limit >= MOST_GAMES) return null;
  return (
    <button type="button" onClick={() => onChange(Math.min(MOST_GAMES, limit * 4))}>
      Show more
    </button>
  );
}

function standingOf(game: Summary, myId: string | undefined, ownerId = myId): string {
  const { status, players, seats, waitingOn, result } = game;
  const me = players.find(({ id }) => id === myId);
  if (status === 'lobby') {
    const decliner = me && declinerOf(game);
    if (decliner) return `${isolated(nameOf(decliner))} declined`;
    return `${players.length} of ${seats} seated`;
  }
  if (result) {
    const owner = players.find(({ id }) => id === ownerId);
    const rank = result.standings.find(({ seat }) => seat === owner?.seat)?.rank ?? seats;
    if (rank > 1) return `${ordinal(rank)} of ${seats}`;
    if (owner?.control === 'standIn') return 'A bot won';
    return owner === me ? 'You won' : 'Won';
  }
  if (me?.control === 'standIn') return 'A bot is standing in';
  if (me?.control === 'resigned') return 'Resigned';
  if (me && waitingOn.includes(me.seat)) return 'Your turn';
  const [only, ...others] = players.filter(({ seat }) => waitingOn.includes(seat));
  return only && others.length === 0
    ? `${isolated(nameOf(only))} to move`
    : `${waitingOn.length} to move`;
}

function companyIn(game: Summary, myId: string | undefined): string[] {
  const { players } = game;
  const people = [...players.filter(({ level }) => !level), ...inviteesOf(game)]
    .filter(({ id }) => id !== myId)
    .map((player) => isolated(nameOf(player)));
  const bots = players.filter(({ level }) => level).length;
  return bots > 0 ? [...people, counted(bots, 'bot')] : people;
}
