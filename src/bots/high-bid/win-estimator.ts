import { CALL_THRESHOLD, CARDS_PER_PURCHASE, MARKETS } from '../../engine/high-bid/components.js';
import type { Seat } from '../../engine/seats.js';
import type { Network } from '../network.js';
import { chanceOfWinning } from '../search.js';
import type { Board, Hand } from './board.js';
import { firstIn, type SetInfo } from './params.js';

export const INPUTS = 95;
export const NO_TRADER = -1;
/** The network is told about this many of a hand's unfinished sets in detail. */
const DETAILED_SETS = 3;
/** By pieces missing: a rough share of a set's value, by which a hand's sets are put in order. */
const PROMISE = [0, 1, 0.45, 0.17, 0.06, 0.02];
/** About how many more lots a game lasts, when the deck allows. */
const HORIZON = 12;

/**
 * Estimates who will win from a board with every hand known. A network that learnt from self-play
 * gives each hand a strength, and the chances are their softmax.
 */
export class WinEstimator {
  readonly strengths: Float64Array;
  /** By set: the pieces in the deck, and the most that one purchase could bring. */
  private readonly inDeck: Int8Array;
  private readonly buyable: Int8Array;
  private readonly promises: Float64Array;
  /** By seat. */
  private readonly scores: Float64Array;
  private readonly callValues: Float64Array;

  constructor(
    private readonly network: Network,
    private readonly board: Board,
  ) {
    const { hands, params } = board;
    this.strengths = new Float64Array(hands.length);
    this.scores = new Float64Array(hands.length);
    this.callValues = new Float64Array(hands.length);
    this.inDeck = new Int8Array(params.sets.length);
    this.buyable = new Int8Array(params.sets.length);
    this.promises = new Float64Array(params.sets.length);
  }

  /** `trader` is about to trade. With NO_TRADER, the next lot is about to be turned up. */
  chanceOf(seat: Seat, trader: Seat): number {
    return chanceOfWinning(this.estimate(trader), seat, 1);
  }

  /** The next call overwrites the result. `onRun` follows each seat's run of the network. */
  estimate(trader: Seat, onRun?: () => void): Float64Array {
    const { board, network, strengths } = this;
    this.survey();
    for (let seat = 0; seat < strengths.length; seat++) {
      const hand = board.hands[seat] as Hand;
      network.clear();
      this.feedStage(seat, trader);
      this.feedStanding(seat, trader);
      this.feedSets(hand);
      strengths[seat] = network.run()[0] as number;
      onRun?.();
    }
    return strengths;
  }

  private survey(): void {
    const { board } = this;
    for (const set of board.params.sets) {
      const stocked = board.stocked[set.index] as number;
      let held = 0;
      for (const hand of board.hands) held += hand.count(set);
      let most = Math.min(1, stocked);
      if (stocked > 1)
        for (const market of MARKETS) most = Math.max(most, board.inMarket(market, set));
      this.inDeck[set.index] = set.size - held - stocked;
      this.buyable[set.index] = Math.min(most, CARDS_PER_PURCHASE);
    }
    for (let seat = 0; seat < board.hands.length; seat++) {
      this.scores[seat] = (board.hands[seat] as Hand).score();
      this.callValues[seat] = (board.hands[seat] as Hand).callValue();
    }
  }

  private feedStage(seat: Seat, trader: Seat): void {
    const { network } = this;
    const { hands, lotsLeft, buyersLeft, params } = this.board;
    network.feedOneOf(hands.length - 2, 3);
    network.feed(Math.min(2, lotsLeft / 20 - 1));
    network.feed(Math.max(0, 1 - lotsLeft / 6));
    network.feed(Math.min(2, buyersLeft / 4 - 1));
    network.feed(Number(params.holdNewLot));
    network.feed(Number(trader === seat));
    network.feed(Number(trader !== seat && trader !== NO_TRADER));
  }

  private feedStanding(seat: Seat, trader: Seat): void {
    const { network, board, scores, callValues } = this;
    const { cash, buyers } = board.hands[seat] as Hand;
    let richest = 0;
    let rivalCash = 0;
    let rivalBuyers = 0;
    let rivalScore = 0;
    let rivalCallValue = 0;
    for (let other = 0; other < scores.length; other++) {
      if (other === seat) continue;
      const rival = board.hands[other] as Hand;
      richest = Math.max(richest, rival.cash);
      rivalCash += rival.cash / (scores.length - 1);
      rivalBuyers += rival.buyers;
      rivalScore = Math.max(rivalScore, scores[other] as number);
      rivalCallValue = Math.max(rivalCallValue, callValues[other] as number);
    }
    const callValue = callValues[seat] as number;
    const lead = (scores[seat] as number) - rivalScore;
    const toCall = CALL_THRESHOLD + 1 - callValue;
    const toWin = Math.max(toCall, 1 - lead);

    network.feed(thousands(cash) - 1);
    network.feed(nearness(cash, 600));
    network.feed(nearness(cash, 1500));
    network.feed(Math.min(1, buyers));
    network.feed(Number(buyers > 1));
    network.feed(Math.max(0, buyers - 2) / 2);
    network.feed(thousands(callValue - cash) / 2);
    network.feed(thousands(lead) / 2);
    network.feed(nearness(toCall, 2500));
    network.feed(nearness(toCall, 800));
    network.feed(Number(toCall <= 0));
    network.feed(Number(toWin <= 0));
    network.feed(trader === seat ? 2 * nearness(toWin, 700) : 0);
    network.feed(trader === seat && toWin <= 0 ? 2 : 0);
    network.feed(thousands(richest) - 1);
    network.feed(thousands(rivalCash) - 1);
    network.feed(Math.max(-1, Math.min(1, (cash - richest) / 600)));
    network.feed(nearness(CALL_THRESHOLD - rivalCallValue, 2500));
    network.feed(Math.min(2, rivalBuyers / 3));
  }

