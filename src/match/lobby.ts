import {
  invalidField,
  invalidFields,
  noSuchGame,
  Refusal,
  type FieldError,
} from '../base/refusal.js';
import { CHANCE_VERSION, commitmentTo } from '../engine/chance.js';
import { rulesOf } from '../engine/registry.js';
import type { Rules } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { clockErrors } from './clock.js';
import { Draft, type Change } from './draft.js';
import { FORMAT_VERSION, type Entrant, type StoredEvent, type Terms } from './events.js';
import { fold } from './fold.js';
import { holdSeat } from './invitations.js';
import {
  belongsToRematch,
  isHost,
  isOver,
  isVisibleTo,
  keepsSeatFor,
  NO_ORDERS,
  requireCreator,
  requireLobby,
  requireSeat,
  requireUnheldSeat,
  seatOf,
  wrongStatus,
  type Match,
  type Position,
} from './match.js';
import { utcOffsetsFrom } from './time-zones.js';

const LOBBY_LIFETIME_MS = 7 * 24 * 3600 * 1000;

/**
 * `options` are the creator's, without defaults filled in, and must have passed the game's schema.
 */
export interface NewGame extends Omit<Terms, 'commitment' | 'versions'> {
  readonly invitees?: readonly string[];
}

/**
 * Without a `hostId`, the first entrant is the creator. The game starts at once if the entrants fill it.
 * `versions` is for replaying a recorded game: a new game gets the current ones, and `utcOffsets`.
 */
export function create(
  id: string,
  { invitees = [], ...game }: NewGame,
  entrants: readonly Entrant[],
  now: number,
  versions?: Terms['versions'],
): Change {
  const rules = rulesOf(game.type);
  const options = rules.resolveOptions(game.options);
  const errors = [...seatAndOptionErrors(rules, options, game.seats), ...clockErrors(game)];
  if (errors.length > 0) throw invalidFields(errors);
  const isHosted = game.hostId !== undefined;
  if (entrants.length > game.seats) {
    const room = isHosted ? `${game.seats} fit` : `${game.seats - 1} fit beside you`;
    throw invalidField('bots', `at most ${room} at ${game.seats} seats`);
  }
  const free = game.seats - entrants.length;
  if (invitees.length > free) {
    throw invalidField(
      'invitees',
      `at most ${free} fit beside ${isHosted ? '' : 'you and '}any bots at ${game.seats} seats`,
    );
  }

  const data: Terms = {
    ...game,
    options,
    commitment: commitmentTo(game.seed),
    versions: versions ?? { format: FORMAT_VERSION, rules: rules.version, chance: CHANCE_VERSION },
    ...(game.quietHours &&
      !versions && { utcOffsets: utcOffsetsFrom(game.quietHours.timeZone, now) }),
  };
  const deadline = now + LOBBY_LIFETIME_MS;
  const first: StoredEvent = { seq: 1, at: now, type: 'gameCreated', data, deadline };
  const draft = new Draft({ match: fold(id, [first]), orders: NO_ORDERS }, now);
  draft.events.push(first);
  for (const entrant of entrants) takeSeat(draft, entrant);
  for (const playerId of invitees) holdSeat(draft, playerId);
  return draft;
}

/** Whether a player who asks to join may learn that the game exists. */
export function isOpenTo(match: Match, playerId: string, invite: string | null): boolean {
  return (invite !== null && invite === match.terms.invite) || isVisibleTo(match, playerId);
}

/** Changes nothing for a player who is seated already. */
export function join(
  position: Position,
  entrant: Entrant,
  invite: string | null,
  now: number,
): Change {
  const { match } = position;
  const { playerId } = entrant;
  const draft = new Draft(position, now);
  if (seatOf(match, playerId) !== null) return draft;

  if (!isOpenTo(match, playerId, invite)) throw noSuchGame();
  requireFreeSeat(match);
  if (match.creatorId !== null && !keepsSeatFor(match, playerId)) requireOpenSeat(match, playerId);
  return takeSeat(draft, entrant);
}

export function addBot(position: Position, playerId: string, bot: Entrant, now: number): Change {
  const { match } = position;
  requireCreator(match, playerId, 'add a bot');
  requireFreeSeat(match);
  if (match.terms.rated) throw new Refusal('forbidden', 'A rated game takes no built-in bot.');
  // In a rematch, a bot may take the place of whoever is last to answer.
  if (match.terms.rematchOf === null) requireUnheldSeat(match, 'withdraw an invitation first');
  return takeSeat(new Draft(position, now), bot);
}

export function removeBot(position: Position, playerId: string, seat: Seat, now: number): Change {
  const { match } = position;
  requireCreator(match, playerId, 'remove a bot');
  requireLobby(match, 'its bots stay');
  const bot = match.occupants[seat];
  if (!bot?.level) throw new Refusal('not_found', `No built-in bot sits in seat ${seat}.`);
  return new Draft(position, now).record({
    type: 'playerLeft',
    data: { seat, playerId: bot.playerId },
  });
}

