import { roundDown } from '../../base/money.js';
import {
  BID_STEP,
  BONUS,
  DIE_FACES,
  SALES_PER_TRADE,
  UNSOLD_MARKET,
} from '../../engine/high-bid/components.js';
import type { Seat } from '../../engine/seats.js';
import { RandomSource } from '../random-source.js';
import type { Board } from './board.js';
import { HeuristicPolicy, priceIn } from './heuristic-policy.js';
import type { OpponentModel } from './opponent-models.js';
import { withSet, type SetInfo } from './params.js';
import { STEADY } from './styles.js';

export const BANK = -1;
export const NOBODY = -1;
const ANY_SET = -1;

export interface Lot {
  readonly set: SetInfo;
  readonly withBuyer: boolean;
}

export interface ComingLot extends Lot {
  /** Seeds its bids and dice. */
  readonly key: number;
}

class PlayoutPlayer extends HeuristicPolicy {
  /** Its bid limit is its style's times `boldness`, varied by a share of up to `noise`. */
  boldness = 1;
  noise = 0;
  /** The most it will bid in the auction being played. */
  limit = 0;

  playLike({ style, boldness, noise }: Pick<OpponentModel, 'style' | 'boldness' | 'noise'>): void {
    this.style = style;
    this.boldness = boldness;
    this.noise = noise;
  }
}

/** A second implementation of High Bid's auctions and trades, on a Board and without events, for speed. */
export class Playout {
  readonly players: readonly PlayoutPlayer[];
  rng = RandomSource.seeded('');

  constructor(readonly board: Board) {
    this.players = board.hands.map((hand) => new PlayoutPlayer(board, hand, STEADY));
  }

  restart(position: Board, rng: RandomSource): void {
    this.board.copy(position);
    this.rng = rng;
  }

  /** Plays on from the end of a trade. Returns whether the game is over. */
  playLots(lots: readonly ComingLot[]): boolean {
    for (const lot of lots) {
      // Every candidate move meets the same dice at this lot, however many were rolled before it.
      this.rng.restart(lot.key);
      this.board.passOpening();
      if (this.trade(this.auction(lot))) return true;
    }
    return this.board.lotsLeft === 0;
  }

  /** Turns up the bank's next lot, and auctions it. Returns who trades. */
  auction({ set, withBuyer }: Lot): Seat {
    const { board } = this;
    board.lotsLeft--;
    board.buyersLeft -= Number(withBuyer);
    this.setLimits(set, withBuyer, BANK);
    const winner = withBuyer
      ? this.sealedAuction(set)
      : this.openAuction(set, BANK, board.opener, NOBODY, 0);
    return this.traderAfter(winner, BANK);
  }

  /** Trades by the seat's style. Returns whether it calls the end. */
  trade(seat: Seat, salesLeft = SALES_PER_TRADE): boolean {
    const player = this.player(seat);
    const choose = (sellable: number) => {
      player.planTrade();
      return player.bestSale(sellable);
    };
    this.sellWhile(seat, choose, ANY_SET, salesLeft);
    player.planTrade();
    const basket = player.bestPurchase();
    if (basket) this.board.buy(player.hand, basket, 1);
    return player.planTrade();
  }

  setLimits(set: SetInfo, sealed: boolean, seller: Seat): void {
    for (let seat = 0; seat < this.players.length; seat++) {
      const player = this.player(seat);
      const limit = seat === seller ? 0 : player.limitFor(set, sealed, seller === BANK);
      const factor = player.boldness * (1 + player.noise * this.rng.between(-1, 1));
      const strayed = limit * factor + BID_STEP / 2;
      player.limit = roundDown(Math.min(strayed, player.hand.cash), BID_STEP) | 0;
    }
  }

  /** Raises by the minimum from `turn` until the limits are reached. Returns the winner. */
  openAuction(set: SetInfo, seller: Seat, turn: Seat, highBidder: Seat, highBid: number): Seat {
    const seats = this.players.length;
    let winner = highBidder;
    let price = highBid;
    for (let seat = turn % seats, silent = 0; silent < seats; seat = (seat + 1) % seats) {
      const raises = seat !== winner && this.player(seat).limit > price;
      silent = raises ? 0 : silent + 1;
      if (raises) {
        winner = seat;
        price += BID_STEP;
      }
    }
    this.award(set, seller, winner, price);
    return winner;
  }

  sealedAuction(set: SetInfo): Seat {
    let winner = NOBODY;
    let price = 0;
    for (let step = 0; step < this.players.length; step++) {
      const seat = (this.board.opener + step) % this.players.length;
      if (this.player(seat).limit <= price) continue;
      winner = seat;
      price = this.player(seat).limit;
    }
    if (winner !== NOBODY) this.player(winner).hand.buyers++;
    this.award(set, BANK, winner, price);
    return winner;
  }

  /** Who trades, or goes on trading, once an auction is over. */
  traderAfter(winner: Seat, seller: Seat): Seat {
    if (seller !== BANK) return seller;
    return winner === NOBODY ? this.board.opener : winner;
  }

  /** Sells what `choose` names, until it names nothing. `sellable` is a mask of sets. */
  sellWhile(
    seat: Seat,
    choose: (sellable: number, salesLeft: number) => SetInfo | null,
    sellable = ANY_SET,
    salesLeft = SALES_PER_TRADE,
  ): void {
    for (let left = salesLeft, mask = sellable; left > 0; left--) {
      const set = choose(mask, left);
      if (!set) return;
      if (!this.sell(seat, set)) mask = withSet(mask, set, false);
    }
  }

  /** False if the piece came back unsold. */
  sell(seat: Seat, set: SetInfo): boolean {
    const { board, rng } = this;
    const { hand } = this.player(seat);
    const market = board.params.marketDie[rng.below(DIE_FACES)] ?? 0;
    if (rng.below(DIE_FACES) === 0) hand.cash += BONUS;
    board.move(hand, set, -1);
    if (market === 0) {
      this.setLimits(set, false, seat);
      return this.openAuction(set, seat, seat + 1, NOBODY, 0) !== NOBODY;
    }
    hand.cash += priceIn(market, set);
    board.restock(market, set, 1);
    return true;
  }

  player(seat: Seat): PlayoutPlayer {
    return this.players[seat] as PlayoutPlayer;
  }

  private award(set: SetInfo, seller: Seat, winner: Seat, price: number): void {
    const { board } = this;
    if (seller === BANK) board.startTrade(winner === NOBODY ? null : set);
    if (winner === NOBODY) {
      if (seller === BANK) board.restock(UNSOLD_MARKET, set, 1);
      else board.move(this.player(seller).hand, set, 1);
      return;
    }
    const { hand } = this.player(winner);
    hand.cash -= price;
    board.move(hand, set, 1);
    if (seller !== BANK) this.player(seller).hand.cash += price;
  }
}
