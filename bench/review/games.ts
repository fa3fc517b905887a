import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../src/base/lists.js';
import { OfflineGame } from '../../src/bots/offline-game.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { botsOf } from '../../src/bots/registry.js';
import type { GameBots, Judgement, Position } from '../../src/bots/strategy.js';
import { seededChance } from '../../src/engine/chance.js';
import { rulesOf } from '../../src/engine/registry.js';
import type { Action } from '../../src/engine/rules.js';
import { perSeat, type Seat } from '../../src/engine/seats.js';
import { opensRound } from '../../src/match/chances.js';
import type { Player } from '../bots/measure.js';
import type { Entrant } from '../bots/players.js';
import type { Table } from '../bots/series.js';

export interface Settings {
  readonly games: number;
  readonly seed: string;
  readonly budget: number;
  readonly playBudget: number;
  readonly playouts: number;
}

export interface Decision {
  /** The game just before the move. Copy it to play on. */
  readonly before: OfflineGame;
  readonly seat: Seat;
  readonly played: Action;
}

export interface PlayedGame {
  readonly seed: string;
  readonly bots: GameBots;
  /** By seat. */
  readonly players: readonly Entrant[];
  readonly finished: OfflineGame;
  readonly decisions: readonly Decision[];
}

/** Fresh games, in which each seat goes to one of the entrants at random. */
export function* gamesAt(
  tables: readonly Table[],
  entrants: readonly Entrant[],
  { games, seed, playBudget }: Settings,
): Generator<PlayedGame> {
  for (const table of tables) {
    const bots = botsOf(table.type);
    const expert: Player = (turn, rng) => bots.expert(turn, rng, playBudget);
    const field = entrants.map((one) => (one.name === 'expert' ? { ...one, player: expert } : one));
    for (let game = 1; game <= games; game++)
      yield play(table, field, `${seed}/${table.seats}/${game}`);
  }
}

function play(table: Table, entrants: readonly Entrant[], seed: string): PlayedGame {
  const { type, seats } = table;
  const rules = rulesOf(type);
  const options = rules.resolveOptions(table.options ?? {});
  const rng = RandomSource.seeded(seed);
  const players = perSeat(seats, () => rng.pick(entrants));
  const game = new OfflineGame({ rules, options, seats, chance: seededChance(seed) }).advance();
  const decisions: Decision[] = [];
  for (const turn of game.turns()) {
    const { seat, legal } = turn;
    const played = itemAt(players, seat).player(turn, rng);
    if (!isDeepStrictEqual(legal, [played])) decisions.push({ before: game.copy(), seat, played });
    game.play({ seat, action: played, by: 'bot' });
  }
  return { seed, bots: botsOf(type), players, finished: game, decisions };
}

/** Before each round, from the first after the deal. */
export function* positionsIn({ finished: { setup, events } }: PlayedGame): Generator<Position> {
  const { rules, options, seats } = setup;
  let state = rules.initial(options, seats);
  for (const [index, event] of events.entries()) {
    if (index > 0 && opensRound(rules, options, event))
      yield { seats, options, state, events: events.slice(0, index) };
    state = rules.evolve(state, event);
  }
}

/** `attempt` picks the judge's random numbers. */
export function judged(
  { bots, seed }: PlayedGame,
  { before, seat, played }: Decision,
  budget: number,
  attempt = 0,
): Judgement {
  const rng = RandomSource.seeded(`${seed}/judge/${before.events.length}/${attempt}`);
  return bots.judge(before.turnOf(seat), played, rng, budget);
}

export function chancesIn(game: PlayedGame, budget: number): (readonly number[])[] {
  const rng = RandomSource.seeded(`${game.seed}/chances`);
  return [...positionsIn(game)].map((position) => game.bots.chances(position, rng, budget));
}
