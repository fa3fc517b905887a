import { itemAt } from '../base/lists.js';
import { invalidField, Refusal } from '../base/refusal.js';
import type { Action, StandingOrder } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { deadlineOf, hasNoShowRule, timeoutAt } from './clock.js';
import { Draft, type Change } from './draft.js';
import { OTHERS_RESIGNED, type Control } from './events.js';
import {
  botOf,
  promptFor,
  promptIdOf,
  requireActive,
  requireSeat,
  type Match,
  type Position,
} from './match.js';
import { endExpiredPause } from './pauses.js';
import { withPlaces } from './places.js';

export const TIMEOUTS_BEFORE_STAND_IN = 3;

const PLAYED_BY_BOT = {
  standIn: 'A bot is standing in for you: reclaim your seat first.',
  resigned: 'You resigned: a bot plays your seat.',
};

export interface PlayerMove {
  readonly playerId: string;
  readonly action: Action;
  /** The prompt that the action answers; null if the player had none when it arrived. */
  readonly promptId: string | null;
}

export function act(
  position: Position,
  { playerId, action, promptId }: PlayerMove,
  now: number,
): Change {
  const { match } = position;
  const seat = requireSeat(match, playerId);
  requireActive(match, 'no move can be made');
  if (promptId === null) throw notYourTurn(match, seat);
  if (promptId !== promptFor(match, playerId)) {
    throw new Refusal(
      'stale_prompt',
      'That decision is over: read the game for its current prompt.',
    );
  }
  return new Draft(position, now).play({ seat, action, by: 'player' }).advance();
}

export interface BotMove {
  readonly seat: Seat;
  readonly promptId: string;
  /** Null if the bot failed: the seat then makes the move that a timeout would. */
  readonly action: Action | null;
}

/** Changes nothing if the game moved on, or the seat was reclaimed, while the bot thought. */
export function actAsBot(
  position: Position,
  { seat, promptId, action }: BotMove,
  now: number,
): Change {
  const { match } = position;
  const draft = new Draft(position, now);
  const stillAsked = match.waitingOn.includes(seat) && promptId === promptIdOf(match);
  if (!stillAsked || botOf(itemAt(match.occupants, seat)) === null) return draft;

  // The HTTP and socket handlers check a player's action against its schema. A bot's skips them.
  if (action && match.rules.schemas.actions[action.type]?.safeParse(action).error) {
    throw new Refusal('illegal_action', `The bot's "${action.type}" action is malformed.`);
  }
  return draft.play({ seat, action: action ?? harmlessAction(match, seat), by: 'bot' }).advance();
}

/** Ends what has run out of time: the lobby, a pause, or turns. Changes nothing before then. */
export function enforceDeadline(position: Position, now: number): Change {
  const draft = endExpiredPause(position, now);
  return draft.at < (timeoutAt(position.match) ?? Infinity) ? draft : timeOutOverdue(draft);
}

/** Does not wait for others who are still choosing: old games did not, and must still verify. */
export function timeOutOverdue(draft: Draft): Change {
  const { match } = draft;
  const { status, deadline, waitingOn, occupants } = match;
  if (deadline === null || draft.at < deadline) return draft;
  if (status === 'lobby') {
    return draft.record({ type: 'gameCancelled', data: { reason: 'expired' } });
  }

  for (const seat of waitingOn) {
    if (botOf(itemAt(occupants, seat)) !== null) continue;
    if (draft.at < (deadlineOf(match, seat) ?? Infinity)) continue;
    draft.play({ seat, action: harmlessAction(draft.match, seat), by: 'timeout' });
    const { timeoutsInARow, hasMoved } = itemAt(draft.match.occupants, seat);
    const isNoShow = !hasMoved && hasNoShowRule(match.terms);
    if (isNoShow || timeoutsInARow >= TIMEOUTS_BEFORE_STAND_IN) {
      draft.record({ type: 'controlChanged', data: { seat, control: 'standIn' } });
    }
  }
  return draft.advance();
}

export function resign(position: Position, playerId: string, now: number): Change {
  const seat = requireSeat(position.match, playerId);
  requireActive(position.match, 'there is nothing to resign from');
  return handOver(position, seat, 'resigned', now);
}

export function reclaim(position: Position, playerId: string, now: number): Change {
  const seat = requireSeat(position.match, playerId);
  requireActive(position.match, 'there is no seat to reclaim');
  if (position.match.resigned.includes(seat)) {
    throw new Refusal('forbidden', 'You resigned, and that is for good.');
  }
  return handOver(position, seat, 'player', now);
}

