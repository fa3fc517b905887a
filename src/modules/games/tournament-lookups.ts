import type { GameCounts } from './queries/listings.js';

/** What games need to know of tournaments, and no game's log holds. */
export interface TournamentLookups {
  /** Whether a player with no seat may see a private tournament's games. */
  mayWatch(tournamentId: string, playerId: string): Promise<boolean>;
  hasRemoved(tournamentId: string, playerId: string): Promise<boolean>;
  /** The games under way in the tournaments that a player organises. */
  countOrganisedGames(playerId: string): Promise<GameCounts>;
  authorOfOptions(id: string): Promise<string>;
}
