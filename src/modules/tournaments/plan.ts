import { sum } from '../../base/lists.js';
import { invalidField, Refusal } from '../../base/refusal.js';
import { counted } from '../../base/words.js';
import { rulesOf } from '../../engine/registry.js';
import { seatAndOptionErrors } from '../../match/lobby.js';
import { tableSizes } from './draw/table-sizes.js';
import { MAX_GAMES, MAX_GAMES_AT_ONCE } from './limits.js';
import { begunRounds, entriesWith, roundsLeft, type Tournament } from './tournament.js';

/** The sizes of a round's tables, for so many players. Empty if they cannot fill one. */
export function tablesFor({ type, options, settings }: Tournament, players: number): number[] {
  const { seats } = settings;
  const allowed = [seats - 1, seats, seats + 1].filter(
    (size) => seatAndOptionErrors(rulesOf(type), options, size).length === 0,
  );
  return tableSizes(players, seats, allowed);
}

/** How the rounds that have not begun would be played, by those who are playing now. */
export function planOf(tournament: Tournament) {
  const { status, settings } = tournament;
  const players = entriesWith(tournament, 'playing').length;
  const tables = tablesFor(tournament, players);
  const rounds = roundsLeft(tournament);
  if (rounds === 0 || tables.length === 0 || (status === 'open' && players < settings.seats))
    return null;
  const roomFor = Math.floor(MAX_GAMES_AT_ONCE / tables.length);
  return {
    tables,
    byes: players - sum(tables),
    roundsAtOnce: Math.min(settings.roundsAtOnce, roomFor),
  };
}

export function placesTaken(tournament: Tournament): number {
  return entriesWith(tournament, 'playing', 'invited', 'suspended').length;
}

/** For a change to the number of players. */
export function requireFewEnoughGames(tournament: Tournament, players: number): void {
  const { begun, perRound } = gameCounts(tournament, players);
  const games = begun + perRound * roundsLeft(tournament);
  if (games <= MAX_GAMES) return;
  const rounds = counted(tournament.settings.roundCount, 'round');
  throw new Refusal(
    'game_full',
    `This tournament is full: ${rounds} for ${players} players would be ${games} games, and ` +
      `${MAX_GAMES} is the most. One with fewer rounds can take more players.`,
  );
}

/** For a change to the settings. */
export function requireFewEnoughRounds(tournament: Tournament, players: number): void {
  const { begun, perRound } = gameCounts(tournament, players);
  if (begun + perRound * roundsLeft(tournament) <= MAX_GAMES) return;
  const most = begunRounds(tournament).length + Math.floor((MAX_GAMES - begun) / perRound);
  const cause = `must be at most ${most} for ${players} players`;
  throw invalidField('rounds', `${cause}, as a tournament has at most ${MAX_GAMES} games`);
}

function gameCounts(tournament: Tournament, players: number) {
  return {
    begun: sum(begunRounds(tournament).map(({ tables }) => tables.length)),
    perRound: tablesFor(tournament, players).length,
  };
}