/** `expectedId` guards against seats that have closed up since the creator looked. */
export function removePlayer(
  position: Position,
  playerId: string,
  { seat, expectedId }: { seat: Seat; expectedId?: string },
  now: number,
): Change {
  const { match } = position;
  requireCreator(match, playerId, 'remove a player');
  requireLobby(match, 'its players stay');
  const occupant = match.occupants[seat];
  if (!occupant) throw new Refusal('not_found', `Nobody sits in seat ${seat}.`);
  if (expectedId !== undefined && occupant.playerId !== expectedId) {
    throw new Refusal('not_found', `Someone else sits in seat ${seat} by now.`);
  }
  if (occupant.playerId === playerId) {
    const fix = isHost(match, playerId) ? 'leave it' : 'cancel the game';
    throw invalidField('seat', `is your own: ${fix} instead`);
  }
  if (occupant.level) return removeBot(position, playerId, seat, now);
  return new Draft(position, now).record({
    type: 'playerLeft',
    data: { seat, playerId: occupant.playerId, removed: true },
  });
}

/** A host gives up only their seat. Any other creator takes the game with them. */
export function leave(position: Position, playerId: string, now: number): Change {
  const { match } = position;
  const seat = requireSeat(match, playerId);
  requireLobby(match, 'there is no lobby to leave');
  if (playerId === match.creatorId && !isHost(match, playerId))
    return cancel(position, playerId, now);
  return new Draft(position, now).record({ type: 'playerLeft', data: { seat, playerId } });
}

export function cancel(position: Position, playerId: string, now: number): Change {
  requireCreator(position.match, playerId, 'cancel it');
  requireLobby(position.match, 'it cannot be cancelled');
  return new Draft(position, now).record({ type: 'gameCancelled', data: { reason: 'creator' } });
}

/** A lobby, or a game under way. No view shows `adminId`, so a replay has none. */
export function cancelByAdmin(position: Position, now: number, adminId?: string): Change {
  const { match } = position;
  if (isOver(match)) throw wrongStatus(match, 'it cannot be cancelled');
  const draft = new Draft({ match, orders: NO_ORDERS }, now);
  return draft.record({ type: 'gameCancelled', data: { reason: 'admin', adminId } });
}

export function startEarly(position: Position, playerId: string, now: number): Change {
  const { match } = position;
  requireCreator(match, playerId, 'start it');
  requireLobby(match, 'it cannot be started');
  const { min } = match.rules.seatRange(match.terms.options);
  const present = match.occupants.length;
  if (present < min) {
    const detail = `${match.rules.name} needs ${min} players and has ${present}: wait, or add a bot.`;
    throw new Refusal('wrong_status', detail);
  }
  return start(new Draft(position, now));
}

export function seatAndOptionErrors(rules: Rules, options: object, seats: number): FieldError[] {
  const { min, max } = rules.seatRange(options);
  if (seats >= min && seats <= max) return rules.checkOptions?.(options, seats) ?? [];
  return [{ field: 'seats', message: `${rules.name}, with these options, seats ${min} to ${max}` }];
}

export function requirePlayable(rules: Rules, options: object, seats: number): void {
  const errors = seatAndOptionErrors(rules, options, seats);
  if (errors.length > 0) throw invalidFields(errors);
}

function takeSeat(draft: Draft, { playerId, entropy, level }: Entrant): Draft {
  const { terms, occupants, seats } = draft.match;
  if (terms.chosenSeed && entropy !== null) {
    throw invalidField('entropy', 'a game with a chosen seed takes no entropy: leave it out');
  }
  const seat = occupants.length;
  draft.record({ type: 'playerJoined', data: { seat, playerId, entropy, level } });
  return seat + 1 === seats ? start(draft) : draft;
}

function start(draft: Draft): Draft {
  const { terms, occupants } = draft.match;
  if (terms.seating === 'random') {
    const order = draft.chance('seating').shuffle([...occupants.keys()]);
    draft.record({ type: 'seatsDrawn', data: { order } });
  }
  return draft.record({ type: 'gameStarted', data: { seats: occupants.length } }).advance();
}

function requireFreeSeat(match: Match): void {
  if (match.status === 'active')
    throw new Refusal('game_full', 'Every seat in this game is taken.');
  requireLobby(match, 'nobody can join');
}

function requireOpenSeat(match: Match, playerId: string): void {
  if (match.removed.includes(playerId)) {
    throw new Refusal('forbidden', "The game's creator removed you from this lobby.");
  }
  if (match.terms.reservedFor !== null && !belongsToRematch(match, playerId)) {
    throw new Refusal(
      'forbidden',
      'This is a rematch: its seats are reserved for the same players.',
    );
  }
  requireUnheldSeat(match, 'one may open if they decline');
}
