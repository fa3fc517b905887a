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
export type SharedView = ReturnType<typeof showShared>;
export type TournamentView = SharedView & ReturnType<typeof showOwn>;

export function showSummary(listed: Listed, directory: Directory) {
  const { entryStatus, rank } = listed;
  const you = entryStatus === null ? null : { status: entryStatus, rank };
  return { ...showHeading(listed, directory), you };
}

/** The summary, as a list has it, and the standings. */
export function showOverview(tournament: Tournament, directory: Directory, viewer: string | null) {
  return {
    tournament: {
      ...showHeading(withCounts(tournament), directory),
      you: showOwn(tournament, viewer).you,
    },
    standings: showStandings(tournament, directory),
  };
}

/** All that differs between those who may see a tournament. */
export function showOwn(tournament: Tournament, viewer: string | null) {
  const entry = entryOf(tournament, viewer);
  const ranked = tournament.status === 'finished' ? standingsOf(tournament) : [];
  const rank = ranked.find(({ playerId }) => playerId === viewer)?.rank ?? null;
  return {
    you: entry ? { status: entry.status, rank } : null,
    invite: viewer === tournament.organiserId ? tournament.invite : null,
  };
}

/** `onlyRound` is the number of the one round that has its tables. By default all have. */
export function showShared(tournament: Tournament, directory: Directory, onlyRound?: number) {
  const hasRoundsLeft = roundsLeft(tournament) > 0;
  const joinable = takesEntries(tournament) && hasRoundsLeft;
  const invitations = joinable ? entriesWith(tournament, 'invited', 'declined') : [];
  return {
    ...showHeading(withCounts(tournament), directory),
    options: tournament.options,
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
    rounds: tournament.rounds.map((round, index) => showRound(round, index + 1, onlyRound)),
    standings: showStandings(tournament, directory),
  };
}

function showHeading(listed: Omit<Listed, 'entryStatus' | 'rank'>, directory: Directory) {
  const { id, seq, type, status, visibility, settings, playerCount } = listed;
  return {
    id,
    seq,
    type,
    status,
    visibility,
    ...settings,
    organiser: playerIn(directory, listed.organiserId),
    playerCount,
    createdAt: isoTime(listed.createdAt),
    expiresAt: timeOrNull(expiryOf(listed)),
    startedAt: timeOrNull(listed.startedAt),
    endedAt: timeOrNull(listed.endedAt),
    endedEarly: listed.endedEarly,
  };
}

function withCounts(tournament: Tournament) {
  const { status, entries, rounds, settings } = tournament;
  return {
    ...tournament,
    playerCount: entries.filter(takesPart).length,
    endedEarly: status === 'finished' && rounds.length < settings.roundCount,
  };
}

function showStandings(tournament: Tournament, directory: Directory) {
  const entries = tournament.entries.filter(takesPart);
  const players = new Map(entries.map((entry) => [entry.playerId, playerOf(entry, directory)]));
  return standingsOf(tournament).map(({ playerId, ...standing }) => ({
    player: playerIn(players, playerId),
    ...standing,
  }));
}

function showRound(round: Round, number: number, onlyRound = number) {
  const { tables, byes } = number === onlyRound ? round : { tables: [], byes: [] };
  return {
    number,
    status: !round.begun ? 'drawn' : isRoundOver(round) ? 'finished' : 'running',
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
