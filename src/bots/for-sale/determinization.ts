import type { RandomSource } from '../random-source.js';
import { drawWeighted, runningTotalsOf } from '../search.js';
import { OPPONENT_MODELS, STEADY_MODEL, type OpponentModel } from './opponent-models.js';
import type { SeatKnowledge } from './knowledge.js';

/**
 * A seat in a determinized game. The bot's own seat plays as `steady`. Each opponent gets a model,
 * drawn by how well it explains that opponent's moves.
 */
export class SampledSeat {
  model: OpponentModel = STEADY_MODEL;
  private readonly odds: readonly number[] | null;

  constructor(
    readonly known: SeatKnowledge,
    isMine: boolean,
  ) {
    this.odds = isMine ? null : runningTotalsOf(known.modelWeights);
  }

  determinize(rng: RandomSource): void {
    if (this.odds) this.model = OPPONENT_MODELS[drawWeighted(this.odds, rng)] as OpponentModel;
  }
}

/** Fills `deck` from `start` with shuffled unseen cards, sorted within each round. */
export function sampleDeck(
  deck: number[],
  start: number,
  unseen: number[],
  seats: number,
  rng: RandomSource,
): void {
  rng.shuffleInPlace(unseen);
  for (let drawn = 0; start + drawn < deck.length; drawn++) {
    const card = unseen[drawn] as number;
    const roundStart = start + drawn - (drawn % seats);
    let place = start + drawn;
    for (; place > roundStart && (deck[place - 1] as number) > card; place--) {
      deck[place] = deck[place - 1] as number;
    }
    deck[place] = card;
  }
}

/** A deck that starts with the cards on the table, with placeholders for the later rounds. */
export function deckFrom(table: readonly number[], roundsLeft: number, seats: number): number[] {
  return [...table, ...Array.from({ length: roundsLeft * seats }, () => 0)];
}
