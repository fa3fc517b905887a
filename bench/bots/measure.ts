import { itemAt, range, sum } from '../../src/base/lists.js';
import { wilsonInterval, type Interval } from '../../src/base/statistics.js';
import { OfflineGame } from '../../src/bots/offline-game.js';
import { RandomSource } from '../../src/bots/random-source.js';
import type { GameBots } from '../../src/bots/strategy.js';
import { seededChance } from '../../src/engine/chance.js';
import { rulesOf } from '../../src/engine/registry.js';
import type { GameTypes } from '../../src/engine/rules.js';
import { perSeat } from '../../src/engine/seats.js';
import { shareOfWin } from '../../src/engine/standings.js';
import type { Table } from './series.js';

/** `(turn, rng) => action`. Being a method's type, it lets one game's player stand as any game's. */
export type Player<G extends GameTypes = GameTypes> = GameBots<G>['steady'];

export interface Finish {
  /** 1 for a win, a part of 1 for a shared one. */
  readonly win: number;
  /** The hero's score less the best of the others'. */
  readonly lead: number;
}

export interface Strength {
  readonly games: number;
  readonly timesFairShare: number;
  /** Wilson's 95% interval for `timesFairShare`, with each game as one trial. */
  readonly interval: Interval;
  readonly meanLead: number;
  /** CPU time, so that other work on the machine does not count. */
  readonly msPerMove: number;
}

/** One `hero` in each seat in turn among copies of `others`. `games` rounds up to whole deals. */
export function measure(
  hero: Player,
  others: Player,
  table: Table,
  games: number,
  seed: string,
): Strength {
  const { seats } = table;
  let micros = 0;
  let moves = 0;
  const timed: Player = (turn, rng) => {
    const before = process.cpuUsage();
    const action = hero(turn, rng);
    const { user, system } = process.cpuUsage(before);
    micros += user + system;
    moves++;
    return action;
  };

  const finishes = range(1, Math.ceil(games / seats)).flatMap((deal) =>
    perSeat(seats, (seat) => playOne(timed, others, table, seat, `${seed}/${deal}`)),
  );
  const played = finishes.length;
  const wins = sum(finishes.map(({ win }) => win));
  const { low, high } = wilsonInterval(wins, played);
  return {
    games: played,
    timesFairShare: (wins / played) * seats,
    interval: { low: low * seats, high: high * seats },
    meanLead: sum(finishes.map(({ lead }) => lead)) / played,
    msPerMove: micros / 1000 / moves,
  };
}

/** One game, straight through the engine. The seed fixes the deal, the dice and the players' draws. */
export function playOne(
  hero: Player,
  others: Player,
  { type, seats, options: chosen = {} }: Table,
  heroSeat: number,
  seed: string,
): Finish {
  const rules = rulesOf(type);
  const options = rules.resolveOptions(chosen);
  const chance = seededChance(seed);
  const rngs = perSeat(seats, (seat) => RandomSource.seeded(`${seed}/${heroSeat}/${seat}`));
  const game = new OfflineGame({ rules, options, seats, chance }).advance();
  for (const turn of game.turns()) {
    const { seat, legal } = turn;
    const action = (seat === heroSeat ? hero : others)(turn, itemAt(rngs, seat));
    try {
      game.play({ seat, action, by: 'bot' });
    } catch (cause) {
      const move = JSON.stringify({ seat, action, legal });
      throw new Error(`Illegal move at ${type}, seed ${seed}, hero in seat ${heroSeat}: ${move}`, {
        cause,
      });
    }
  }

  const result = game.finalResult();
  const totals = result.standings.toSorted((a, b) => a.seat - b.seat).map(({ total }) => total);
  const lead = itemAt(totals, heroSeat) - Math.max(...totals.toSpliced(heroSeat, 1));
  return { win: shareOfWin(result, heroSeat), lead };
}
