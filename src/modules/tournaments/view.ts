import { isoTime, playerIn, timeOrNull, type Directory, type Player } from '../../match/view.js';
import { planOf } from './plan.js';
import type { Listed } from './queries/listings.js';
import { isHeldUp } from './schedule.js';
import { standingsOf } from './standings.js';
import { expiryOf } from './timetable.js';
import {
  entriesWith,
  entryOf,
  gameIdsOf,
  isRoundOver,
  roundsLeft,
  takesEntries,
  takesPart,
  type Entry,
  type Round,
  type Tournament,
} from './tournament.js';

// Fields are copied by name, so a new one stays private until it is added here.

export type TournamentSummaryView = ReturnType<typeof showSummary>;
export type TournamentView = ReturnType<typeof showTournament>;

export function showSummary(listed: Listed, directory: Directory) {
  const { id, seq, type, status, visibility, settings, playerCount, entryStatus, rank } = listed;
  return {
    id,
    seq,
    type,
    status,
    visibility,
    ...settings,
    organiser: playerIn(directory, listed.organiserId),
    playerCount,
    you: entryStatus === null ? null : { status: entryStatus, rank },
    createdAt: isoTime(listed.createdAt),
    expiresAt: timeOrNull(expiryOf(listed)),
    startedAt: timeOrNull(listed.startedAt),
    endedAt: timeOrNull(listed.endedAt),
    endedEarly: listed.endedEarly,
  };
}

/** The summary, as a list has it, and the standings. */
export function showOverview(tournament: Tournament, directory: Directory, viewer: string | null) {
  const entries = tournament.entries.filter(takesPart);
  const players = new Map(entries.map((entry) => [entry.playerId, playerOf(entry, directory)]));
  const standings = standingsOf(tournament).map(({ playerId, ...standing }) => ({
    player: playerIn(players, playerId),
    ...standing,
  }));
  const isFinished = tournament.status === 'finished';
  const own = standings.find(({ player }) => player.id === viewer);
  const listed = {
    ...tournament,
    playerCount: entries.length,
    entryStatus: entryOf(tournament, viewer)?.status ?? null,
    rank: own && isFinished ? own.rank : null,
    endedEarly: isFinished && tournament.rounds.length < tournament.settings.roundCount,
  };
  return { tournament: showSummary(listed, directory), standings };
}

export function showTournament(
  tournament: Tournament,
  directory: Directory,
  viewer: string | null,
) {
  const overview = showOverview(tournament, directory, viewer);
  const hasRoundsLeft = roundsLeft(tournament) > 0;
  const joinable = takesEntries(tournament) && hasRoundsLeft;
  const invitations = joinable ? entriesWith(tournament, 'invited', 'declined') : [];
  return {
    ...overview.tournament,
    options: tournament.options,
    invite: viewer === tournament.organiserId ? tournament.invite : null,
    heldUp: isHeldUp(tournament),
    joinable,
    plan: planOf(tournament),
    nextRoundAt: hasRoundsLeft ? timeOrNull(tournament.nextRoundAt) : null,
    players: tournament.entries.filter(takesPart).map((entry) => ({
      ...playerOf(entry, directory),
      level: entry.level,
      status: entry.status,
    })),
    invitations: invitations.map(({ playerId, status }) => ({
      player: playerIn(directory, playerId),
      status: status === 'invited' ? 'pending' : status,
    })),
    rounds: tournament.rounds.map(showRound),
    standings: overview.standings,
  };
}

function showRound(round: Round, index: number) {
  const { begun, tables, byes } = round;
  return {
    number: index + 1,
    status: !begun ? 'drawn' : isRoundOver(round) ? 'finished' : 'running',
    gameIds: gameIdsOf(tables),
    byes,
    tables: tables.map(({ playerIds, gameId, created, ranks, absent = [] }) => ({
      playerIds,
      gameId: gameId && created ? gameId : null,
      ranks: ranks ?? null,
      absent,
    })),
  };
}

/** `#` marks the entry's number, because in a game the number in a bot's name is its seat. */
function playerOf({ playerId: id, level, number }: Entry, directory: Directory): Player {
  return level ? { id, name: `${level} bot #${number}`, kind: 'bot' } : playerIn(directory, id);
}
