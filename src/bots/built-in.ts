import type { Action } from '../engine/rules.js';
import type { EventView } from '../match/event-view.js';
import type { BotLevel } from '../match/events.js';
import type { GameView } from '../match/view.js';
import type { RandomSource } from './random-source.js';
import { botsOf } from './registry.js';
import type { Turn } from './strategy.js';

/** A built-in bot's move, from the Game and the events as its seat is shown them. */
export function builtInAction(
  level: BotLevel,
  game: GameView,
  events: () => readonly EventView[],
  rng: RandomSource,
  searchBudget?: number,
): Action {
  return botsOf(game.type)[level](turnOf(game, events), rng, searchBudget);
}

export function turnOf(game: GameView, events: () => readonly EventView[]): Turn {
  const { you, seats, options, state: view } = game;
  if (!you?.prompt || !view) throw new Error(`Game ${game.id} is not waiting on this bot`);
  return { seat: you.seat, seats, options, view, legal: you.prompt.legal, events };
}
