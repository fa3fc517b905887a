import { sum } from '../../base/lists.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import type { Seat } from '../../engine/seats.js';
import type { Turn } from '../strategy.js';
import type { Lookahead } from './lookahead.js';
import { paramsOf, setOf, withSet, type SetInfo } from './params.js';
import { BANK, NOBODY, type Playout } from './playout.js';
import { sellableSets } from './steady.js';
import type { Trader } from './trader.js';

/** A sampled game, in which a plan is tried. `trader` is the bot's own seat. */
export interface Sample {
  readonly playout: Playout;
  readonly lookahead: Lookahead;
  readonly trader: Trader;
}

/** A candidate move, played in a sample to the end of its auction or trade. */
export interface Plan {
  readonly action: Action;
  chanceIn(sample: Sample): number;
}

/** After an open bid, it stays in up to `limit`. */
export function planOf(turn: Turn<HighBid>, action: Action, limit = 0): Plan {
  return { action, chanceIn: chanceAfter(turn, action, limit) };
}

function chanceAfter(turn: Turn<HighBid>, action: Action, limit: number): Plan['chanceIn'] {
  switch (action.type) {
    case 'bid':
      return openAuction(turn, turn.seat, action.amount, limit);
    case 'pass':
      return openAuction(turn, turn.view.highBidder ?? NOBODY, Math.max(...turn.view.bids), 0);
    case 'sealedBid':
      return sealedAuction(turn, action.amount);
    case 'sell':
      return sale(turn, setOf(paramsOf(turn.options), action.card));
    case 'buy':
      return purchase(turn, action);
    case 'callEnd':
      return ({ playout }) => playout.board.shareOfWin(turn.seat);
    case 'done':
      return ({ lookahead }) => lookahead.chanceAfterTrade();
  }
}

function openAuction(
  turn: Turn<HighBid>,
  leader: Seat,
  price: number,
  limit: number,
): Plan['chanceIn'] {
  const { seat, view } = turn;
  const set = setOnOffer(turn);
  const seller = view.lot?.seller ?? BANK;
  return ({ playout, lookahead }) => {
    playout.setLimits(set, false, seller);
    view.passed.forEach((passed, other) => {
      if (passed) playout.player(other).limit = 0;
    });
    playout.player(seat).limit = limit;
    const winner = playout.openAuction(set, seller, seat + 1, leader, price);
    return lookahead.chanceBeforeTrade(playout.traderAfter(winner, seller), view.trade?.salesLeft);
  };
}

function sealedAuction(turn: Turn<HighBid>, amount: number): Plan['chanceIn'] {
  const set = setOnOffer(turn);
  return ({ playout, lookahead }) => {
    playout.setLimits(set, true, BANK);
    playout.player(turn.seat).limit = amount;
    return lookahead.chanceBeforeTrade(playout.traderAfter(playout.sealedAuction(set), BANK));
  };
}

/** It goes on to sell more only if that should win the game. */
function sale(turn: Turn<HighBid>, set: SetInfo): Plan['chanceIn'] {
  const sellable = sellableSets(turn);
  const salesLeft = (turn.view.trade?.salesLeft ?? 1) - 1;
  return (sample) => {
    const { playout, trader } = sample;
    const rest = withSet(sellable, set, playout.sell(turn.seat, set));
    playout.sellWhile(turn.seat, (mask, left) => trader.saleToFinish(mask, left), rest, salesLeft);
    trader.buyBest();
    return chanceIfStopping(sample);
  };
}

function purchase(
  { seat, options }: Turn<HighBid>,
  { market, cards }: Action & { type: 'buy' },
): Plan['chanceIn'] {
  const sets = cards.map((card) => setOf(paramsOf(options), card));
  const price = sum(cards.map((card) => priceOf(options.catalogue, card, market)));
  return (sample) => {
    const { playout } = sample;
    playout.board.buy(playout.player(seat).hand, { market, sets, price }, 1);
    return chanceIfStopping(sample);
  };
}

/** It calls the end if that wins. */
function chanceIfStopping({ trader, lookahead }: Sample): number {
  return trader.shortOfWinning() <= 0 ? 1 : lookahead.chanceAfterTrade();
}

export function setOnOffer({ view, options }: Turn<HighBid>): SetInfo {
  return setOf(paramsOf(options), view.lot?.card ?? '');
}
