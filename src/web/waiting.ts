import { createContext } from 'preact';
import type { OpenTable, Summary } from '../client/index.js';
import { isInvited } from './invitations.js';
import { useOwnGames } from './own-games.js';
import { useSession } from './session.js';

/** What waits on the player, besides the game that is open. */
interface Waiting {
  /** Started games that need them, for a turn or to take a seat back. Their nearest deadline first. */
  readonly turns: readonly Summary[];
  readonly invitations: readonly Summary[];
  /** All their games, the open one too. */
  readonly own: ReturnType<typeof useOwnGames>;
}

export const WaitingElsewhere = createContext<Waiting>({
  turns: [],
  invitations: [],
  own: { games: [], loads: 0, mayLoad: false, loading: false, error: undefined },
});

export function useWaiting(openGame: string | null): Waiting {
  const myId = useSession().me?.id;
  const own = useOwnGames();
  const elsewhere = own.games.filter(({ id }) => id !== openGame);
  const turns = elsewhere
    .filter((game) => needsMove(game, myId))
    .map((game) => (isPlayedFor(game, myId) ? { ...game, deadline: null } : game))
    .reverse()
    .sort((a, b) => (a.deadline ?? 'never').localeCompare(b.deadline ?? 'never'));
  return { turns, invitations: elsewhere.filter((game) => isInvited(game, myId)), own };
}

/** Whether it is the player's turn, or a stand-in has their seat. */
export function needsMove({ status, players, waitingOn }: OpenTable, myId?: string): boolean {
  const me = players.find(({ id }) => id === myId);
  if (!me || status !== 'active') return false;
  return me.control === 'standIn' || (me.control === 'player' && waitingOn.includes(me.seat));
}

/** Whether a bot has the player's seat, so that the game's deadline is someone else's. */
export function isPlayedFor({ players }: OpenTable, myId?: string): boolean {
  return players.some(({ id, control }) => id === myId && control !== 'player');
}
