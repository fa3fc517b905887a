import type { Legal, StandingOrder } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { deadlineOf, pausedMs, turnEnd } from './clock.js';
import type { BotLevel, Control } from './events.js';
import {
  isHost,
  isOver,
  latestInvitation,
  promptFor,
  promptIdOf,
  seatOf,
  type Invitation,
  type Match,
  type Occupant,
  type PauseProposal,
  type Position,
  type Status,
} from './match.js';

// Hidden information: everything that the server sends about a game is built here, in event-view.ts
// or in summary.ts. Fields are copied by name, so a new field stays secret until it is added.

export const PLAYER_KINDS = ['human', 'bot'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly kind: PlayerKind;
  readonly deleted?: true;
}

/** Players by id. The log holds no names. */
export type Directory = ReadonlyMap<string, Player>;

export interface SeatView extends Player {
  readonly seat: Seat;
  readonly level: BotLevel | null;
  readonly control: Control;
}

export interface Prompt {
  readonly id: string;
  readonly legal: readonly Legal[];
}

export interface You {
  readonly seat: Seat;
  readonly prompt: Prompt | null;
  readonly order: StandingOrder | null;
}

export type GameView = Readonly<ReturnType<typeof gameFor>>;

/** The Game as a player sees it; anyone without a seat is a spectator. */
export function showGame(
  { match, orders }: Position,
  directory: Directory,
  playerId: string | null,
): GameView {
  const seat = seatOf(match, playerId);
  if (seat === null || playerId === null) return gameFor(match, directory, null, playerId);
  const prompt = promptFor(match, playerId) === null ? null : promptOf(match, seat);
  return gameFor(match, directory, { seat, prompt, order: orders[seat] ?? null });
}

/** The Game as a player saw it at an earlier event. It has no prompt, as no move can be made. */
export function showPastGame(past: Match, directory: Directory, playerId: string | null): GameView {
  const seat = seatOf(past, playerId);
  return gameFor(
    past,
    directory,
    seat === null ? null : { seat, prompt: null, order: null },
    playerId,
  );
}

/** The Game for a built-in bot whose turn it is. It sees only what the seat's player would. */
export function showGameToBot(match: Match, directory: Directory, seat: Seat): GameView {
  return gameFor(match, directory, { seat, prompt: promptOf(match, seat), order: null });
}

export function showSeats(
  occupants: readonly Pick<Occupant, 'playerId' | 'level' | 'control'>[],
  directory: Directory,
): SeatView[] {
  return occupants.map(({ playerId: id, level, control }, seat) => {
    if (level) return { seat, id, name: `${level} bot ${seat}`, kind: 'bot', level, control };
    const { name, kind, deleted } = playerIn(directory, id);
    return { seat, id, name, kind, level, control, ...(deleted && { deleted }) };
  });
}

export function showHost(hostId: string | undefined, directory: Directory): Player | null {
  return hostId === undefined ? null : playerIn(directory, hostId);
}

/** Each invitee's latest invitation, while the game is in the lobby. */
export function lobbyInvitations(match: Match): Pick<Invitation, 'playerId' | 'status'>[] {
  if (match.status !== 'lobby') return [];
  return match.invitations
    .filter((invitation) => invitation === latestInvitation(match, invitation.playerId))
    .map(({ playerId, status }) => ({ playerId, status }));
}

export function showInvitations(
  invitations: readonly Pick<Invitation, 'playerId' | 'status'>[],
  directory: Directory,
) {
  return invitations.map(({ playerId, status }) => ({
    player: playerIn(directory, playerId),
    status,
  }));
}

/** A cache: formatting is slow, and every viewer of a move is sent the same few timestamps. */
const formatted = new Map<number, string>();

export function isoTime(time: number): string {
  let text = formatted.get(time);
  if (text === undefined) {
    if (formatted.size >= 1000) formatted.clear();
    formatted.set(time, (text = new Date(time).toISOString()));
  }
  return text;
}

export function timeOrNull(time: number | null): string | null {
  return time === null ? null : isoTime(time);
}

/** The log stores one deadline. The API calls it `expiresAt` in a lobby, and `deadline` after. */
export function showDeadline(status: Status, time: number | null) {
  const shown = timeOrNull(time);
  const isLobby = status === 'lobby';
  return { expiresAt: isLobby ? shown : null, deadline: isLobby ? null : shown };
}

export function playerIn(directory: Directory, id: string): Player {
  const player = directory.get(id);
  if (!player) throw new Error(`Player ${id} is named in a game, but unknown`);
  return player;
}

export function showProposal({ seat, until, awaiting }: PauseProposal) {
  return { seat, until: isoTime(until), awaiting };
}

function showReserves(match: Match) {
  if (!match.terms.reserveSeconds) return null;
  return match.occupants.map(({ reserveSeconds }, seat) => ({
    seat,
    seconds: reserveSeconds,
    deadline: match.waitingOn.includes(seat) ? timeOrNull(deadlineOf(match, seat)) : null,
  }));
}

function showTurnClock(match: Match, deadline: string) {
  return {
    startedAt: isoTime(match.promptAt),
    secondsPaused: Math.round(pausedMs(match, Date.parse(deadline)) / 1000),
    secondsGivenBack: match.secondsGivenBack,
  };
}

function promptOf(match: Match, seat: Seat): Prompt {
  return { id: promptIdOf(match), legal: match.state ? match.rules.legal(match.state, seat) : [] };
}

function gameFor(
  match: Match,
  directory: Directory,
  you: You | null,
  viewer: string | null = null,
) {
  const { terms, state, pause } = match;
  const reserves = showReserves(match);
  // `atSeq` can stop between the start and the deal, where the rules have nothing to show.
  const dealt = match.promptSeq > 0;
  const { expiresAt, deadline } = showDeadline(match.status, match.deadline);
  const shownDeadline = (you && reserves?.[you.seat]?.deadline) ?? deadline;
  return {
    id: match.id,
    name: terms.name ?? null,
    type: terms.type,
    status: match.status,
    seq: match.seq,
    seats: match.seats,
    options: terms.options,
    players: showSeats(match.occupants, directory),
    host: showHost(terms.hostId, directory),
    visibility: terms.visibility,
    invite: you || isHost(match, viewer) ? terms.invite : null,
    invitations: showInvitations(lobbyInvitations(match), directory),
    seating: terms.seating ?? 'joined',
    turnSeconds: terms.turnSeconds,
    reserveSeconds: terms.reserveSeconds ?? 0,
    quietHours: terms.quietHours ?? null,
    autoplayForced: terms.autoplayForced,
    rated: terms.rated,
    tournament: terms.tournament ?? null,
    rematchOf: terms.rematchOf,
    reservedFor: terms.reservedFor,
    createdAt: isoTime(match.createdAt),
    expiresAt,
    waitingOn: match.waitingOn,
    deadline: shownDeadline,
    turnClock: shownDeadline === null ? null : showTurnClock(match, shownDeadline),
    turnEndsAt: reserves ? timeOrNull(turnEnd(match)) : deadline,
    reserves,
    pausedUntil: timeOrNull(pause.until),
    pauseProposal: pause.proposal && showProposal(pause.proposal),
    you,
    state: state && dealt ? match.rules.view(state, you?.seat ?? null) : null,
    result: match.result,
    fairness: {
      commitment: terms.commitment,
      seed: isOver(match) ? terms.seed : null,
      chosenSeed: terms.chosenSeed,
    },
  };
}
