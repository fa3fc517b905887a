import { Refusal } from '../../base/refusal.js';
import { MAX_ENTRIES, MAX_PLAYERS } from './limits.js';
import { requireFewEnoughGames } from './plan.js';
import {
  entriesWith,
  entryOf,
  isOver,
  requireOrganiser,
  requireStatus,
  requireVisible,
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
  requireStatus(tournament, ['open'], 'nobody can join');
  if (status === 'excluded' && playerId !== tournament.organiserId) {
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

export function invite(tournament: Tournament, playerId: string, inviteeId: string): Tournament {
  requireOrganiser(tournament, playerId, 'invite a player');
  requireStatus(tournament, ['open'], 'nobody can be invited');
  const status = entryOf(tournament, inviteeId)?.status;
  if (status === 'playing' || status === 'invited') return tournament;
  return enter(tournament, { playerId: inviteeId, level: null }, 'invited');
}

/** Declines an invitation, gives up a place before the start, or withdraws after it. */
export function leave(tournament: Tournament, playerId: string): Tournament {
  requireVisible(tournament, playerId);
  requireStatus(tournament, ['open', 'running'], 'there is nothing to leave');
  if (!entryOf(tournament, playerId)) {
    throw new Refusal('not_seated', 'You are not in this tournament.');
  }
  return withdraw(tournament, playerId);
}

/** As `leave`, but it refuses nothing. */
export function withdraw(tournament: Tournament, playerId: string): Tournament {
  const entry = entryOf(tournament, playerId);
  if (!entry || isOver(tournament)) return tournament;
  if (entry.status === 'invited') return withStatus(tournament, entry, 'declined');
  if (entry.status !== 'playing') return tournament;
  return tournament.status === 'open'
    ? forget(tournament, playerId)
    : stopDrawing(tournament, entry, 'withdrawn');
}

export function remove(tournament: Tournament, playerId: string, removedId: string): Tournament {
  requireOrganiser(tournament, playerId, 'remove a player');
  requireStatus(tournament, ['open', 'running'], 'its players stay');
  const entry = entryOf(tournament, removedId);
  if (!entry) throw new Refusal('not_found', 'That player is not in this tournament.');
  if (entry.status !== 'playing' && entry.status !== 'invited') return tournament;
  if (tournament.status === 'running' && entry.status === 'playing') {
    return stopDrawing(tournament, entry, 'removed');
  }
  return entry.level ? forget(tournament, removedId) : withStatus(tournament, entry, 'excluded');
}

/** Not for a player who is in the standings. */
export function forget(tournament: Tournament, playerId: string): Tournament {
  const entries = tournament.entries.filter((entry) => entry.playerId !== playerId);
  return entries.length < tournament.entries.length ? { ...tournament, entries } : tournament;
}

function enter(tournament: Tournament, { playerId, level }: Entrant, status: EntryStatus) {
  const others = forget(tournament, playerId);
  const places = entriesWith(others, 'playing', 'invited').length + 1;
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
  return { ...tournament, entries: [...others.entries, { playerId, number, level, status }] };
}

/** The rounds that have not begun are dropped, to be drawn again without the player. */
function stopDrawing(tournament: Tournament, entry: Entry, status: EntryStatus): Tournament {
  const rounds = tournament.rounds.filter(({ begun }) => begun);
  return { ...withStatus(tournament, entry, status), rounds };
}

function withStatus(tournament: Tournament, entry: Entry, status: EntryStatus): Tournament {
  const entries = tournament.entries.map((one) => (one === entry ? { ...one, status } : one));
  return { ...tournament, entries };
}
