import type { HighBid } from '../../engine/high-bid/types.js';
import type { RandomSource } from '../random-source.js';
import type { Simulation } from '../search.js';
import type { Turn } from '../strategy.js';
import { Board } from './board.js';
import { Determinizer } from './determinization.js';
import type { Knowledge } from './knowledge.js';
import type { Outlook, Plan } from './plans.js';
import { Playout, type ComingLot } from './playout.js';
import { CARD_COUNTER } from './styles.js';
import { Trader } from './trader.js';
import { WinEstimator } from './win-estimator.js';
import { winNetwork } from './win-network.js';

/** One long chain can stick to one reading of a rival's play, so that seeds would disagree. */
const DEALS_A_CHAIN = 24;

/** An outlook that plays on through the top of each sample's deck. */
export interface DeckOutlook extends Outlook {
  readonly lotsAhead: number;
  lots: readonly ComingLot[];
}

/** Games that fit what a seat knows, one at a time, in which to try its plans. */
export class SampledGame {
  readonly playout: Playout;
  readonly estimator: WinEstimator;
  private readonly start: Board;
  private determinizer: Determinizer;
  private deals = 0;

  constructor(
    private readonly turn: Turn<HighBid>,
    private readonly knowledge: Knowledge,
    rng: RandomSource,
    private readonly doubtsModels = false,
  ) {
    const { params } = knowledge.board;
    knowledge.board.opener = turn.view.opener;
    this.determinizer = new Determinizer(knowledge, rng);
    this.start = new Board(params, turn.seats);
    this.playout = new Playout(new Board(params, turn.seats));
    this.playout.player(turn.seat).style = CARD_COUNTER;
    this.estimator = new WinEstimator(winNetwork, this.playout.board);
  }

  /** Takes a new sample of the hands and the rivals' ways. */
  deal(rng: RandomSource): Board {
    if (this.doubtsModels && ++this.deals % DEALS_A_CHAIN === 0)
      this.determinizer = new Determinizer(this.knowledge, rng);
    this.determinizer.deal(this.start, this.playout, rng);
    if (this.doubtsModels) this.determinizer.doubtModels(this.playout, rng);
    return this.start;
  }

  valuedBy(outlook: DeckOutlook): Simulation<Plan> {
    const { playout, doubtsModels } = this;
    const trader = new Trader(playout.board, this.turn.seat, this.estimator);
    const auctionWorths = new Map<number, number>();
    const sample = { playout, outlook, trader, doubtsModels, auctionWorths };
    return {
      determinize: (rng) => {
        this.deal(rng);
        outlook.lots = this.determinizer.comingLots(outlook.lotsAhead, rng);
        auctionWorths.clear();
      },
      playOut: (plan, sharedRng) => {
        playout.restart(this.start, sharedRng);
        return plan.worthIn(sample);
      },
    };
  }
}
