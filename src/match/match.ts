import { noSuchGame, Refusal } from '../base/refusal.js';
import type { Rules, StandingOrder } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { BotLevel, Control, Entrant, PlacedResult, Terms } from './events.js';
import type { Period } from './quiet-hours.js';

export const STATUSES = ['lobby', 'active', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export interface Occupant extends Entrant {
  readonly control: Control;
  /** Whether a suspension made the latest change of control. */
  readonly byAdmin?: boolean;
  /** Whether leaving the game's tournament did. */
  readonly leftTournament?: boolean;
  readonly timeoutsInARow: number;
  /** Whether the player has made a move of their own. */
  readonly hasMoved: boolean;
  /** Whether a timeout or a bot has made one of their decisions. */
  readonly wasMovedFor: boolean;
  /** What is left of their time bank. */
  readonly reserveSeconds: number;
}

export const INVITATION_STATUSES = [
  'pending',
  'accepted',
  'declined',
  'withdrawn',
  'lapsed',
] as const;
/** `lapsed`: the lobby closed before an answer. */
export type InvitationStatus = (typeof INVITATION_STATUSES)[number];

/** From the game's creator. While it is pending, it holds a seat. */
export interface Invitation {
  readonly playerId: string;
  /** Of the event that made it. */
  readonly seq: number;
  readonly at: number;
  readonly status: InvitationStatus;
}

export interface PauseProposal {
  /** Of the event that made it. */
  readonly seq: number;
  readonly seat: Seat;
  readonly until: number;
  /** Those who have yet to agree. */
  readonly awaiting: readonly Seat[];
}

/** A proposal that another player turned down. */
export interface PauseRefusal extends Pick<PauseProposal, 'seat' | 'until'> {
  readonly refusedBy: Seat;
}

export interface Pause {
  /** The end of the pause that is in force. */
  readonly until: number | null;
  readonly proposal: PauseProposal | null;
  /** Of the latest proposal. */
  readonly refusal: PauseRefusal | null;
  /** Every pause so far, oldest first. */
  readonly periods: readonly Period[];
  /** The seat behind each proposal so far. */
  readonly proposers: readonly Seat[];
}

/** A hosted game, folded from its events. It holds every secret, so only view.ts shows it. */
export interface Match {
  readonly id: string;
  readonly seq: number;
  readonly rules: Rules;
  readonly terms: Terms;
  readonly status: Status;
  readonly seats: number;
  /** By seat. */
  readonly occupants: readonly Occupant[];
  /** The host, or else whoever took seat 0 first, and null until they have. */
  readonly creatorId: string | null;
  /** Oldest first. A player who is invited again has several. */
  readonly invitations: readonly Invitation[];
  /** The players whom the creator removed from the lobby. They may come back only if invited. */
  readonly removed: readonly string[];
  /** In the order they resigned. */
  readonly resigned: readonly Seat[];
  /** The rules' own state; null until the game starts. */
  readonly state: object | null;
  readonly waitingOn: readonly Seat[];
  /** The `seq` of the event that opened the current prompt. */
  readonly promptSeq: number;
  readonly promptAt: number;
  /** What outages have added to the current prompt's time. */
  readonly secondsGivenBack: number;
  readonly pause: Pause;
  /** The first deadline of those waited on. With time banks, each has their own: see clock.ts. */
  readonly deadline: number | null;
  /** When the lobby or the prompt opened, or its deadline was last extended. */
  readonly deadlineSetAt: number;
  readonly result: PlacedResult | null;
  readonly createdAt: number;
  readonly updatedAt: number;
}

/**
 * Standing orders by seat. They are not events, since a rise in `seq` would reveal that one was
 * set.
 */
export type Orders = Readonly<Partial<Record<Seat, StandingOrder>>>;

/** The state that a command reads: the game and its standing orders. */
export interface Position {
  readonly match: Match;
  readonly orders: Orders;
}

export const NO_ORDERS: Orders = {};
const STAND_IN: BotLevel = 'steady';

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function seatOf(match: Match, playerId: string | null): Seat | null {
  const seat = match.occupants.findIndex((occupant) => occupant.playerId === playerId);
  return seat < 0 ? null : seat;
}

export function isHost({ terms }: Match, playerId: string | null): boolean {
  return playerId === terms.hostId;
}

export function isVisibleTo(match: Match, playerId: string | null): boolean {
  if (match.terms.visibility === 'public') return true;
  if (playerId === null) return false;
  if (seatOf(match, playerId) !== null || isHost(match, playerId)) return true;
  if (belongsToRematch(match, playerId)) return true;
  const status = latestInvitation(match, playerId)?.status;
  return status === 'pending' || (status === 'lapsed' && match.status === 'cancelled');
}

/** For a viewer who was let in earlier. Who may watch a tournament's game is not in its log. */
export function isStillVisibleTo(match: Match, playerId: string | null): boolean {
  return match.terms.tournament !== undefined || isVisibleTo(match, playerId);
}

export function latestInvitation({ invitations }: Match, playerId: string): Invitation | undefined {
  return invitations.findLast((invitation) => invitation.playerId === playerId);
}

export function isInvited(match: Match, playerId: string): boolean {
  return latestInvitation(match, playerId)?.status === 'pending';
}

/** Those who have yet to answer an invitation. */
export function inviteesOf({ invitations }: Match): string[] {
  return invitations.filter(({ status }) => status === 'pending').map(({ playerId }) => playerId);
}

/** One of a rematch's own players, unless its creator has since shut them out. */
export function belongsToRematch(match: Match, playerId: string): boolean {
  if (!match.terms.reservedFor?.includes(playerId)) return false;
  const isWithdrawn = latestInvitation(match, playerId)?.status === 'withdrawn';
  return !isWithdrawn && !match.removed.includes(playerId);
}

/** A rematch also keeps a seat for a player who came and left, until it is given to another. */
export function keepsSeatFor(match: Match, playerId: string): boolean {
  const status = latestInvitation(match, playerId)?.status;
  if (status !== 'accepted') return status === 'pending';
  // A rematch's own invitations come with its first event.
  const isGivenAway = match.invitations.some(
    (one) => one.seq > 1 && (one.status === 'pending' || one.status === 'accepted'),
  );
  return belongsToRematch(match, playerId) && !isGivenAway;
}

/** The built-in bot that plays a seat, or null while its player does. */
export function botOf({ level, control }: Occupant): BotLevel | null {
  return level ?? (control === 'player' ? null : STAND_IN);
}

export function promptIdOf(match: Match): string {
  return `p${match.promptSeq}`;
}

/** The id of the decision that a player is being asked for, if any. */
export function promptFor(match: Match, playerId: string | null): string | null {
  const isAsked = match.waitingOn.some((seat) => {
    const occupant = match.occupants[seat];
    return occupant?.playerId === playerId && botOf(occupant) === null;
  });
  return isAsked ? promptIdOf(match) : null;
}

/** Leaves out the seats that bots play. */
export function playersWaitedOn({ waitingOn, occupants }: Match): string[] {
  return occupants
    .filter((occupant, seat) => waitingOn.includes(seat) && botOf(occupant) === null)
    .map(({ playerId }) => playerId);
}

export function botsWaitedOn({ waitingOn, occupants }: Match): { seat: Seat; level: BotLevel }[] {
  return waitingOn.flatMap((seat) => {
    const occupant = occupants[seat];
    const level = occupant && botOf(occupant);
    return level ? [{ seat, level }] : [];
  });
}

/** Everyone seated who is not a built-in bot. */
export function playersIn({ occupants }: Match): string[] {
  return occupants.filter(({ level }) => level === null).map(({ playerId }) => playerId);
}

/** Its players, and any host. */
export function playersAndHost(match: Match): string[] {
  const { hostId } = match.terms;
  return [...new Set([...playersIn(match), ...(hostId === undefined ? [] : [hostId])])];
}

export function isLeftToBots({ status, occupants }: Match): boolean {
  return status === 'active' && occupants.every((occupant) => botOf(occupant) !== null);
}

/** Those who may have news of the game without following it: an invitation, a turn, or its end. */
export function playersToTell(match: Match): string[] {
  if (match.status === 'active') return playersWaitedOn(match);
  return match.status === 'lobby' ? [...playersIn(match), ...inviteesOf(match)] : playersIn(match);
}

export function requireVisible(match: Match, playerId: string | null): void {
  if (!isVisibleTo(match, playerId)) throw noSuchGame();
}

export function requireSeat(match: Match, playerId: string): Seat {
  const seat = seatOf(match, playerId);
  if (seat !== null) return seat;
  requireVisible(match, playerId);
  throw new Refusal('not_seated', 'You have no seat in this game.');
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  lobby: 'has not started',
  active: 'is being played',
  finished: 'is finished',
  cancelled: 'was cancelled',
};

export function wrongStatus({ status }: Pick<Match, 'status'>, consequence: string): Refusal {
  return new Refusal('wrong_status', `This game ${STATUS_WORDS[status]}, so ${consequence}.`);
}

export function requireLobby(match: Match, consequence: string): void {
  if (match.status !== 'lobby') throw wrongStatus(match, consequence);
}

export function requireCreator(match: Match, playerId: string, attempted: string): void {
  if (playerId === match.creatorId) return;
  requireSeat(match, playerId);
  throw new Refusal('forbidden', `Only the game's creator may ${attempted}.`);
}

export function requireUnheldSeat(match: Match, fix: string): void {
  if (match.occupants.length + inviteesOf(match).length < match.seats) return;
  throw new Refusal('game_full', `Every free seat is held for an invited player: ${fix}.`);
}

/** The rules' state of a game that is being played. */
export function requireActive(match: Match, consequence: string): object {
  if (match.status !== 'active' || match.state === null) throw wrongStatus(match, consequence);
  return match.state;
}
