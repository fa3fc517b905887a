import { itemAt } from '../../base/lists.js';
import { wilsonInterval, type Interval } from '../../base/statistics.js';
import type { GameReport } from './reports.js';

export interface Row {
  readonly bot: string;
  readonly games: number;
  /** A shared win counts as its share. */
  readonly wins: number;
  /** Wins per seat played, so that a bot in several seats compares with one in a single seat. */
  readonly winRate: number;
  /** 95%, on `winRate`. */
  readonly interval: Interval;
  /** `winRate` over the rate at which equal players win. */
  readonly timesFairShare: number;
  readonly meanScore: number;
  readonly msPerMove: number;
}

export class Scoreboard {
  games = 0;
  private readonly tallies;

  constructor(
    names: readonly string[],
    private readonly seats: number,
  ) {
    const zero = { games: 0, seats: 0, wins: 0, score: 0, moves: 0, ms: 0 };
    this.tallies = names.map((bot) => ({ bot, ...zero }));
  }

  add({ seats }: GameReport): void {
    this.games++;
    for (const bot of new Set(seats.map((seat) => seat.bot))) itemAt(this.tallies, bot).games++;
    for (const { bot, win, total, moves, ms } of seats) {
      const tally = itemAt(this.tallies, bot);
      tally.seats++;
      tally.wins += win;
      tally.score += total;
      tally.moves += moves;
      tally.ms += ms;
    }
  }

  /** Best first. A bot that has not played is left out. */
  rows(): Row[] {
    return this.tallies
      .filter(({ games }) => games > 0)
      .map(({ bot, games, seats, wins, score, moves, ms }) => {
        // One game is one trial, however many of its seats the bot holds.
        const { low, high } = wilsonInterval(wins, games);
        const perSeat = games / seats;
        return {
          bot,
          games,
          wins,
          winRate: wins / seats,
          interval: { low: low * perSeat, high: high * perSeat },
          timesFairShare: (wins / seats) * this.seats,
          meanScore: score / seats,
          msPerMove: ms / Math.max(1, moves),
        };
      })
      .sort((a, b) => b.winRate - a.winRate);
  }
}
