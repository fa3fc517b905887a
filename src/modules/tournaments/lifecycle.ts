import { invalidField } from '../../base/refusal.js';
import { counted } from '../../base/words.js';
import type { Draws } from '../../engine/chance.js';
import { drawLeague, drawSwiss } from './draw/index.js';
import { OPEN_FOR_MS } from './limits.js';
import { tablesFor } from './plan.js';
import { standingsOf } from './standings.js';
import {
  entriesWith,
  isRoundOver,
  requireOrganiser,
  requireStatus,
  type TournamentSummary,
  type Table,
  type Tournament,
} from './tournament.js';

// From the start to the end. Each step returns its argument if there is nothing to change.

export function start(tournament: Tournament, playerId: string, now: number): Tournament {
  requireOrganiser(tournament, playerId, 'start it');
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

export function cancel(tournament: Tournament, playerId: string, now: number): Tournament {
  requireOrganiser(tournament, playerId, 'cancel it');
  requireStatus(tournament, ['open', 'running'], 'it cannot be cancelled');
  return cancelled(tournament, now);
}

/** The rounds that have begun are still played out. */
export function cancelled(tournament: Tournament, now: number): Tournament {
  const rounds = tournament.rounds.filter(({ begun }) => begun);
  return { ...tournament, status: 'cancelled', endedAt: now, rounds };
}

export function expiryOf({ status, createdAt }: TournamentSummary): number | null {
  return status === 'open' ? createdAt + OPEN_FOR_MS : null;
}

/** `ranks` is by game. A result that is given again counts once. */
export function withResults(
  tournament: Tournament,
  ranks: ReadonlyMap<string, readonly number[]>,
): Tournament {
  return withTables(tournament, (table) => {
    const result = ranks.get(table.gameId ?? '');
    return result ? { ...table, created: true, ranks: result } : table;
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
export async function drawOrFinish(
  tournament: Tournament,
  draws: Draws,
  now: number,
): Promise<Tournament> {
  const { status, rounds: past, settings } = tournament;
  if (!isDrawDue(tournament)) {
    const isPlayedOut = status === 'running' && past.every(isRoundOver);
    return isPlayedOut ? { ...tournament, status: 'finished', endedAt: now } : tournament;
  }

  const playerIds = entriesWith(tournament, 'playing').map(({ playerId }) => playerId);
  const sizes = tablesFor(tournament, playerIds.length);
  if (settings.format === 'league') {
    const undrawn = settings.roundCount - past.length;
    const drawn = await drawLeague({ playerIds, sizes, past }, undrawn, draws);
    return { ...tournament, rounds: [...past, ...drawn] };
  }
  const ranked = draws
    .shuffle(standingsOf(tournament).filter(({ playerId }) => playerIds.includes(playerId)))
    .sort((a, b) => a.rank - b.rank);
  const input = { playerIds: ranked.map(({ playerId }) => playerId), sizes, past };
  const points = ranked.map((standing) => standing.points);
  return { ...tournament, rounds: [...past, ...(await drawSwiss(input, points, draws))] };
}

function isSame<Item>(items: readonly Item[], others: readonly Item[]): boolean {
  return items.every((item, index) => item === others[index]);
}
