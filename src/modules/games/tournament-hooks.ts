import type { GameCounts } from './queries/listings.js';

/** What games need to know of tournaments, and no game's log holds. */
export interface TournamentHooks {
  /** Whether a player with no seat may see a private tournament's games. */
  mayWatch(tournamentId: string, playerId: string): Promise<boolean>;
  /** The games under way in the tournaments that a player organises. */
  countOrganised(playerId: string): Promise<GameCounts>;
}

export const NO_TOURNAMENTS: TournamentHooks = {
  mayWatch: () => Promise.resolve(false),
  countOrganised: () => Promise.resolve({ open: 0, botsOnly: 0 }),
};
