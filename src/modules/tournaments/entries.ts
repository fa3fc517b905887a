import { Refusal } from '../../base/refusal.js';
import { withTables } from './lifecycle.js';
import { MAX_ENTRIES, MAX_MISSED_GAMES, MAX_PLAYERS } from './limits.js';
import { placesTaken, requireFewEnoughGames } from './plan.js';
import {
  begunRounds,
  entriesWith,
  entryOf,
  hasGamesToPlay,
  isOver,
  requireOrganiser,
  requireStatus,
  requireVisible,
  roundsLeft,
  takesEntries,
  takesPart,
  wrongStatus,
  type Entry,
  type EntryStatus,
  type Tournament,
} from './tournament.js';

// Who is in a tournament. Each function returns its argument if there is nothing to change.

type Entrant = Pick<Entry, 'playerId' | 'level'>;

export function join(tournament: Tournament, playerId: string, invite?: string | null): Tournament {
  requireVisible(tournament, playerId, invite);
  const status = entryOf(tournament, playerId)?.status;
  if (status === 'playing') return tournament;
  requireJoinable(tournament, 'nobody can join');
  if ((status === 'excluded' || status === 'removed') && playerId !== tournament.organiserId) {
    throw new Refusal('forbidden', "The tournament's organiser removed you from it.");
  }
  return enter(tournament, { playerId, level: null }, 'playing');
}

export function addBot(tournament: Tournament, playerId: string, bot: Entrant): Tournament {
  requireOrganiser(tournament, playerId, 'add a bot');
  requireStatus(tournament, ['open'], 'no bot can be added');
  if (tournament.settings.rated) {
    throw new Refusal('forbidden', 'A rated tournament takes no built-in bot.');
  }
  return enter(tournament, bot, 'playing');
}

/** A player who is in the standings needs no invitation, only not to be `removed`. */
export function invite(tournament: Tournament, playerId: string, inviteeId: string): Tournament {
  requireOrganiser(tournament, playerId, 'invite a player');
  requireJoinable(tournament, 'nobody can be invited');
  const entry = entryOf(tournament, inviteeId);
  if (entry?.status === 'removed') return withStatus(tournament, entry, 'withdrawn');
  if (entry && (takesPart(entry) || entry.status === 'invited')) return tournament;
  return enter(tournament, { playerId: inviteeId, level: null }, 'invited');
}

export function inviteAll(tournament: Tournament, ids: readonly string[]): Tournament {
  return ids.reduce((sofar, id) => invite(sofar, tournament.organiserId, id), tournament);
}

/** Declines an invitation, gives up a place before the start, or withdraws after it. */
export function leave(tournament: Tournament, playerId: string): Tournament {
  requireVisible(tournament, playerId);
  if (!hasGamesToPlay(tournament)) throw wrongStatus(tournament, 'there is nothing to leave');
  if (!entryOf(tournament, playerId)) {
    throw new Refusal('not_seated', 'You are not in this tournament.');
  }
  return withdraw(tournament, playerId);
}

/** As `leave`, but it refuses nothing. */
export function withdraw(tournament: Tournament, playerId: string): Tournament {
  const entry = entryOf(tournament, playerId);
  if (!entry || !hasGamesToPlay(tournament)) return tournament;
  if (entry.status === 'invited') return withStatus(tournament, entry, 'declined');
  if (entry.status !== 'playing') return tournament;
  return tournament.status === 'open'
    ? forget(tournament, playerId)
    : stop(tournament, entry, 'withdrawn');
}

export function remove(tournament: Tournament, playerId: string, removedId: string): Tournament {
  requireOrganiser(tournament, playerId, 'remove a player');
  if (!hasGamesToPlay(tournament)) throw wrongStatus(tournament, 'its players stay');
  const entry = entryOf(tournament, removedId);
  if (!entry) throw new Refusal('not_found', 'That player is not in this tournament.');
  if (['declined', 'excluded', 'removed'].includes(entry.status)) return tournament;
  if (hasBegun(tournament, removedId)) return stop(tournament, entry, 'removed');
  return entry.level ? forget(tournament, removedId) : withStatus(tournament, entry, 'excluded');
}

/** They keep their place, and are not drawn. */
export function suspend(tournament: Tournament, playerId: string): Tournament {
  const entry = entryOf(tournament, playerId);
  return entry?.status === 'playing' && !isOver(tournament)
    ? withStatus(tournament, entry, 'suspended')
    : tournament;
}

