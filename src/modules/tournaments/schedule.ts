import { replaceAt } from '../../base/lists.js';
import { newId } from '../../common/ids.js';
import type { GameCounts } from '../games/index.js';
import { withTables } from './lifecycle.js';
import { MAX_BOTS_ONLY_GAMES_AT_ONCE, MAX_GAMES_AT_ONCE } from './limits.js';
import {
  isRoundOver,
  tablesOf,
  unfinishedTables,
  type Round,
  type Table,
  type Tournament,
} from './tournament.js';

// Which rounds and games may run now.

/** Begins the rounds that there is room for, and gives their tables the ids of games to create. */
export function schedule(tournament: Tournament, allowed: GameCounts, now: number): Tournament {
  let next = tournament;
  for (let round; (round = roundToBegin(next));) {
    const rounds = replaceAt(next.rounds, next.rounds.indexOf(round), { ...round, begun: true });
    if (gamesHeldBy({ ...next, rounds }).open > Math.max(0, allowed.open)) break;
    const everyMs = next.settings.roundEverySeconds * 1000;
    next = { ...next, rounds, nextRoundAt: everyMs > 0 ? now + everyMs : null };
  }

  const isBotsOnly = botsOnlyTest(next);
  let botRoom =
    Math.min(allowed.botsOnly, MAX_BOTS_ONLY_GAMES_AT_ONCE) - gamesHeldBy(next).botsOnly;
  return withTables(next, (table) => {
    if (table.gameId || (isBotsOnly(table) && botRoom-- <= 0)) return table;
    return { ...table, gameId: newId(now) };
  });
}

/** What it takes of its organiser's caps. A game in which they sit is counted by that seat. */
export function gamesHeldBy(tournament: Tournament): GameCounts {
  const tables = unfinishedTables(tournament);
  const isBotsOnly = botsOnlyTest(tournament);
  return {
    open: tables.filter(({ playerIds }) => !playerIds.includes(tournament.organiserId)).length,
    botsOnly: tables.filter((table) => table.gameId && isBotsOnly(table)).length,
  };
}

/** Of a tournament that has been scheduled: whether it waits for room under its organiser's caps. */
export function isHeldUp(tournament: Tournament): boolean {
  if (roundToBegin(tournament)) return true;
  const isWaiting = unfinishedTables(tournament).some(({ gameId }) => !gameId);
  return isWaiting && gamesHeldBy(tournament).botsOnly === 0;
}

/** The tables that have a game's id, but may have no game yet. Rounds count from 1. */
export function gamesToCreate({ rounds }: Tournament) {
  return rounds.flatMap(({ tables }, index) =>
    tables.flatMap(({ gameId, created, playerIds }) =>
      gameId && !created ? { gameId, playerIds, round: index + 1 } : [],
    ),
  );
}

/** The seats of players who have left, which may have no stand-in yet. */
export function seatsToVacate(tournament: Tournament) {
  return tablesOf(tournament).flatMap(({ gameId, created, leaving = [] }) =>
    gameId && created ? leaving.map((playerId) => ({ gameId, playerId })) : [],
  );
}

function roundToBegin(tournament: Tournament): Round | undefined {
  const { rounds, settings, nextRoundAt } = tournament;
  if (nextRoundAt !== null) return undefined;
  const round = rounds.find(({ begun }) => !begun);
  const running = rounds.filter((one) => one.begun && !isRoundOver(one)).length;
  const games = unfinishedTables(tournament).length + (round?.tables.length ?? 0);
  return running < settings.roundsAtOnce && games <= MAX_GAMES_AT_ONCE ? round : undefined;
}

function botsOnlyTest({ entries }: Tournament): (table: Table) => boolean {
  const bots = new Set(entries.filter(({ level }) => level).map(({ playerId }) => playerId));
  return ({ playerIds }) => playerIds.every((id) => bots.has(id));
}
