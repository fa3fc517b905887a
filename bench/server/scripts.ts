import { itemAt, range } from '../../src/base/lists.js';
import { seededChance, type Draws } from '../../src/engine/chance.js';
import type { Action, Legal } from '../../src/engine/rules.js';
import { create } from '../../src/match/lobby.js';
import { promptIdOf } from '../../src/match/match.js';
import { act } from '../../src/match/moves.js';

export const SEATS = 4;
export const GAMES_AT_ONCE = 64;

export interface ScriptedMove {
  readonly seat: number;
  readonly action: Action;
  readonly promptId: string;
}

/** A whole game worked out beforehand, so that every server is sent the very same moves. */
export interface Script {
  /** The body that creates it. Forced moves are left to the clients, as boardgame.io leaves them. */
  readonly game: {
    type: string;
    seats: number;
    options: object;
    seed: string;
    autoplayForced: false;
  };
  readonly moves: readonly ScriptedMove[];
}

interface Bounds extends Legal {
  readonly min?: number;
  readonly cards?: readonly number[];
}

type Policy = (legal: readonly Bounds[], draws: Draws) => Action & Record<string, unknown>;

/** For Sale: raises by the minimum half of the time, and selects any property. */
export function forSaleScripts(count = GAMES_AT_ONCE): Script[] {
  return range(1, count).map((number) =>
    scriptOf('for-sale', {}, `bench-${number}`, (legal, draws) => {
      const { type, min, cards } = itemAt(legal, draws.below(legal.length));
      if (cards) return { type, card: itemAt(cards, draws.below(cards.length)) };
      return min === undefined ? { type } : { type, amount: min };
    }),
  );
}

/** High Bid with the largest catalogue, and everyone passing: many moves, all alike. */
export function longScripts(): Script[] {
  const catalogue = range(1, 20).map((set) => ({
    id: `set${set}`,
    name: `Set ${set}`,
    value: 1000,
    pieces: range(1, 6).map((piece) => ({ name: `Piece ${piece}`, value: 100 })),
  }));
  return range(1, GAMES_AT_ONCE).map((number) =>
    scriptOf('high-bid', { catalogue, buyerCards: 0 }, `bench-${number}`, (legal) => ({
      type: legal.some(({ type }) => type === 'pass') ? 'pass' : 'done',
    })),
  );
}

export function scriptOf(type: string, options: object, seed: string, policy: Policy): Script {
  const game = { type, seats: SEATS, options, seed, autoplayForced: false } as const;
  const terms = {
    ...game,
    visibility: 'public',
    invite: null,
    turnSeconds: null,
    rated: false,
    chosenSeed: true,
    rematchOf: null,
    reservedFor: null,
  } as const;
  const entrants = range(0, SEATS - 1).map((seat) => ({
    playerId: `${seat}`,
    entropy: null,
    level: null,
  }));
  const draws = seededChance(seed)('policy');
  const moves: ScriptedMove[] = [];

  let position = create('script', terms, entrants, 0);
  while (position.match.status === 'active') {
    const { rules, state, waitingOn } = position.match;
    const seat = itemAt(waitingOn, 0);
    const action = policy(state ? rules.legal(state, seat) : [], draws);
    const promptId = promptIdOf(position.match);
    moves.push({ seat, action, promptId });
    position = act(position, { playerId: `${seat}`, action, promptId }, 0);
  }
  return { game, moves };
}
