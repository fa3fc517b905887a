import { itemAt } from '../base/lists.js';
import { invalidField } from '../base/refusal.js';
import type { Seat } from '../engine/seats.js';
import { showEvents, type EventView } from './event-view.js';
import { isMatchEvent, type StoredEvent } from './events.js';
import { matchAt, type History } from './history.js';
import { isOver, wrongStatus, type Match } from './match.js';
import { showGameToBot, showPastGame, type Directory, type GameView } from './view.js';

// A game that is over, as any one seat saw it. Its export shows all of this and more.

/** With the prompt that the seat had after event `seq`. */
export function showGameInHindsight(
  game: History & { match: Match; directory: Directory },
  seat: Seat,
  seq: number,
): GameView {
  requireHindsight(game.match, seat);
  // Seats shift in a lobby, so this follows the player who ended up in it.
  const { playerId } = itemAt(game.match.occupants, seat);
  const past = matchAt(game, seq);
  const wasAsked = past.waitingOn.includes(seat) && isBetweenMoves(past, game.events);
  const shown = wasAsked
    ? showGameToBot(past, game.directory, seat)
    : showPastGame(past, game.directory, playerId);
  return { ...shown, invite: null };
}

/** Without the secrets that were kept from the seat until the end. */
export function showEventsInHindsight(
  match: Match,
  events: readonly StoredEvent[],
  seat: Seat,
): EventView[] {
  requireHindsight(match, seat);
  return showEvents({ ...match, status: 'active' }, events, seat);
}

export function requireHindsight(match: Match, seat: Seat): void {
  if (!isOver(match)) throw wrongStatus(match, 'each seat still has its secrets');
  const { length } = match.occupants;
  if (seat >= length) throw invalidField('seat', `must be under ${length}, the number of players`);
}

/** False while the consequences of a move are only half applied. */
function isBetweenMoves({ rules, seq }: Match, events: readonly StoredEvent[]): boolean {
  const next = events.find((event) => event.seq > seq && !isMatchEvent(event));
  return next === undefined || rules.moveOf(next) !== null;
}
