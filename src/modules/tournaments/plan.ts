import { Refusal } from '../../base/refusal.js';
import { counted } from '../../base/words.js';
import { rulesOf } from '../../engine/registry.js';
import { seatAndOptionErrors } from '../../match/lobby.js';
import { tableSizes } from './draw/table-sizes.js';
import { MAX_GAMES } from './limits.js';
import type { Tournament } from './tournament.js';

/** The sizes of a round's tables, for so many players. Empty if they cannot fill one. */
export function tablesFor({ type, options, settings }: Tournament, players: number): number[] {
  const { seats } = settings;
  const allowed = [seats - 1, seats, seats + 1].filter(
    (size) => seatAndOptionErrors(rulesOf(type), options, size).length === 0,
  );
  return tableSizes(players, seats, allowed);
}

export function requireFewEnoughGames(tournament: Tournament, players: number): void {
  const games = tablesFor(tournament, players).length * tournament.settings.roundCount;
  if (games <= MAX_GAMES) return;
  const rounds = counted(tournament.settings.roundCount, 'round');
  throw new Refusal(
    'game_full',
    `This tournament is full: ${rounds} for ${players} players would be ${games} games, and ` +
      `${MAX_GAMES} is the most. One with fewer rounds can take more players.`,
  );
}
