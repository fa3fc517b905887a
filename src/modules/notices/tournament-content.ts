import type { Tournaments } from '../tournaments/index.js';
import type { TournamentDetails } from './message.js';
import type { TournamentNoticeType } from './types.js';

const LEADERS = 3;

/** What a notice has to say of a tournament, as it stands now. Null if it is outdated. */
export async function readTournament(
  tournaments: Pick<Tournaments, 'overview'>,
  type: TournamentNoticeType,
  id: string,
  playerId: string,
): Promise<TournamentDetails | null> {
  const { tournament, standings } = await tournaments.overview(id, playerId);
  const { status, you, lateEntry } = tournament;
  const isJoinable = status === 'open' || (status === 'running' && lateEntry);
  switch (type) {
    case 'tournamentInvited':
      return isJoinable && you?.status === 'invited' ? { tournament } : null;
    case 'tournamentStarted':
      return status === 'running' && you?.status === 'playing' ? { tournament } : null;
    case 'tournamentOver': {
      const shown = standings.filter(
        ({ player }, place) => place < LEADERS || player.id === playerId,
      );
      return status === 'finished' ? { tournament, standings: shown } : { tournament };
    }
  }
}
