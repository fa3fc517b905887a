import { Refusal } from '../../base/refusal.js';
import type { BotLevel, QuietHours, Visibility } from '../../match/events.js';

// Stored as they stand here, in part as JSON: add to these shapes, never change them.

export const FORMATS = ['league', 'swiss'] as const;

export const STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

/** Those who take part, and keep their place in the standings if they stop. */
export const PLAYER_STATUSES = ['playing', 'suspended', 'withdrawn', 'removed'] as const;
/** `excluded`: the organiser removed them, or their invitation, before their first round. */
export const ENTRY_STATUSES = ['invited', 'declined', 'excluded', ...PLAYER_STATUSES] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

export interface Settings {
  readonly name: string;
  readonly seats: number;
  readonly format: (typeof FORMATS)[number];
  readonly roundCount: number;
  readonly roundsAtOnce: number;
  readonly rated: boolean;
  readonly autoplayForced: boolean;
  readonly turnSeconds: number;
  readonly reserveSeconds: number;
  readonly quietHours: QuietHours | null;
  readonly lateEntry: boolean;
  /** An ISO time. */
  readonly startsAt: string | null;
  /** 0 for no schedule. */
  readonly roundEverySeconds: number;
}

export interface Entry {
  readonly playerId: string;
  /** Rises in the order of entering. */
  readonly number: number;
  /** Set for a built-in bot. */
  readonly level: BotLevel | null;
  readonly status: EntryStatus;
  /** The rounds that had begun when they last came in. Games missed in those are not held against them. */
  readonly roundsBefore: number;
}

export interface Table {
  /** By seat. */
  readonly playerIds: readonly string[];
  /** Stored before the game is created, so that any node may create it, and only once. */
  readonly gameId?: string;
  /** The game is known to exist. */
  readonly created?: true;
  /** By seat, once the game is over. A copy of what its log says. */
  readonly ranks?: readonly number[];
  /** With `ranks`: the seats of any players who never moved. */
  readonly absent?: readonly number[];
  /** Players who have left, until their seats are known to have stand-ins. */
  readonly leaving?: readonly string[];
}

export interface Round {
  readonly tables: readonly Table[];
  readonly byes: readonly string[];
  /** Until then, it is drawn again if a player comes or goes. */
  readonly begun?: true;
}

/** What lists show. Times are milliseconds since 1970. */
export interface TournamentSummary {
  readonly id: string;
  /** Rises by one with each change. */
  readonly seq: number;
  readonly organiserId: string;
  /** Who typed its name, and any text in its options. Erasing them erases it. */
  readonly namedBy: string;
  readonly optionsBy: string;
  readonly type: string;
  readonly visibility: Visibility;
  readonly settings: Settings;
  readonly status: Status;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
}

export interface Tournament extends TournamentSummary {
  readonly options: object;
  readonly invite: string | null;
  /** On a schedule: no round begins until this time has come, when it becomes null. */
  readonly nextRoundAt: number | null;
  /** Its games may still have an earlier name, or card names. */
  readonly textChanged: boolean;
  readonly entries: readonly Entry[];
  readonly rounds: readonly Round[];
}

export function isOver({ status }: TournamentSummary): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** A cancelled one too, until the rounds that had begun are played out. */
export function hasGamesToPlay(tournament: Tournament): boolean {
  return !isOver(tournament) || !tournament.rounds.every(isRoundOver);
}

export function takesEntries({ status, settings }: TournamentSummary): boolean {
  return status === 'open' || (status === 'running' && settings.lateEntry);
}

export function begunRounds({ rounds }: Tournament): Round[] {
  return rounds.filter(({ begun }) => begun);
}

/** Those that have yet to begin, and still may. */
export function roundsLeft(tournament: Tournament): number {
  return isOver(tournament) ? 0 : tournament.settings.roundCount - begunRounds(tournament).length;
}

export function isRoundOver({ tables }: Round): boolean {
  return tables.every(({ ranks }) => ranks);
}

export function takesPart({ status }: { status?: EntryStatus | null }): boolean {
  return PLAYER_STATUSES.some((one) => one === status);
}

export function entryOf({ entries }: Tournament, playerId: string | null): Entry | undefined {
  return entries.find((entry) => entry.playerId === playerId);
}

export function entriesWith({ entries }: Tournament, ...statuses: EntryStatus[]): Entry[] {
  return entries.filter(({ status }) => statuses.includes(status));
}

export function tablesOf({ rounds }: Tournament): Table[] {
  return rounds.flatMap(({ tables }) => tables);
}

export function unfinishedTables({ rounds }: Tournament): Table[] {
  return rounds.flatMap(({ begun, tables }) => (begun ? tables.filter(({ ranks }) => !ranks) : []));
}

export function gameIdsOf(tables: readonly Table[]): string[] {
  return tables.flatMap(({ gameId, created }) => (gameId && created ? gameId : []));
}

export function isVisibleTo(
  tournament: Tournament,
  playerId: string | null,
  invite?: string | null,
): boolean {
  const status = entryOf(tournament, playerId)?.status ?? null;
  if (isVisibleWithEntry(tournament, playerId, status)) return true;
  // Whoever was removed still has the link. Until the start, it lets them be told so.
  const isShutOut = status === 'excluded' && tournament.startedAt !== null;
  return Boolean(invite) && invite === tournament.invite && !isShutOut;
}

/** For a viewer with no invite code. `status` is that of their entry. */
export function isVisibleWithEntry(
  tournament: TournamentSummary,
  playerId: string | null,
  status: EntryStatus | null,
): boolean {
  if (status === 'invited' && (tournament.startedAt === null || takesEntries(tournament)))
    return true;
  return mayWatch(tournament, playerId, status);
}

/** A private tournament's games are for its organiser and players. */
export function mayWatch(
  { visibility, organiserId }: TournamentSummary,
  playerId: string | null,
  status: EntryStatus | null | undefined,
): boolean {
  return visibility === 'public' || playerId === organiserId || takesPart({ status });
}

export function requireVisible(
  tournament: Tournament,
  playerId: string | null,
  invite?: string | null,
): void {
  if (!isVisibleTo(tournament, playerId, invite)) throw noSuchTournament();
}

/** The same whether it is missing or private, so that outsiders cannot tell. */
export function noSuchTournament(): Refusal {
  const detail = 'There is no such tournament, or it is private and you are not in it.';
  return new Refusal('not_found', detail);
}

export function requireOrganiser(
  tournament: Tournament,
  playerId: string,
  attempted: string,
): void {
  requireVisible(tournament, playerId);
  if (playerId !== tournament.organiserId) {
    throw new Refusal('forbidden', `Only the tournament's organiser may ${attempted}.`);
  }
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  open: 'has not started',
  running: 'has started',
  finished: 'is finished',
  cancelled: 'was cancelled',
};

export function requireStatus(
  tournament: TournamentSummary,
  allowed: Status[],
  consequence: string,
): void {
  if (!allowed.includes(tournament.status)) throw wrongStatus(tournament, consequence);
}

export function wrongStatus({ status }: TournamentSummary, consequence: string): Refusal {
  return new Refusal('wrong_status', `This tournament ${STATUS_WORDS[status]}, so ${consequence}.`);
}
