import { useEffect, useState } from 'preact/hooks';
import type { Tournament } from '../../client/index.js';
import { pause } from '../../client/retries.js';
import { useSession } from '../session.js';
import { isDeadLink } from '../ui/explain.js';

const WAIT_SECONDS = 25;
/** A tournament of bots changes many times a second. */
const REST_MS = 1000;
const REST_AFTER_FAILURE_MS = 5000;

/** What the parts of a tournament's page are given. */
export interface TournamentProps {
  tournament: Tournament;
  /** From the page's link. */
  invite: string | undefined;
  /** Takes the answer to a command. */
  accept: (tournament: Tournament) => void;
}

/**
 * Follows a tournament by long polling, with the tables of one round: `chosenRound`, or else the current
 * one. Through an outage it keeps what it last had.
 */
export function useLiveTournament(id: string, invite: string | undefined, chosenRound?: number) {
  const { api } = useSession();
  const [state, setState] = useState<{ tournament?: Tournament; error?: unknown }>({});
  const accept = (tournament: Tournament) =>
    setState((old) => ((old.tournament?.seq ?? -1) > tournament.seq ? old : { tournament }));

  const round = String(chosenRound ?? 'current');

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function follow() {
      let after: number | undefined;
      while (!signal.aborted) {
        try {
          const query = { invite, round, after, wait: after === undefined ? 0 : WAIT_SECONDS };
          const read = await api.get('/v1/tournaments/{id}', { path: { id }, query, signal });
          accept(read);
          after = read.seq;
          await pause(REST_MS, signal);
        } catch (error) {
          if (leaving.signal.aborted) return;
          setState((old) => (isDeadLink(error) ? { error } : { ...old, error }));
          if (isDeadLink(error)) return;
          await pause(REST_AFTER_FAILURE_MS, signal);
        }
      }
    }
    void follow();
    return () => leaving.abort();
  }, [api, id, invite, round]);
  return { ...state, accept };
}
