import type { ForSale } from '../../engine/for-sale/types.js';
import { itemAt } from '../../engine/lists.js';
import type { RandomSource } from '../random-source.js';
import { chanceOfWinning, type Simulation } from '../search.js';
import type { Turn } from '../strategy.js';
import { deckFrom, sampleDeck, SampledSeat } from './determinization.js';
import type { Knowledge } from './knowledge.js';
import { keenness, placeToSell } from './selling.js';
import { inThousands, type GameParams } from './params.js';

/** The uncertainty of a final lead, in thousands, since the opponent models are guesses. */
const SCORE_NOISE = 1.5;

class Seller extends SampledSeat {
  readonly hand = [...this.known.hand];
  total = 0;
  selected = 0;

  reset(): void {
    const { known, hand } = this;
    for (let place = 0; place < hand.length; place++) hand[place] = known.hand[place] as number;
    this.total = known.cash + known.checks;
  }

  select(place: number, handSize: number): void {
    const { hand } = this;
    this.selected = hand[place] as number;
    for (let next = place + 1; next < handSize; next++) hand[next - 1] = hand[next] as number;
  }
}

/** Plays out the selling rounds, starting with the property at a given index in the hand. */
export class SellingPlayout implements Simulation<number> {
  private readonly sellers: Seller[];
  private readonly mine: Seller;
  private readonly deck: number[];

  constructor(
    { seat, view }: Turn<ForSale>,
    private readonly params: GameParams,
    private readonly knowledge: Knowledge,
  ) {
    this.sellers = knowledge.seats.map((known, other) => new Seller(known, other === seat));
    this.mine = itemAt(this.sellers, seat);
    this.deck = deckFrom(view.table.map(inThousands), view.rounds - view.round, params.seats);
  }

  determinize(rng: RandomSource): void {
    const { seats } = this.params;
    sampleDeck(this.deck, seats, this.knowledge.unseenChecks, seats, rng);
    for (const seller of this.sellers) seller.determinize(rng);
  }

  playOut(firstPlace: number, rng: RandomSource): number {
    const { sellers, mine, deck } = this;
    for (const seller of sellers) seller.reset();
    for (let first = 0, size = mine.hand.length; size > 0; first += sellers.length, size--) {
      for (const seller of sellers) {
        const isChoice = seller === mine && first === 0;
        seller.select(isChoice ? firstPlace : this.placeOf(seller, first, size, rng), size);
      }
      for (const seller of sellers) {
        let beaten = 0;
        for (const other of sellers) beaten += Number(other.selected < seller.selected);
        seller.total += deck[first + beaten] as number;
      }
    }

    let bestRival = -Infinity;
    for (const seller of sellers)
      if (seller !== mine) bestRival = Math.max(bestRival, seller.total);
    return chanceOfWinning(mine.total - bestRival, SCORE_NOISE);
  }

  private placeOf(seller: Seller, first: number, size: number, rng: RandomSource): number {
    const { selling, randomRate } = seller.model;
    if (size === 1) return 0;
    if (rng.fraction() < randomRate) return rng.below(size);
    const keen = keenness(selling, this.deck, first, this.params);
    return placeToSell(selling, keen, seller.hand, size, this.params);
  }
}
