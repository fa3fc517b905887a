import { inspect } from 'node:util';
import { v5 as uuidOf, NIL } from 'uuid';
import { itemAt } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import type { Action } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import type { Result } from '../../engine/standings.js';
import type { Change } from '../../match/draft.js';
import { showEvents, type EventView } from '../../match/event-view.js';
import type { StoredEvent } from '../../match/events.js';
import { create } from '../../match/lobby.js';
import { promptIdOf, type Match } from '../../match/match.js';
import { act, actAsBot } from '../../match/moves.js';
import { showGameToBot, showPastGame, type Directory, type GameView } from '../../match/view.js';
import { RandomSource } from '../random-source.js';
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
}

export interface GameOutcome {
  readonly result: Result;
  /** By seat. */
  readonly thinking: readonly { moves: number; ms: number }[];
}

/** A move that a bot chose, and what it was shown. */
export interface ChosenMove {
  readonly seat: Seat;
  readonly game: GameView;
  readonly action: Action;
}

export interface PlayedGame extends GameOutcome {
  readonly decisions: readonly ChosenMove[];
  readonly match: Match;
  readonly events: readonly StoredEvent[];
  readonly directory: Directory;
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

/** Plays one game through the same commands and views as the server. */
export async function playGame(setup: GameSetup): Promise<PlayedGame> {
  const { bots } = setup;
  const directory = directoryOf(bots);
  let change = openTable(setup);
  const events = [...change.events];
  const decisions: ChosenMove[] = [];
  const chairs = bots.map((bot, seat) => ({
    bot,
    rng: rngOf(setup, seat),
    seen: [] as EventView[],
    thinking: { moves: 0, ms: 0 },
  }));

  while (change.match.result === null) {
    const { match } = change;
    const seat = itemAt(match.waitingOn, 0);
    const { bot, rng, seen, thinking } = itemAt(chairs, seat);
    const game = showGameToBot(match, directory, seat);
    const history = () => {
      seen.push(...showEvents(match, events.slice(seen.length), seat));
      return seen;
    };
    try {
      const askedAt = performance.now();
      const answer = bot.choose(game, history, rng);
      const action = answer instanceof Promise ? await answer : answer;
      thinking.ms += performance.now() - askedAt;
      thinking.moves++;
      change = move(change, seat, action);
      decisions.push({ seat, game, action });
    } catch (error) {
      throw failureOf(bot, game, error);
    }
    events.push(...change.events);
  }

  const { match } = change;
  for (const [seat, bot] of bots.entries()) {
    if (!bot.gameOver) continue;
    const game = showPastGame(match, directory, playerIdOf(seat));
    await bot
      .gameOver(game, () => showEvents(match, events, seat))
      .catch((error: unknown) => {
        throw failureOf(bot, game, error);
      });
  }
  return {
    result: change.match.result,
    match,
    events,
    decisions,
    directory,
    thinking: chairs.map((chair) => chair.thinking),
  };
}

/** Deals a game. Throws a Refusal if the options or the number of seats are invalid. */
export function openTable(setup: Deal & { bots: readonly Pick<ArenaBot, 'level'>[] }): Change {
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
  const entrants = bots.map(({ level }, seat) => ({
    playerId: playerIdOf(seat),
    entropy: null,
    level,
  }));
  const id = uuidOf(Buffer.from(`${type} ${rotation} ${seed}`), NIL);
  return create(id, game, entrants, ARENA_TIME);
}

export function rngOf({ seed, rotation }: Deal, seat: Seat): RandomSource {
  return RandomSource.seeded(`${seat} ${rotation} ${seed}`);
}

export function directoryOf(bots: readonly Pick<ArenaBot, 'name'>[]): Directory {
  return new Map(
    bots.map(({ name }, seat) => {
      const id = playerIdOf(seat);
      return [id, { id, name, kind: 'bot' }];
    }),
  );
}

function failureOf({ name }: ArenaBot, game: GameView, error: unknown): BotFailure {
  const message = error instanceof BotError ? error.message : `failed: ${inspect(error)}`;
  return new BotFailure(name, game, message);
}

function playerIdOf(seat: Seat): string {
  return `00000000-0000-4000-8000-00000000000${seat}`;
}

function move(position: Change, seat: Seat, action: Action): Change {
  const { playerId, level } = itemAt(position.match.occupants, seat);
  const promptId = promptIdOf(position.match);
  try {
    return level === null
      ? act(position, { playerId, action, promptId }, ARENA_TIME)
      : actAsBot(position, { seat, action, promptId }, ARENA_TIME);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new BotError(`played the illegal move ${quote(action)}. ${error.message}`);
  }
}
