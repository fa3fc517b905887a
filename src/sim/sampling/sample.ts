import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../base/lists.js';
import { invalidField } from '../../base/refusal.js';
import { builtInAction } from '../../bots/built-in.js';
import { RandomSource } from '../../bots/random-source.js';
import { drawsFrom, seededChance } from '../../engine/chance.js';
import type { Action, Move } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import { showEvents } from '../../match/event-view.js';
import type { BotLevel, StoredEvent } from '../../match/events.js';
import { evolve, fold } from '../../match/fold.js';
import { requireActive, type Match } from '../../match/match.js';
import { showGameToBot, showPastGame, type Directory } from '../../match/view.js';
import { directoryFrom, isPlayEvent, type SimPosition } from '../position.js';
import { forSaleSecrets } from './for-sale.js';
import { highBidSecrets } from './high-bid.js';
import { Impossible, type Secrets } from './secrets.js';
import type { SeenGame } from './seen-game.js';

const SECRETS: readonly Secrets[] = [forSaleSecrets, highBidSecrets];

/** No sealed move rolls a die. */
const NO_CHANCE = seededChance('');

/**
 * One whole game for each seed, each of which would have shown the viewer just what they saw.
 * `opponents` makes the sealed moves that are in but not yet revealed.
 */
export function samplePositions(
  seen: SeenGame,
  seeds: readonly string[],
  opponents: BotLevel,
): SimPosition[] {
  try {
    const sampler = new Sampler(seen, opponents);
    const positions = seeds.map((seed) => sampler.sample(seed));
    // The viewer sees the same in all of them, so one will do.
    if (positions[0]) requireSameView(seen, positions[0]);
    return positions;
  } catch (error) {
    // The rules apply events unchecked, so those that fit no game can fail anywhere in them.
    const cause = error instanceof Error ? error.message : String(error);
    throw invalidField('events', `they do not lead to this Game: ${cause}`);
  }
}

class Sampler {
  private readonly seat: Seat | null;
  private readonly secrets: Secrets;
  private readonly dealer: ReturnType<Secrets['dealer']>;
  private readonly directory: Directory;

  constructor(
    private readonly seen: SeenGame,
    private readonly opponents: BotLevel,
  ) {
    const { game, terms, events } = seen;
    const secrets = SECRETS.find(({ type }) => type === game.type);
    if (!secrets) throw new Error(`${game.type} has no sampler`);
    this.secrets = secrets;
    this.seat = game.you?.seat ?? null;
    this.directory = directoryFrom(game.players);
    this.dealer = secrets.dealer({
      options: terms.options,
      seats: game.seats,
      seat: this.seat,
      events: events.filter(isPlayEvent),
    });
  }

  /** Writes the game's log again with its secrets made up. The seed also rolls the dice to come. */
  sample(seed: string): SimPosition {
    const { game, terms, events: shown } = this.seen;
    const rng = RandomSource.seeded(seed);
    const events: StoredEvent[] = [{ ...itemAt(shown, 0), data: { ...terms, seed } }];
    let match = fold(game.id, events);
    for (const event of shown.slice(1)) {
      const data = this.secretsOf(event, { match, events, directory: this.directory }, rng);
      const whole = data ? { ...event, data: { ...event.data, ...data } } : event;
      match = evolve(match, whole);
      events.push(whole);
    }
    return { match, events, directory: this.directory };
  }

  private secretsOf(event: StoredEvent, before: SimPosition, rng: RandomSource): object | null {
    if (event.type === 'dealt') return this.dealer(drawsFrom(() => rng.fraction() * 2 ** 32));
    if (event.type !== this.secrets.sealedEvent) return null;
    const { seat, by } = event.data as Omit<Move, 'action'>;
    if (seat === this.seat) return null;

    const action = this.revealedAfter(event, seat) ?? this.guess({ seat, by }, before, rng);
    const { rules, state } = playing(before.match);
    const decision = rules.decide(state, { seat, action, by }, NO_CHANCE);
    if ('illegal' in decision) throw new Impossible(`event ${event.seq} is an illegal move`);
    return itemAt(decision.events, 0).data;
  }

  private revealedAfter({ seq }: StoredEvent, seat: Seat): Action | null {
    const { events } = this.seen;
    for (let index = seq; index < events.length; index++) {
      const action = this.secrets.revealed(itemAt(events, index), seat);
      if (action) return action;
    }
    return null;
  }

  private guess(
    { seat, by }: Omit<Move, 'action'>,
    { match, events, directory }: SimPosition,
    rng: RandomSource,
  ): Action {
    const { rules, state } = playing(match);
    // Everyone can see who made a move, and knows what the server plays on a timeout.
    if (by === 'timeout') return rules.harmlessAction(state, seat);
    const game = showGameToBot(match, directory, seat);
    return builtInAction(this.opponents, game, () => showEvents(match, events, seat), rng);
  }
}

function requireSameView({ game }: SeenGame, { match, directory }: SimPosition): void {
  if (match.status !== 'active' || match.waitingOn.length === 0) {
    throw new Impossible('it waits on nobody after them');
  }
  if (match.occupants.length !== game.seats) throw new Impossible('its players differ');
  const viewer = game.you && itemAt(match.occupants, game.you.seat).playerId;
  const { view } = match.rules.schemas;
  const sampled = view.parse(showPastGame(match, directory, viewer).state);
  if (isDeepStrictEqual(sampled, view.safeParse(game.state).data)) return;
  throw new Impossible('its `state` differs. Were both read as the same seat, of the same game?');
}

function playing(match: Match) {
  return { rules: match.rules, state: requireActive(match, 'it cannot be sampled') };
}
