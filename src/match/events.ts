import type { GameEvent } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { Result, Standing } from '../engine/standings.js';

// The stored format. Logs are kept forever: add to these shapes, never change them.

/** 2 changed how a result places its players (places.ts), and added `hasNoShowRule`. */
export const FORMAT_VERSION = 2;

export const VISIBILITIES = ['public', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const BOT_LEVELS = ['random', 'steady', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** In the order of their places in a result. */
export const CONTROLS = ['player', 'standIn', 'resigned'] as const;
export type Control = (typeof CONTROLS)[number];

export const CANCEL_REASONS = ['creator', 'expired', 'admin'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const SEATINGS = ['joined', 'random'] as const;
export type Seating = (typeof SEATINGS)[number];

/** The `reason` of a game that the last player ended. Every other reason comes from the rules. */
export const OTHERS_RESIGNED = 'othersResigned';

/** Times of day, such as "22:00", in a named zone. */
export interface QuietHours {
  readonly from: string;
  readonly to: string;
  readonly timeZone: string;
}

/** How far a zone's clocks are ahead of UTC, from an ISO time until the next such entry's. */
export interface UtcOffset {
  readonly from: string;
  readonly seconds: number;
}

export interface ClockTerms {
  readonly turnSeconds: number | null;
  /** Each player's time bank. */
  readonly reserveSeconds?: number;
  readonly quietHours?: QuietHours;
}

/** A game's place in a tournament. */
export interface TournamentRound {
  readonly id: string;
  /** From 1. */
  readonly round: number;
  readonly organiserId: string;
}

/** Everything that is fixed when a game is created. An optional term is stored only if it is set. */
export interface Terms extends ClockTerms {
  readonly name?: string;
  readonly seating?: 'random';
  /** What the quiet hours go by. A game from before these were stored uses each reader's own data. */
  readonly utcOffsets?: readonly UtcOffset[];
  readonly tournament?: TournamentRound;
  /** A creator who took no seat with it. */
  readonly hostId?: string;
  readonly type: string;
  /** The number asked for at creation. A game that starts early has fewer. */
  readonly seats: number;
  readonly options: object;
  readonly visibility: Visibility;
  readonly invite: string | null;
  readonly autoplayForced: boolean;
  readonly rated: boolean;
  readonly seed: string;
  readonly commitment: string;
  readonly chosenSeed: boolean;
  readonly rematchOf: string | null;
  /** In a rematch, the players who are invited from the start. Nobody else may join uninvited. */
  readonly reservedFor: readonly string[] | null;
  readonly versions: { readonly format: number; readonly rules: number; readonly chance: number };
}

export interface Entrant {
  readonly playerId: string;
  readonly entropy: string | null;
  /** Set for a built-in bot. */
  readonly level: BotLevel | null;
}

export interface PlacedStanding extends Standing {
  /** They never made a move of their own. A result in format 1 does not say. */
  readonly absent?: boolean;
}

/** The rules' result, with the ranks that places.ts gives. */
export interface PlacedResult extends Result {
  readonly standings: readonly PlacedStanding[];
}

/** A null seat means that `until` was reached. */
export type PauseEvent =
  | GameEvent<'pauseProposed', { seat: Seat; until: number; awaiting: readonly Seat[] }>
  | GameEvent<'pauseAgreed', { seat: Seat }>
  | GameEvent<'pauseDeclined', { seat: Seat | null }>
  | GameEvent<'gamePaused', { until: number }>
  | GameEvent<'gameResumed', { seat: Seat | null }>;

/** The events common to all games. Each game's rules add their own. */
export type MatchEvent =
  | GameEvent<'gameCreated', Terms>
  | GameEvent<'playerJoined', Entrant & { seat: Seat }>
  | GameEvent<'playerLeft', { seat: Seat; playerId: string; removed?: true }>
  | GameEvent<'playerInvited', { playerId: string }>
  | GameEvent<'invitationDeclined', { playerId: string }>
  | GameEvent<'invitationWithdrawn', { playerId: string }>
  | GameEvent<'seatsDrawn', { order: readonly Seat[] }>
  | GameEvent<'gameStarted', { seats: number }>
  | GameEvent<
      'controlChanged',
      { seat: Seat; control: Control; byAdmin?: true; leftTournament?: true }
    >
  | GameEvent<'deadlineExtended', { seconds: number }>
  | GameEvent<'reserveUsed', { seat: Seat; seconds: number }>
  | PauseEvent
  | GameEvent<'gameCancelled', { reason: CancelReason; adminId?: string }>
  | GameEvent<'gameFinished', { reason: string; result: PlacedResult }>;

/** Times are milliseconds since 1970. */
export interface StoredEvent extends GameEvent {
  readonly seq: number;
  readonly at: number;
  /** The deadline in force after this event: the lobby's expiry, or the prompt's first. */
  readonly deadline: number | null;
}

export const MATCH_EVENT_TYPES: ReadonlySet<string> = new Set<MatchEvent['type']>([
  'gameCreated',
  'playerJoined',
  'playerLeft',
  'playerInvited',
  'invitationDeclined',
  'invitationWithdrawn',
  'seatsDrawn',
  'gameStarted',
  'controlChanged',
  'deadlineExtended',
  'reserveUsed',
  'pauseProposed',
  'pauseAgreed',
  'pauseDeclined',
  'gamePaused',
  'gameResumed',
  'gameCancelled',
  'gameFinished',
]);

export function isMatchEvent(event: GameEvent): event is MatchEvent {
  return MATCH_EVENT_TYPES.has(event.type);
}
