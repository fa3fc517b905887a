import { createContext } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game, Summary } from '../client/index.js';
import { useSession } from './session.js';
import { usePollCount, useTimeout } from './ui/hooks.js';
import { useLoad } from './ui/requests.js';

/** The socket does not announce a move from another device, a timeout or a withdrawn invitation. */
const POLL_MS = 60_000;
export const HOME_POLL_MS = 10_000;

/** What waits on the player, besides the game that is open. */
interface Waiting {
  /** Nearest deadline first. */
  readonly turns: readonly Game[];
  readonly invitations: readonly Summary[];
  readonly invitationsLoad: { loading: boolean; error?: unknown; reload: () => void };
}

export const WaitingElsewhere = createContext<Waiting>({
  turns: [],
  invitations: [],
  invitationsLoad: { loading: false, reload: () => undefined },
});

export function useWaiting(page: string, openGame: string | null): Waiting {
  const turns = useTurns(page, openGame);
  const { value, ...invitationsLoad } = useInvitations(page, openGame);
  const isElsewhere = ({ id }: { id: string }) => id !== openGame;
  return {
    turns: turns.filter(isElsewhere),
    invitations: value?.items.filter(isElsewhere) ?? [],
    invitationsLoad,
  };
}

function useTurns(page: string, openGame: string | null): Game[] {
  const { me, api, socket, suspended } = useSession();
  const { value, reload } = useLoad(
    () => (me && !suspended ? api.get('/v1/me/turns') : null),
    [page, openGame, usePollCount(POLL_MS), suspended],
  );
  const [announced, setAnnounced] = useState<{ gameId: string }>();
  useEffect(
    () => socket.on('turn', (turn) => turn.gameId !== openGame && setAnnounced(turn)),
    [socket, openGame],
  );
  // Debounced, because a new connection announces every waiting game at once.
  useTimeout(() => announced && reload(), 100, [announced]);
  return value?.items ?? [];
}

function useInvitations(page: string, openGame: string | null) {
  const { me, api, socket, suspended } = useSession();
  const [announced, setAnnounced] = useState<readonly string[]>([]);
  const load = useLoad(
    () => (me && !suspended ? api.get('/v1/me/invitations') : null),
    [page, openGame, usePollCount(page === '' ? HOME_POLL_MS : POLL_MS), suspended],
  );
  useEffect(
    () => socket.on('invitation', ({ gameId }) => setAnnounced((ids) => [...ids, gameId])),
    [socket],
  );
  // A new connection also announces the invitations that have just been loaded.
  useEffect(() => {
    if (load.loading || announced.length === 0) return;
    const known = new Set(load.value?.items.map(({ id }) => id));
    if (announced.some((id) => !known.has(id))) load.reload();
    setAnnounced((ids) => ids.filter((id) => !announced.includes(id)));
  }, [announced, load.value, load.error]);
  return load;
}
