import {
  BID_STEP,
  BONUS,
  DIE_FACES,
  SALES_PER_TRADE,
  UNSOLD_MARKET,
} from '../../engine/high-bid/components.js';
import { roundDown } from '../../engine/money.js';
import type { Seat } from '../../engine/seats.js';
import { RandomSource } from '../random-source.js';
import type { Board } from './board.js';
import { HeuristicPolicy, priceIn, type Basket } from './heuristic-policy.js';
import { STEADY } from './styles.js';
import { withSet, type SetInfo } from './params.js';

export const BANK = -1;
export const NOBODY = -1;
export const ANY_SET = -1;
const KEYS = 2 ** 30;

class PlayoutPlayer extends HeuristicPolicy {
  /** Its bid limit is its style's times `boldness`, varied by a share of up to `noise`. */
  boldness = 1;
  noise = 0;
  /** The most it will bid in the auction being played. */
  limit = 0;
}

/** A second implementation of High Bid's rules, on a Board and without events, for speed. */
export class Playout {
  readonly players: readonly PlayoutPlayer[];
  /** The deck: each lot's set index, and 1 if it has a Buyer. The next is at `lotsLeft - 1`. */
  readonly lots: number[] = [];
  readonly withBuyer: number[] = [];
  called = false;
  private key = 0;
  private rng = RandomSource.seeded('');

  constructor(readonly board: Board) {
    this.players = board.hands.map((hand) => new PlayoutPlayer(board, hand, STEADY));
  }

  restart(position: Board, rng: RandomSource): void {
    this.board.copy(position);
    this.rng = rng;
    this.key = rng.below(KEYS);
    this.called = false;
  }

  /** Plays from the end of a trade to the end of the game. */
  playRemainingLots(): void {
    const { board } = this;
    while (!this.called && board.lotsLeft > 0) {
      board.opener = (board.opener + 1) % this.players.length;
      board.lotsLeft--;
      // Reseeded for each lot, so playouts that diverge early still get the same dice later.
      this.rng.restart(this.key + board.lotsLeft);
      const set = board.params.sets[this.lots[board.lotsLeft] as number] as SetInfo;
      const sealed = this.withBuyer[board.lotsLeft] === 1;
      if (sealed) board.buyersLeft--;
      this.setLimits(set, sealed, BANK);
      this.tradeAfterLot(
        sealed ? this.sealedAuction(set) : this.openAuction(set, BANK, board.opener, NOBODY, 0),
      );
    }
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

  tradeAfterLot(winner: Seat): void {
    this.trade(winner === NOBODY ? this.board.opener : winner, SALES_PER_TRADE, ANY_SET, false);
  }

  /** Plays a trade to its end. `sellable` is a mask of sets. */
  trade(seat: Seat, salesLeft: number, sellable: number, bought: boolean): void {
    const player = this.player(seat);
    let calling = player.planTrade();
    for (let left = salesLeft, mask = sellable; left > 0; left--) {
      const set = player.bestSale(mask);
      if (!set) break;
      if (!this.sell(seat, set)) mask = withSet(mask, set, false);
      calling = player.planTrade();
    }
    const basket = bought ? null : player.bestPurchase();
    if (basket) this.buy(seat, basket);
    this.called = basket ? player.planTrade() : calling;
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

  buy(seat: Seat, { market, sets, price }: Basket): void {
    const { hand } = this.player(seat);
    hand.cash -= price;
    hand.buyers--;
    for (const set of sets) {
      this.board.restock(market, set, -1);
      this.board.move(hand, set, 1);
    }
  }

  /** By how much a seat's score beats the best of the others. */
  leadOf(seat: Seat): number {
    const { hand } = this.player(seat);
    return hand.score() - this.board.bestScoreBesides(hand);
  }

  player(seat: Seat): PlayoutPlayer {
    return this.players[seat] as PlayoutPlayer;
  }

  private award(set: SetInfo, seller: Seat, winner: Seat, price: number): void {
    const { board } = this;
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
