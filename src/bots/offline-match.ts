import { itemAt } from '../base/lists.js';
import { seededChance } from '../engine/chance.js';
import type { GameEvent } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { Result } from '../engine/standings.js';
import { showEvents, type EventView } from '../match/event-view.js';
import { isMatchEvent, type StoredEvent } from '../match/events.js';
import { evolve } from '../match/fold.js';
import type { Match } from '../match/match.js';
import { withPlaces } from '../match/places.js';
import { showGameToBot, showPastGame, type Directory, type GameView } from '../match/view.js';
import { OfflineGame } from './offline-game.js';

/** A game that has started, as a server would store it. */
export interface StoredGame {
  readonly match: Match;
  readonly events: readonly StoredEvent[];
  readonly directory: Directory;
}

/** An OfflineGame that can also be shown and exported as a server would, at a cost only if asked. */
export class OfflineMatch {
  readonly game: OfflineGame;
  /** How many of the game's events `lastStored` has. */
  private storedCount: number;

  constructor(private lastStored: StoredGame) {
    const { rules, terms, seats, occupants, state } = lastStored.match;
    const { options, autoplayForced, seed } = terms;
    const chance = seededChance(
      seed,
      occupants.map(({ entropy }) => entropy),
    );
    const events: GameEvent[] = lastStored.events.filter((event) => !isMatchEvent(event));
    const setup = { rules, options, seats, chance, autoplayForced };
    this.storedCount = events.length;
    this.game = new OfflineGame(setup, state ?? undefined, events);
  }

  get seq(): number {
    const unstored = this.game.events.length - this.storedCount;
    return this.result ? this.stored.match.seq : this.lastStored.match.seq + unstored;
  }

  get result(): Result | null {
    const { outcome } = this.game;
    return this.lastStored.match.result ?? (outcome && this.placed(outcome.result));
  }

  /** Every move made here is its player's own, so nobody ends up absent. */
  placed(scored: Result): Result {
    const { terms, occupants, resigned } = this.lastStored.match;
    const present = occupants.map((occupant) => ({ ...occupant, hasMoved: true }));
    return withPlaces(scored, { terms, occupants: present, resigned });
  }

  get stored(): StoredGame {
    const { events, outcome } = this.game;
    if (events.length === this.storedCount) return this.lastStored;
    let { match } = this.lastStored;
    const added = events.slice(this.storedCount);
    const { result } = this;
    if (outcome) added.push({ type: 'gameFinished', data: { reason: outcome.reason, result } });
    const log = [...this.lastStored.events];
    for (const { type, data } of added) {
      const event = { seq: match.seq + 1, at: match.updatedAt, type, data, deadline: null };
      match = evolve(match, event);
      log.push(event);
    }
    this.storedCount = events.length;
    return (this.lastStored = { ...this.lastStored, match, events: log });
  }

  /** The Game as a seat sees it, or with null, a spectator. */
  view(seat: Seat | null): GameView {
    const { match, directory } = this.stored;
    if (seat === null) return showPastGame(match, directory, null);
    return match.waitingOn.includes(seat)
      ? showGameToBot(match, directory, seat)
      : showPastGame(match, directory, itemAt(match.occupants, seat).playerId);
  }

  /** The events past `after`, as a seat sees them. */
  events(seat: Seat | null, after = 0): EventView[] {
    const { match, events } = this.stored;
    return showEvents(match, events.slice(after), seat);
  }
}
