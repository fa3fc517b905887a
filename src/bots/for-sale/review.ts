import { itemAt, sum } from '../../base/lists.js';
import type { Action, ForSale } from '../../engine/for-sale/types.js';
import type { RandomSource } from '../random-source.js';
import { noLoss, type Judgement, type Position, type Turn } from '../strategy.js';
import { AuctionsLeft } from './auctions-left.js';
import { auctionNetwork, searchAuction, solveSale, watchBids } from './expert.js';
import { ownersOf } from './hand-worth.js';
import { salesOf } from './knowledge.js';
import { inDollars, inThousands } from './params.js';
import { rateSales } from './sale-search.js';
import { SalesLeft } from './sales-left.js';
import { moneyOf, randomPicksIn } from './selling-round.js';
import { bidOrPass } from './steady.js';
import { bestOf, utilityOf, type Value } from './value.js';

/** In thousands. */
const LEAST_MONEY_COST = 1.5;
/**
 * The power to which the chances are raised, until few sales are left. A lead is safer among copies
 * of `steady`, which all sell by one fixed rule. Fitted to games.
 */
const SURENESS = { usual: 0.96, steady: 1.3 };
const FEW_SALES = 3;
/** At a more timid table, the network takes a lead for a sign that the others will go on giving way. */
const LEAST_BOLDNESS = -0.1;
/** Real games bear out all of a small or a certain loss, but 70% of one of a half. Fitted to games. */
const OVERRATED = 1.2;

/** A move's value with the search's guess at the rivals, and with no guess at all. */
interface Prices {
  readonly action: Action;
  readonly guessed: Value;
  readonly blind: Value;
}

/**
 * The advice is from `expert`'s own search, which guesses at the rivals from their play. The guess
 * may be wrong, and flatters the move that it chose, so the cost is also worked out without it.
 */
export function judge(
  turn: Turn<ForSale>,
  played: Action,
  _rng: RandomSource,
  searchBudget = 1,
): Judgement<Action> {
  return played.type === 'select'
    ? judgeSale(turn, played.card, searchBudget)
    : judgeBid(turn, played.type === 'bid' ? inThousands(played.amount) : 0, searchBudget);
}

export function chances({ seats, options, events }: Position<ForSale>): number[] {
  const seen = { seats, options, events: () => events };
  const { auctions, models } = watchBids(seen);
  const { position } = salesOf(seen);
  const { hands, unseenChecks } = position;
  const sales = auctions.isOver ? itemAt(hands, 0).length : auctions.params.rounds;
  const { chances } = auctions.isOver
    ? new SalesLeft(seats, sales, unseenChecks).estimate(moneyOf(position), ownersOf(hands))
    : new AuctionsLeft(auctionNetwork, auctions, LEAST_BOLDNESS).estimate(auctions);
  if (sales <= FEW_SALES) return [...chances];
  const power = SURENESS.usual + (SURENESS.steady - SURENESS.usual) * models.chanceAllSteady();
  const odds = [...chances].map((chance) => chance ** power);
  return odds.map((each) => each / sum(odds));
}

function judgeBid(turn: Turn<ForSale>, played: number, searchBudget: number) {
  const search = searchAuction(turn, searchBudget);
  const best = search.best();
  if (best.move === played) return noLoss(bidOrPass(played));
  const blind = search.againstStrangers();
  const pricesOf = (bid: number) => ({
    action: bidOrPass(bid),
    guessed: search.rate(bid),
    blind: blind.rate(bid),
  });
  return judgementOf(pricesOf(best.move), pricesOf(played));
}

function judgeSale(turn: Turn<ForSale>, card: number, searchBudget: number) {
  const { round, sales, mix } = solveSale(turn, searchBudget);
  const played = sales.findIndex(({ move }) => move === card);
  if (itemAt(mix, played) > 0) return noLoss<Action>({ type: 'select', card });
  const blind = rateSales(round, turn.seat, randomPicksIn(round.position));
  const pricesOf = (place: number): Prices => ({
    action: { type: 'select', card: itemAt(sales, place).move },
    guessed: itemAt(sales, place),
    blind: itemAt(blind, place),
  });
  return judgementOf(pricesOf(sales.indexOf(bestOf(sales))), pricesOf(played));
}

function judgementOf(best: Prices, played: Prices): Judgement<Action> {
  const [chance, score] = [lossOf('chance', best, played), lossOf('score', best, played)];
  if (utilityOf({ chance, score }) <= 0) return noLoss(played.action);
  return {
    best: best.action,
    cost: chance * (1 - OVERRATED * chance * (1 - chance)),
    error: 0,
    chance: (best.guessed.chance + best.blind.chance) / 2,
    moneyCost: score >= LEAST_MONEY_COST ? inDollars(Math.round(score)) : null,
  };
}

/** The mean of the two losses, but the guess at the rivals may no more than double the blind one. */
function lossOf(measure: keyof Value, best: Prices, played: Prices): number {
  const guessed = best.guessed[measure] - played.guessed[measure];
  const blind = best.blind[measure] - played.blind[measure];
  return Math.min((guessed + blind) / 2, 2 * blind);
}