export function unsuspend(tournament: Tournament, playerId: string): Tournament {
  const entry = entryOf(tournament, playerId);
  return entry?.status === 'suspended' ? withStatus(tournament, entry, 'playing') : tournament;
}

/**
 * Withdraws those who have missed MAX_MISSED_GAMES in a row, and finished none since. They keep their other
 * seats: either they are playing there, or one timeout brings a stand-in.
 */
export function withdrawNoShows(tournament: Tournament): Tournament {
  if (tournament.status !== 'running') return tournament;
  const runs = new Map(
    entriesWith(tournament, 'playing').map((entry) => [entry.playerId, { entry, missed: 0 }]),
  );
  for (const [index, { tables }] of begunRounds(tournament).entries()) {
    for (const { playerIds, ranks, absent } of tables) {
      for (const [seat, playerId] of playerIds.entries()) {
        const run = runs.get(playerId);
        if (!run || index < run.entry.roundsBefore) continue;
        if (absent?.includes(seat)) run.missed++;
        // They may be playing a game that is under way, so it breaks a run that is not yet complete.
        else if (ranks || run.missed < MAX_MISSED_GAMES) run.missed = 0;
      }
    }
  }
  return [...runs.values()]
    .filter(({ missed }) => missed >= MAX_MISSED_GAMES)
    .reduce((sofar, { entry }) => withStatus(sofar, entry, 'withdrawn'), tournament);
}

/** Not for a player who `hasBegun`, as the standings need them. */
export function forget(tournament: Tournament, playerId: string): Tournament {
  const entry = entryOf(tournament, playerId);
  if (!entry) return tournament;
  return withEntries(
    tournament,
    tournament.entries.filter((one) => one !== entry),
    entry.status === 'playing',
  );
}

/** Whether they have had a game or a bye. */
export function hasBegun(tournament: Tournament, playerId: string): boolean {
  return begunRounds(tournament).some(
    ({ tables, byes }) =>
      byes.includes(playerId) || tables.some(({ playerIds }) => playerIds.includes(playerId)),
  );
}

function requireJoinable(tournament: Tournament, consequence: string): void {
  if (!takesEntries(tournament)) throw wrongStatus(tournament, consequence);
  if (roundsLeft(tournament) > 0) return;
  throw new Refusal('wrong_status', `Every round of this tournament has begun, so ${consequence}.`);
}

function enter(tournament: Tournament, { playerId, level }: Entrant, status: EntryStatus) {
  const others = forget(tournament, playerId);
  const places = placesTaken(others) + 1;
  if (places > MAX_PLAYERS) {
    const detail = `This tournament's ${MAX_PLAYERS} places are taken, or held for invited players.`;
    throw new Refusal('game_full', detail);
  }
  if (others.entries.length >= MAX_ENTRIES) {
    const detail = `${MAX_ENTRIES} players have been in this tournament or invited to it, the most allowed.`;
    throw new Refusal('limit_reached', detail);
  }
  requireFewEnoughGames(tournament, places);
  const number = (tournament.entries.at(-1)?.number ?? 0) + 1;
  return withEntries(
    others,
    [
      ...others.entries,
      { playerId, number, level, status, roundsBefore: begunRounds(tournament).length },
    ],
    status === 'playing',
  );
}

/** Stand-ins are to take their seats. */
function stop(tournament: Tournament, entry: Entry, status: EntryStatus): Tournament {
  return withTables(withStatus(tournament, entry, status), (table) =>
    !table.ranks && table.playerIds.includes(entry.playerId)
      ? { ...table, leaving: [...(table.leaving ?? []), entry.playerId] }
      : table,
  );
}

function withStatus(tournament: Tournament, entry: Entry, status: EntryStatus): Tournament {
  const roundsBefore = status === 'playing' ? begunRounds(tournament).length : entry.roundsBefore;
  const entries = tournament.entries.map((one) =>
    one === entry ? { ...one, status, roundsBefore } : one,
  );
  return withEntries(tournament, entries, entry.status === 'playing' || status === 'playing');
}

/** If those who are playing have changed, the rounds that have not begun are dropped, to be drawn again. */
function withEntries(
  tournament: Tournament,
  entries: Entry[],
  isFieldChanged: boolean,
): Tournament {
  return { ...tournament, entries, ...(isFieldChanged && { rounds: begunRounds(tournament) }) };
}
