import { itemAt, range } from '../../base/lists.js';
import type { Seat } from '../../engine/seats.js';
import type { RandomSource } from '../random-source.js';
import { drawWeighted } from '../search.js';
import type { Board } from './board.js';
import type { HandInference } from './hand-inference.js';
import type { Knowledge } from './knowledge.js';
import { OPPONENT_MODELS, type OpponentModel } from './opponent-models.js';
import type { SetInfo } from './params.js';
import type { ComingLot, Playout } from './playout.js';

const WARM_UP_ROUNDS = 20;
const SWAPS_PER_CARD = 3;
const DOUBT = { changesOfStyle: 0.1, leastNoise: 0.2 };

interface Rival {
  readonly seat: Seat;
  readonly inference: HandInference;
  /** By set: how many pieces it hides in the current sample. */
  readonly hiding: number[];
  model: number;
}

/**
 * Samples the unseen cards and each rival's opponent model, in proportion to how well they explain
 * the moves so far. It is a Markov chain: each sample is a few Metropolis swaps from the last.
 */
export class Determinizer {
  /** Set indexes: first the rivals' hidden cards, and then the deck. */
  private readonly cards: number[];
  /** The rival who holds each hidden card at the start of `cards`. */
  private readonly holders: Rival[];
  private readonly rivals: Rival[];
  private readonly odds = OPPONENT_MODELS.map(() => 0);

  constructor(
    private readonly knowledge: Knowledge,
    rng: RandomSource,
  ) {
    this.cards = [...knowledge.unseen];
    rng.shuffleInPlace(this.cards);
    this.rivals = knowledge.inferences.flatMap((inference, seat) =>
      inference
        ? { seat, inference, hiding: knowledge.board.params.sets.map(() => 0), model: 0 }
        : [],
    );
    this.holders = this.rivals.flatMap((rival) =>
      range(1, rival.inference.hidden).map(() => rival),
    );
    this.holders.forEach((rival, place) => hide(rival, itemAt(this.cards, place), 1));
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.mix(rng);
  }

  /**
   * Takes a new sample. `start` becomes the known board plus the hidden cards, and `playout` gets
   * the opponent models.
   */
  deal(start: Board, playout: Playout, rng: RandomSource): void {
    const { cards, holders, knowledge } = this;
    this.mix(rng);
    start.copy(knowledge.board);
    holders.forEach(({ seat }, place) => {
      itemAt(start.hands, seat).add(start.params.sets[cards[place] as number] as SetInfo, 1);
    });
    for (const { seat, model } of this.rivals)
      playout.player(seat).playLike(OPPONENT_MODELS[model] as OpponentModel);
  }

  /** Allows for rivals who play reasonably, but not as they have so far. */
  doubtModels(playout: Playout, rng: RandomSource): void {
    for (const { seat } of this.rivals) {
      const player = playout.player(seat);
      if (rng.fraction() < DOUBT.changesOfStyle) player.playLike(rng.pick(OPPONENT_MODELS));
      player.noise = Math.max(player.noise, DOUBT.leastNoise);
    }
  }

  /** The top of the current sample's deck, which may hold fewer than `count`. */
  comingLots(count: number, rng: RandomSource): ComingLot[] {
    return drawLots(this.cards.slice(this.holders.length), this.knowledge.board, count, rng);
  }

  private mix(rng: RandomSource): void {
    const { cards, holders } = this;
    for (const rival of this.rivals) this.resampleModel(rival, rng);
    for (let swap = 0; swap < holders.length * SWAPS_PER_CARD; swap++) {
      this.trySwap(rng.below(holders.length), rng.below(cards.length), rng);
    }
  }

  private resampleModel(rival: Rival, rng: RandomSource): void {
    const { hiding, inference } = rival;
    let total = 0;
    for (let model = 0; model < OPPONENT_MODELS.length; model++) {
      let weight = (OPPONENT_MODELS[model] as OpponentModel).prior;
      for (let set = 0; set < hiding.length; set++) {
        weight *= inference.likelihoodOf(set, hiding[set] as number, model);
      }
      this.odds[model] = total += weight;
    }
    rival.model = drawWeighted(this.odds, rng);
  }

  private trySwap(place: number, otherPlace: number, rng: RandomSource): void {
    const { cards } = this;
    const rival = this.holders[place] as Rival;
    const other = otherPlace < this.holders.length ? this.holders[otherPlace] : undefined;
    const given = cards[place] as number;
    const taken = cards[otherPlace] as number;
    if (rival === other || given === taken) return;

    const ratio =
      likelihoodRatio(rival, given, taken) * (other ? likelihoodRatio(other, taken, given) : 1);
    if (rng.fraction() >= ratio) return;
    cards[place] = taken;
    cards[otherPlace] = given;
    hide(rival, given, -1);
    hide(rival, taken, 1);
    if (!other) return;
    hide(other, taken, -1);
    hide(other, given, 1);
  }
}

/** Shuffles a deck of set indexes, and gives its top `count` lots their share of the board's Buyers. */
export function drawLots(
  deck: number[],
  { params, buyersLeft }: Board,
  count: number,
  rng: RandomSource,
): ComingLot[] {
  rng.shuffleInPlace(deck);
  let buyers = buyersLeft;
  return deck.slice(0, count).map((set, drawn) => {
    const withBuyer = rng.below(deck.length - drawn) < buyers;
    buyers -= Number(withBuyer);
    return { set: itemAt(params.sets, set), withBuyer, key: rng.key() };
  });
}

function hide({ hiding }: Rival, set: number, pieces: number): void {
  hiding[set] = (hiding[set] as number) + pieces;
}

/** How many times likelier a rival's moves are if it hides a piece of `taken` in place of `given`. */
function likelihoodRatio(
  { inference, hiding, model }: Rival,
  given: number,
  taken: number,
): number {
  const ofGiven = hiding[given] as number;
  const ofTaken = hiding[taken] as number;
  return (
    (inference.likelihoodOf(given, ofGiven - 1, model) /
      inference.likelihoodOf(given, ofGiven, model)) *
    (inference.likelihoodOf(taken, ofTaken + 1, model) /
      inference.likelihoodOf(taken, ofTaken, model))
  );
}
