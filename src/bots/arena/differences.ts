import { itemAt } from '../../base/lists.js';
import { Z_95, type Interval } from '../../base/statistics.js';
import type { GameReport } from './reports.js';

/** How much higher `bot`'s win rate is than `over`'s. */
export interface Difference {
  readonly bot: string;
  readonly over: string;
  readonly deals: number;
  readonly difference: number;
  /** 95%. */
  readonly interval: Interval;
}

/** Compares bots deal by deal, so that the luck of a deal, which they share, cancels. */
export class Differences {
  private deal: GameReport[] = [];
  private deals = 0;
  /** By bot and by rival: the sum over deals of the gap in their win rates, and of its square. */
  private readonly gaps;

  constructor(
    private readonly names: readonly string[],
    private readonly gamesInADeal: number,
  ) {
    this.gaps = names.map(() => names.map(() => ({ sum: 0, squares: 0 })));
  }

  /** In the order of the schedule. A deal counts once all its games are in. */
  add(report: GameReport): void {
    if (this.deal.push(report) < this.gamesInADeal) return;
    const seats = this.deal.flatMap((game) => game.seats);
    const rates = this.names.map((_, bot) => {
      const held = seats.filter((seat) => seat.bot === bot);
      return held.reduce((wins, { win }) => wins + win, 0) / held.length;
    });
    rates.forEach((rate, bot) => {
      itemAt(this.gaps, bot).forEach((tally, rival) => {
        const gap = rate - itemAt(rates, rival);
        tally.sum += gap;
        tally.squares += gap ** 2;
      });
    });
    this.deals++;
    this.deal = [];
  }

  /** Each bot of `ranked` over each that comes after it. */
  among(ranked: readonly string[]): Difference[] {
    const { names, deals } = this;
    if (deals === 0) return [];
    return ranked.flatMap((bot, place) =>
      ranked.slice(place + 1).map((over) => {
        const { sum, squares } = itemAt(itemAt(this.gaps, names.indexOf(bot)), names.indexOf(over));
        const interval = pairedInterval(sum, squares, deals);
        return { bot, over, deals, difference: sum / deals, interval };
      }),
    );
  }
}

/**
 * A 95% interval for the mean of gaps that lie from -1 to 1. As in Bonett and Price's for paired
 * proportions, one gap of each extreme is added, so that a few deals that agree prove little.
 */
function pairedInterval(sum: number, squares: number, deals: number): Interval {
  const count = deals + 2;
  const centre = sum / count;
  const reach = Z_95 * Math.sqrt(((squares + 2) / count - centre ** 2) / count);
  return { low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}
