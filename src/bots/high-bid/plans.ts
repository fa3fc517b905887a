import { itemAt, sum } from '../../base/lists.js';
import { roundDown } from '../../base/money.js';
import { priceOf, type CardId } from '../../engine/high-bid/catalogue.js';
import { BID_STEP } from '../../engine/high-bid/components.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import type { Seat } from '../../engine/seats.js';
import type { Turn } from '../strategy.js';
import { paramsOf, setOf, withSet, type SetInfo } from './params.js';
import { BANK, NOBODY, type Playout } from './playout.js';
import { sellableSets } from './steady.js';
import type { Trader } from './trader.js';

/** A rival who has already bid more than its model allows may go this many times as high. */
const MOST_BEYOND_MODEL = 1.5;

/** What a sampled game is worth to the bot's seat, from each point where a plan can stop. */
export interface Outlook {
  /** `trader` is about to trade, or to go on trading. */
  beforeTrade(trader: Seat, salesLeft?: number): number;
  /** A trade has ended without a call. */
  afterTrade(): number;
  atEnd(): number;
}

/** A sampled game, in which a plan is tried. `trader` is the bot's own seat. */
export interface Sample {
  readonly playout: Playout;
  readonly outlook: Outlook;
  readonly trader: Trader;
  /** Whether rivals may do what their models would not. */
  readonly doubtsModels: boolean;
  /** By winner and price: many bids end an auction alike, and need only one look ahead. */
  readonly auctionWorths: Map<number, number>;
}

/** A candidate move, played in a sample to the end of its auction or trade. */
export interface Plan {
  readonly action: Action;
  worthIn(sample: Sample): number;
}

/** How a plan goes on from its move. */
export interface FollowUp {
  /** After an open bid, it stays in up to this. */
  readonly limit?: number;
  /** After a sale, it makes this sale or purchase. */
  readonly next?: Action;
  /** After a sale or a purchase, it calls with more than this. By default, when that wins. */
  readonly scoreToBeat?: number;
}

export function planOf(turn: Turn<HighBid>, action: Action, followUp: FollowUp = {}): Plan {
  return { action, worthIn: worthAfter(turn, action, followUp) };
}

function worthAfter(turn: Turn<HighBid>, action: Action, followUp: FollowUp): Plan['worthIn'] {
  switch (action.type) {
    case 'bid':
      return openAuction(turn, turn.seat, action.amount, followUp.limit ?? 0);
    case 'pass':
      return openAuction(turn, turn.view.highBidder ?? NOBODY, Math.max(...turn.view.bids), 0);
    case 'sealedBid':
      return sealedAuction(turn, action.amount);
    case 'sell':
      return sale(turn, action.card, followUp);
    case 'buy':
      return purchase(turn, action, followUp);
    case 'callEnd':
      return ({ outlook }) => outlook.atEnd();
    case 'done':
      return ({ outlook }) => outlook.afterTrade();
  }
}

function openAuction(
  turn: Turn<HighBid>,
  leader: Seat,
  price: number,
  limit: number,
): Plan['worthIn'] {
  const { seat, view } = turn;
  const set = setOnOffer(turn);
  const seller = view.lot?.seller ?? BANK;
  return (sample) => {
    const { playout } = sample;
    playout.setLimits(set, false, seller);
    view.passed.forEach((passed, other) => {
      const player = playout.player(other);
      const bid = itemAt(view.bids, other);
      if (passed) player.limit = 0;
      else if (sample.doubtsModels && player.limit < bid) {
        const most = bid * playout.rng.between(1, MOST_BEYOND_MODEL) + BID_STEP / 2;
        player.limit = roundDown(Math.min(most, player.hand.cash), BID_STEP) | 0;
      }
    });
    playout.player(seat).limit = limit;
    const winner = playout.openAuction(set, seller, seat + 1, leader, price);
    return worthAfterAuction(sample, winner, seller, view.trade?.salesLeft);
  };
}

function sealedAuction(turn: Turn<HighBid>, amount: number): Plan['worthIn'] {
  const set = setOnOffer(turn);
  return (sample) => {
    const { playout } = sample;
    playout.setLimits(set, true, BANK);
    playout.player(turn.seat).limit = amount;
    return worthAfterAuction(sample, playout.sealedAuction(set), BANK);
  };
}

function worthAfterAuction(
  { playout, outlook, auctionWorths }: Sample,
  winner: Seat,
  seller: Seat,
  salesLeft?: number,
): number {
  const key =
    winner === NOBODY ? NOBODY : playout.player(winner).hand.cash * playout.players.length + winner;
  const worth =
    auctionWorths.get(key) ?? outlook.beforeTrade(playout.traderAfter(winner, seller), salesLeft);
  auctionWorths.set(key, worth);
  return worth;
}

/** Besides `next`, it goes on to sell more only if that should win the game. */
function sale(turn: Turn<HighBid>, card: CardId, followUp: FollowUp): Plan['worthIn'] {
  const { next, scoreToBeat } = followUp;
  const cards = next?.type === 'sell' ? [card, next.card] : [card];
  const sets = cards.map((each) => setOf(paramsOf(turn.options), each));
  const sellable = sellableSets(turn);
  const salesLeft = (turn.view.trade?.salesLeft ?? 1) - sets.length;
  const buy = next?.type === 'buy' && purchase(turn, next, followUp);
  return (sample) => {
    const { playout, trader } = sample;
    trader.scoreToBeat = scoreToBeat;
    let rest = sellable;
    for (const set of sets) rest = withSet(rest, set, playout.sell(turn.seat, set));
    playout.sellWhile(turn.seat, (mask, left) => trader.saleToFinish(mask, left), rest, salesLeft);
    if (buy) return buy(sample);
    trader.buyBest();
    return worthIfStopping(sample);
  };
}

function purchase(
  { seat, options }: Turn<HighBid>,
  { market, cards }: Action & { type: 'buy' },
  { scoreToBeat }: FollowUp,
): Plan['worthIn'] {
  const sets = cards.map((card) => setOf(paramsOf(options), card));
  const price = sum(cards.map((card) => priceOf(options.catalogue, card, market)));
  return (sample) => {
    const { playout, trader } = sample;
    trader.scoreToBeat = scoreToBeat;
    playout.board.buy(playout.player(seat).hand, { market, sets, price }, 1);
    return worthIfStopping(sample);
  };
}

/** It calls the end if that should win. */
function worthIfStopping({ trader, outlook }: Sample): number {
  return trader.shortOfWinning() <= 0 ? outlook.atEnd() : outlook.afterTrade();
}

export function setOnOffer({ view, options }: Turn<HighBid>): SetInfo {
  return setOf(paramsOf(options), view.lot?.card ?? '');
}