/** The last player who has not resigned takes the win. The scores stand as they are. */
export function finish(position: Position, playerId: string, now: number): Change {
  const { rules, occupants, resigned } = position.match;
  const seat = requireSeat(position.match, playerId);
  const state = requireActive(position.match, 'it cannot be ended');
  const { control } = itemAt(occupants, seat);
  if (control !== 'player') throw new Refusal('forbidden', PLAYED_BY_BOT[control]);
  const remaining = occupants.filter((one) => one.level === null && one.control !== 'resigned');
  if (resigned.length === 0 || remaining.length > 1) {
    const cause = remaining.length > 1 ? 'Others are still playing' : 'Only bots play against you';
    throw new Refusal(
      'forbidden',
      `${cause}: a game can be ended once its other players have resigned.`,
    );
  }

  if (!rules.endEarly) throw new Refusal('forbidden', `${rules.name} must be played to its end.`);
  const result = withPlaces(rules.endEarly(state).result, position.match, seat);
  return new Draft(position, now)
    .record({ type: 'gameFinished', data: { reason: OTHERS_RESIGNED, result } })
    .advance();
}

/** For a suspended player. Changes nothing if a bot has it. */
export function suspend(position: Position, playerId: string, now: number): Change {
  const seat = requireSeat(position.match, playerId);
  requireActive(position.match, 'no seat needs a stand-in');
  const draft = new Draft(position, now);
  if (botOf(itemAt(position.match.occupants, seat)) !== null) return draft;
  return draft
    .record({ type: 'controlChanged', data: { seat, control: 'standIn', byAdmin: true } })
    .advance();
}

/** Undoes `suspend`. A seat that a bot has for any other reason stays with it. */
export function unsuspend(position: Position, playerId: string, now: number): Change {
  const { status, occupants } = position.match;
  const isOwed = occupants.some((one) => one.playerId === playerId && one.byAdmin);
  return status === 'active' && isOwed
    ? reclaim(position, playerId, now)
    : new Draft(position, now);
}

/** For a player who has left the game's tournament. A suspension that ends no longer returns the seat. */
export function leaveTournament(position: Position, playerId: string, now: number): Change {
  const { status, occupants, terms } = position.match;
  const seat = requireSeat(position.match, playerId);
  const occupant = itemAt(occupants, seat);
  const draft = new Draft(position, now);
  const isTheirs = botOf(occupant) === null || occupant.byAdmin;
  if (status !== 'active' || !terms.tournament || !isTheirs) return draft;
  return draft
    .record({ type: 'controlChanged', data: { seat, control: 'standIn', leftTournament: true } })
    .advance();
}

export function setOrder(
  position: Position,
  playerId: string,
  order: StandingOrder,
  now: number,
): Change {
  const { match, orders } = position;
  const { rules } = match;
  const seat = requireSeat(match, playerId);
  const terms = ['auction', 'max', ...Object.keys(rules.schemas.orderTerms ?? {})];
  const foreign = Object.keys(order).find((term) => !terms.includes(term));
  if (foreign) throw invalidField(foreign, `${rules.name} has no such term: leave it out`);

  const state = requireActive(match, 'it has no auction to bid in');
  const auction = rules.openAuction?.(state);
  if (auction?.number !== order.auction) {
    const current = auction ? `auction ${auction.number} is` : 'none is';
    throw new Refusal('stale_prompt', `Auction ${order.auction} is not running; ${current}.`);
  }
  if (auction.passed[seat]) throw new Refusal('stale_prompt', 'You are out of this auction.');
  if (itemAt(match.occupants, seat).control !== 'player') throw notYourTurn(match, seat);

  return new Draft({ match, orders: { ...orders, [seat]: order } }, now).advance();
}

export function withdrawOrder(position: Position, playerId: string, now: number): Change {
  const { match } = position;
  const seat = requireSeat(match, playerId);
  requireActive(match, 'it has no orders');
  const { [seat]: withdrawn, ...orders } = position.orders;
  return new Draft(withdrawn ? { match, orders } : position, now);
}

function handOver(position: Position, seat: Seat, control: Control, now: number): Change {
  const draft = new Draft(position, now);
  if (itemAt(position.match.occupants, seat).control === control) return draft;
  return draft.record({ type: 'controlChanged', data: { seat, control } }).advance();
}

function harmlessAction(match: Match, seat: Seat): Action {
  return match.rules.harmlessAction(requireActive(match, 'no move can be made'), seat);
}

function notYourTurn({ occupants, waitingOn }: Match, seat: Seat): Refusal {
  const details: Record<Control, string> = {
    player: `It was not your turn when this arrived. The game waits on seat ${waitingOn.join(', ')}.`,
    ...PLAYED_BY_BOT,
  };
  return new Refusal('not_your_turn', details[itemAt(occupants, seat).control]);
}
