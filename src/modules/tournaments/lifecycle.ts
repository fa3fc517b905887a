import { invalidField } from '../../base/refusal.js';
import { counted } from '../../base/words.js';
import type { Match } from '../../match/match.js';
import { placesOf } from '../../match/places.js';
import type { Listing } from '../../match/summary.js';
import { drawLeague, drawSwiss } from './draw/index.js';
import { seededDraws } from './draw/seeded.js';
import { tablesFor } from './plan.js';
import { standingsOf } from './standings.js';
import {
  begunRounds,
  entriesWith,
  isRoundOver,
  requireStatus,
  type Table,
  type Tournament,
} from './tournament.js';

// From the start to the end. Each step returns its argument if there is nothing to change.

export function start(tournament: Tournament, now: number): Tournament {
  requireStatus(tournament, ['open'], 'it cannot be started');
  const { seats, rated } = tournament.settings;
  const players = entriesWith(tournament, 'playing').length;
  if (players < seats) {
    const fix = `wait for ${seats - players} more${rated ? '' : ', or add bots'}`;
    throw invalidField(
      'seats',
      `a table seats ${seats}, and it has ${counted(players, 'player')}: ${fix}`,
    );
  }
  return { ...tournament, status: 'running', startedAt: now };
}

/** The rounds that have begun are still played out. */
export function cancel(tournament: Tournament, now: number): Tournament {
  requireStatus(tournament, ['open', 'running'], 'it cannot be cancelled');
  return { ...tournament, status: 'cancelled', endedAt: now, rounds: begunRounds(tournament) };
}

export type TableResult = Required<Pick<Table, 'ranks' | 'absent'>>;

/** Undefined unless the game is finished. */
export function resultOf(game: Match | Listing): TableResult | undefined {
  const places = placesOf(game);
  return (
    places && {
      ranks: places.map(({ rank }) => rank),
      absent: places.flatMap(({ absent }, seat) => (absent ? seat : [])),
    }
  );
}

/** `results` is by game. One that is given again counts once. */
export function withResults(
  tournament: Tournament,
  results: ReadonlyMap<string, TableResult>,
): Tournament {
  return withTables(tournament, (table) => {
    const result = results.get(table.gameId ?? '');
    return result ? { ...table, created: true, ...result } : table;
  });
}

/** Only the rounds in which `change` replaces a table are replaced, and so stored again. */
export function withTables(tournament: Tournament, change: (table: Table) => Table): Tournament {
  const rounds = tournament.rounds.map((round) => {
    const tables = round.begun ? round.tables.map(change) : round.tables;
    return isSame(tables, round.tables) ? round : { ...round, tables };
  });
  return isSame(rounds, tournament.rounds) ? tournament : { ...tournament, rounds };
}

/** A league draws all its rounds at once. Swiss draws the next when the last is over. */
export function isDrawDue(tournament: Tournament): boolean {
  const { status, rounds, settings } = tournament;
  if (status !== 'running' || rounds.length === settings.roundCount) return false;
  if (settings.format === 'swiss' && !rounds.every(isRoundOver)) return false;
  return tablesFor(tournament, entriesWith(tournament, 'playing').length).length > 0;
}

/** Draws the rounds that can be drawn by now. With none left to play, it finishes the tournament. */
export async function drawOrFinish(tournament: Tournament, now: number): Promise<Tournament> {
  const { rounds: past, settings } = tournament;
  if (!isDrawDue(tournament)) {
    return isPlayedOut(tournament)
      ? { ...tournament, status: 'finished', endedAt: now }
      : tournament;
  }

  const playerIds = entriesWith(tournament, 'playing')
    .map(({ playerId }) => playerId)
    .sort();
  // The same players get the same draw, so that leaving and rejoining picks nobody an opponent.
  const draws = seededDraws([tournament.id, past.length, ...playerIds].join());
  const sizes = tablesFor(tournament, playerIds.length);
  if (settings.format === 'league') {
    const undrawn = settings.roundCount - past.length;
    const drawn = await drawLeague({ playerIds, sizes, past }, undrawn, draws);
    return { ...tournament, rounds: [...past, ...drawn] };
  }
  const standings = new Map(
    standingsOf(tournament).map((standing) => [standing.playerId, standing]),
  );
  const ranked = draws
    .shuffle(playerIds)
    .flatMap((id) => standings.get(id) ?? [])
    .sort((a, b) => a.rank - b.rank);
  const input = { playerIds: ranked.map(({ playerId }) => playerId), sizes, past };
  const points = ranked.map((standing) => standing.points);
  return { ...tournament, rounds: [...past, ...(await drawSwiss(input, points, draws))] };
}

/** With too few for a table, it ends early: once the next round is due, and unless a suspension is the cause. */
function isPlayedOut(tournament: Tournament): boolean {
  const { status, rounds, settings, nextRoundAt } = tournament;
  if (status !== 'running' || !rounds.every(isRoundOver)) return false;
  if (rounds.length === settings.roundCount) return true;
  const players = entriesWith(tournament, 'playing', 'suspended').length;
  return nextRoundAt === null && tablesFor(tournament, players).length === 0;
}

function isSame<Item>(items: readonly Item[], others: readonly Item[]): boolean {
  return items.every((item, index) => item === others[index]);
}
