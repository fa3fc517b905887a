import { inspect } from 'node:util';
import { v5 as uuidOf, NIL } from 'uuid';
import { itemAt } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import type { Action } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import type { Result } from '../../engine/standings.js';
import type { EventView } from '../../match/event-view.js';
import { create } from '../../match/lobby.js';
import type { Directory, GameView } from '../../match/view.js';
import { OfflineMatch, type StoredGame } from '../offline-match.js';
import { RandomSource } from '../random-source.js';
import { botsOf } from '../registry.js';
import { BotError, quote, type ArenaBot } from './arena-bot.js';

export interface Deal {
  readonly type: string;
  readonly options: object;
  /** Decides the deal and the dice. */
  readonly seed: string;
  /** Tells apart the games that share a deal. */
  readonly rotation: number;
}

export interface GameSetup extends Deal {
  /** By seat. */
  readonly bots: readonly ArenaBot[];
  readonly withDecisions?: boolean;
}

/** A move that a bot chose, and what it was shown. */
export interface ChosenMove {
  readonly seat: Seat;
  readonly game: GameView;
  readonly action: Action;
}

export interface PlayedGame {
  readonly table: OfflineMatch;
  readonly result: Result;
  /** By seat. */
  readonly thinking: readonly { moves: number; ms: number }[];
  /** Only `withDecisions`. */
  readonly decisions: readonly ChosenMove[];
}

/** A bot stopped a game. `game` is what it was shown. */
export class BotFailure extends Error {
  constructor(
    readonly bot: string,
    readonly game: GameView,
    message: string,
  ) {
    super(message);
  }
}

/** The arena has no clock, so that a seed gives the same export every time. */
export const ARENA_TIME = 0;

export async function playGame(setup: GameSetup): Promise<PlayedGame> {
  const { bots, type, seed, rotation, withDecisions } = setup;
  const table = new OfflineMatch(openTable(setup));
  const builtIn = botsOf(type);
  const decisions: ChosenMove[] = [];
  const chairs = bots.map((bot, seat) => ({
    bot,
    rng: RandomSource.seeded(`${seat} ${rotation} ${seed}`),
    seen: [] as EventView[],
    thinking: { moves: 0, ms: 0 },
  }));

  for (const turn of table.game.turns()) {
    const { seat } = turn;
    const { bot, rng, seen, thinking } = itemAt(chairs, seat);
    const game = withDecisions && table.view(seat);
    const history = () => {
      seen.push(...table.events(seat, seen.length));
      return seen;
    };
    let action: Action | undefined;
    try {
      const askedAt = performance.now();
      const answer =
        'choose' in bot
          ? bot.choose(table.view(seat), history, rng)
          : builtIn[bot.level](turn, rng);
      action = answer instanceof Promise ? await answer : answer;
      thinking.ms += performance.now() - askedAt;
      thinking.moves++;
      table.game.play({ seat, action, by: bot.level ? 'bot' : 'player' });
      if (game) decisions.push({ seat, game, action });
    } catch (error) {
      throw failureOf(bot, table.view(seat), error, action);
    }
  }

  for (const [seat, bot] of bots.entries()) {
    if (!('gameOver' in bot)) continue;
    await bot
      .gameOver?.(table.view(seat), () => table.events(seat))
      .catch((error: unknown) => {
        throw failureOf(bot, table.view(seat), error);
      });
  }
  const thinking = chairs.map((chair) => chair.thinking);
  return { table, result: table.game.finalResult(), thinking, decisions };
}

/** Deals a game. Throws a Refusal if the options or the number of seats are invalid. */
export function openTable(
  setup: Deal & { bots: readonly Pick<ArenaBot, 'name' | 'level'>[] },
): StoredGame {
  const { type, options, seed, rotation, bots } = setup;
  const game = {
    type,
    seats: bots.length,
    options,
    visibility: 'public' as const,
    invite: null,
    turnSeconds: null,
    autoplayForced: true,
    rated: false,
    seed,
    chosenSeed: true,
    rematchOf: null,
    reservedFor: null,
  };
  const entrants = bots.map(({ name, level }, seat) => {
    const playerId = `00000000-0000-4000-8000-${String(seat).padStart(12, '0')}`;
    return { playerId, entropy: null, level, name };
  });
  const id = uuidOf(Buffer.from(`${type} ${rotation} ${seed}`), NIL);
  const { match, events } = create(id, game, entrants, ARENA_TIME);
  const directory: Directory = new Map(
    entrants.map(({ playerId, name }) => [playerId, { id: playerId, name, kind: 'bot' }]),
  );
  return { match, events, directory };
}

function failureOf({ name }: ArenaBot, game: GameView, error: unknown, played?: Action) {
  if (played && error instanceof Refusal) {
    return new BotFailure(name, game, `played the illegal move ${quote(played)}. ${error.message}`);
  }
  const message = error instanceof BotError ? error.message : `failed: ${inspect(error)}`;
  return new BotFailure(name, game, message);
}
