import { itemAt } from '../base/lists.js';
import { Refusal } from '../base/refusal.js';
import { actionOrFault, quote } from '../bots/arena/arena-bot.js';
import { OfflineGame } from '../bots/offline-game.js';
import { OfflineMatch, type StoredGame } from '../bots/offline-match.js';
import { RandomSource } from '../bots/random-source.js';
import { botsOf } from '../bots/registry.js';
import { seededChance } from '../engine/chance.js';
import type { Encoding, Observer, Picks } from '../engine/encoding.js';
import type { Action, Legal, Viewer } from '../engine/rules.js';
import { perSeat, type Seat } from '../engine/seats.js';
import type { BotLevel } from '../match/events.js';
import { dealtAt, type Table } from './table.js';

/** An action's number in the encoding, or the action itself. */
export type Choice = number | Action;

export interface TrainingTable extends Table {
  readonly encoding: Encoding;
  /** By seat: a built-in bot, or null for a seat that the caller plays. */
  readonly bots: readonly (BotLevel | null)[];
}

const SPECTATOR: Viewer = { seat: null, gameOver: false };
const NO_PICKS: Picks = [];

/** One game of a batch. Its seed and the caller's choices decide all of it, the bots' moves too. */
export class Episode {
  readonly game: OfflineGame;
  readonly choices: Choice[] = [];
  /** The seat to move. At the end, the caller's first. */
  seat: Seat = 0;
  private legal: readonly Legal[] = [];
  private picks = NO_PICKS;
  private readonly observer: Observer;
  private eventsSeen = 0;
  private rng?: RandomSource;

  constructor(
    private readonly table: TrainingTable,
    private readonly seed: string,
    /** Bots read them. Otherwise a batch is quicker and smaller without. */
    readonly keepsEvents = table.bots.some(Boolean),
  ) {
    const { rules, options, seats } = table;
    const entropy = perSeat(seats, () => null);
    const chance = seededChance(seed, entropy);
    this.game = new OfflineGame({ rules, options, seats, chance }).advance();
    this.observer = table.encoding.observer();
    this.playBots();
  }

  /** Refuses what cannot be played. `mask` is what `writeMask` last wrote. */
  check(given: unknown, mask: Int8Array): Choice {
    if (typeof given === 'number' && mask[given] === 1) return given;
    if (typeof given !== 'object' || Array.isArray(given) || this.game.outcome) {
      throw new Refusal('illegal_action', `${quote(given)} is not a number that the mask allows.`);
    }
    const action = actionOrFault(given, this.table.rules, () => undefined);
    if (typeof action === 'string') throw new Refusal('invalid_request', action);
    this.game.decide({ seat: this.seat, action, by: 'player' });
    return action;
  }

  play(choice: Choice): void {
    const { seat, legal, picks } = this;
    this.choices.push(choice);
    const action =
      typeof choice === 'number' ? this.table.encoding.action(choice, legal, picks) : choice;
    if (action) {
      this.picks = NO_PICKS;
      this.game.play({ seat, action, by: 'player' });
      this.playBots();
    } else this.picks = [...picks, choice as number];
  }

  writeMask(mask: Int8Array): void {
    mask.fill(0);
    this.table.encoding.mask(this.legal, this.picks, mask);
  }

  writeObservation(observation: Float32Array, seat = this.seat): void {
    const { rules } = this.table;
    const { events, state } = this.game;
    while (this.eventsSeen < events.length) {
      const event = itemAt(events, this.eventsSeen++);
      this.observer.see({ type: event.type, data: rules.showEvent(event, SPECTATOR) });
    }
    if (!this.keepsEvents) this.eventsSeen = events.length = 0;
    const picks = seat === this.seat ? this.picks : NO_PICKS;
    observation.fill(0);
    this.observer.observe(rules.view(state, seat), seat, picks, observation);
  }

  /** As a server would store it. Only with `keepsEvents`. */
  stored(): StoredGame {
    const match = new OfflineMatch(dealtAt(this.table, this.seed, this.table.bots));
    match.game.apply(this.game.events.slice(match.game.events.length));
    match.game.advance();
    return match.stored;
  }

  private playBots(): void {
    const { game } = this;
    const { rules, bots } = this.table;
    for (let seat, level; (seat = game.waitingOn[0]) !== undefined && (level = bots[seat]);) {
      this.rng ??= RandomSource.seeded(`bots ${this.seed}`);
      const action = botsOf(rules.type)[level](game.turnOf(seat), this.rng);
      game.play({ seat, action, by: 'player' });
    }
    this.seat = game.waitingOn[0] ?? bots.indexOf(null);
    this.legal = rules.legal(game.state, this.seat);
  }
}