  private feedSets(hand: Hand): void {
    const { network, promises } = this;
    const { sets } = this.board.params;
    let unfinished = 0;
    let loose = 0;
    let promised = 0;
    let byPurchase = 0;
    let byPurchaseAndBuyer = 0;
    for (const set of sets) {
      const held = hand.count(set);
      const missing = set.size - held;
      if (missing === 0) continue;
      const short = missing - (this.buyable[set.index] as number);
      if (short <= 0) byPurchase = Math.max(byPurchase, set.value);
      if (short === 1 && missing > 1) byPurchaseAndBuyer = Math.max(byPurchaseAndBuyer, set.value);
      if (held === 0) continue;
      const isInReach = this.freePieces(set) >= missing - 1;
      const promise = set.value * (PROMISE[missing] as number) * (isInReach ? 1 : 0.4);
      promised += promises[set.index] = promise;
      loose += held * set.proceeds;
      unfinished |= 1 << set.index;
    }
    network.feed(thousands(loose) - 1);
    network.feed(thousands(promised) / 2);
    network.feed(Math.min(2, hand.singles / 3));
    network.feed(thousands(byPurchase) / 3);
    network.feed(thousands(byPurchaseAndBuyer) / 3);
    network.feed(hand.buyers > 0 ? thousands(byPurchase) / 3 : 0);
    network.feed(hand.buyers > 1 ? thousands(byPurchaseAndBuyer) / 3 : 0);

    for (let told = 0; told < DETAILED_SETS && unfinished !== 0; told++) {
      let best = firstIn(unfinished, sets);
      for (let rest = unfinished; rest !== 0; rest &= rest - 1) {
        const set = firstIn(rest, sets);
        if ((promises[set.index] as number) > (promises[best.index] as number)) best = set;
      }
      unfinished &= ~(1 << best.index);
      this.feedSet(hand, best);
    }
  }

  private feedSet(hand: Hand, set: SetInfo): void {
    const { network, board } = this;
    const held = hand.count(set);
    const missing = set.size - held;
    const value = thousands(set.value) / 3;
    const promise = thousands(this.promises[set.index] as number);
    const inDeck = this.inDeck[set.index] as number;
    let withOneRival = 0;
    for (const rival of board.hands) {
      if (rival !== hand) withOneRival = Math.max(withOneRival, rival.count(set));
    }

    for (let pieces = 1; pieces <= 4; pieces++) {
      network.feed(Math.min(4, missing) === pieces ? value : 0);
    }
    network.feedOneOf(Math.min(4, missing) - 1, 4);
    network.feed((held * set.proceeds) / 1000);
    network.feed(inDeck / 3);
    network.feed((promise * inDeck) / missing);
    network.feed((promise * (this.buyable[set.index] as number)) / missing);
    network.feed((board.stocked[set.index] as number) / 2);
    network.feed(withOneRival / 2);
    network.feed(withOneRival > 1 ? promise : 0);
    network.feed(this.freePieces(set) < missing ? promise : 0);
    network.feed(missing === 1 && hand.buyersFreeFor(set, 0) > 0 ? value : 0);
    network.feed(hand.buyersFreeFor(set, 0) > 0 ? promise : 0);
    const soon = Math.min(1, HORIZON / board.lotsLeft);
    network.feed(2 * value * chanceOfAtLeast(missing - 1, inDeck, soon));
    network.feed(2 * value * chanceOfAtLeast(missing, inDeck, soon));
  }

  private freePieces({ index }: SetInfo): number {
    return (this.inDeck[index] as number) + (this.board.stocked[index] as number);
  }
}

/** Flattened for large sums, so that any catalogue gives inputs of a familiar size. */
function thousands(dollars: number): number {
  return dollars / (1000 + Math.abs(dollars) / 12);
}

/** 1 with no gap, falling to 0 at `reach`. */
function nearness(gap: number, reach: number): number {
  return Math.max(0, Math.min(1, 1 - gap / reach));
}

function chanceOfAtLeast(wanted: number, tries: number, each: number): number {
  if (wanted <= 0) return 1;
  if (wanted > tries) return 0;
  return (
    each * chanceOfAtLeast(wanted - 1, tries - 1, each) +
    (1 - each) * chanceOfAtLeast(wanted, tries - 1, each)
  );
}
