import { itemAt, sum } from '../../base/lists.js';
import type { Action, ForSale } from '../../engine/for-sale/types.js';
import { perSeat } from '../../engine/seats.js';
import { Network } from '../network.js';
import type { RandomSource } from '../random-source.js';
import { equilibriumOf, pickBy, type Mix } from '../regret-matching.js';
import { chanceOfWinning, compare } from '../search.js';
import { noLoss, type Judgement, type Turn } from '../strategy.js';
import { BiddingPolicy } from './bidding-policy.js';
import weights from './bidding-weights.json' with { type: 'json' };
import { auctionsOf, salesOf } from './knowledge.js';
import { predictSales } from './opponent-models.js';
import { inThousands, paramsOf, type GameParams } from './params.js';
import { SellingRound } from './selling-round.js';
import { bidOrPass } from './steady.js';

const ITERATIONS = 300;
/** A smaller share of a mix is more likely the solver's noise than a real choice. */
const LEAST_SHARE = 0.12;
/** For a judgement: decks to play the auctions out on, and draws of the others' picks. */
const DECKS = 150;
const DRAWS = 2000;

const network = new Network(weights);

export function expert(turn: Turn<ForSale>, rng: RandomSource, searchBudget = 1): Action {
  if (turn.view.phase === 'buying') {
    const auctions = auctionsOf(turn);
    return bidOrPass(new BiddingPolicy(network, auctions.params).bid(auctions));
  }
  const { hand, mix } = solveSale(turn, rng, searchBudget);
  return { type: 'select', card: itemAt(hand, pickBy([], mix, rng)) };
}

export function judge(
  turn: Turn<ForSale>,
  played: Action,
  rng: RandomSource,
  searchBudget = 1,
): Judgement<Action> {
  return played.type === 'select'
    ? judgeSale(turn, played.card, rng, searchBudget)
    : judgeBid(turn, played.type === 'bid' ? inThousands(played.amount) : 0, rng, searchBudget);
}

/** Plays the auctions out after each bid, with `expert` in every seat. */
function judgeBid(turn: Turn<ForSale>, played: number, rng: RandomSource, searchBudget: number) {
  const auctions = auctionsOf(turn);
  const policy = new BiddingPolicy(network, auctions.params);
  const best = policy.bid(auctions);
  if (best === played) return noLoss(bidOrPass(played));
  const simulation = {
    playOut(bid: number, sharedRng: RandomSource) {
      const copy = auctions.copy();
      copy.play(bid);
      return chanceOfWinning(policy.playOut(copy, sharedRng), turn.seat, policy.noise);
    },
  };
  return { best: bidOrPass(best), ...compare(best, played, simulation, DECKS * searchBudget, rng) };
}

/** Against all that the others might have picked, and not what they did pick. */
function judgeSale(turn: Turn<ForSale>, card: number, rng: RandomSource, searchBudget: number) {
  const { round, habits, mixes, hand, mix } = solveSale(turn, rng, searchBudget);
  const select = (place: number): Action => ({ type: 'select', card: itemAt(hand, place) });
  const played = hand.indexOf(card);
  if (itemAt(mix, played) > 0) return noLoss(select(played));
  const best = mix.indexOf(Math.max(...mix));
  const simulation = {
    playOut(place: number, sharedRng: RandomSource) {
      round.determinize(sharedRng);
      const picks = Int32Array.from(mixes, (each, seat) =>
        pickBy(itemAt(habits, seat), each, sharedRng),
      );
      picks[turn.seat] = place;
      return round.winChance(turn.seat, picks);
    },
  };
  return { best: select(best), ...compare(best, played, simulation, DRAWS * searchBudget, rng) };
}

function solveSale(turn: Turn<ForSale>, rng: RandomSource, searchBudget: number) {
  const params = paramsOf(turn.options, turn.seats);
  const { position, past } = salesOf(turn);
  const hand = itemAt(position.hands, turn.seat);
  const habits = predictSales(position, past, weakBidsOf(turn, params), params, rng).with(
    turn.seat,
    [],
  );
  const round = new SellingRound(position);
  const mixes = equilibriumOf(round, habits, ITERATIONS * searchBudget, rng);
  return { round, habits, mixes, hand, mix: withoutNoise(itemAt(mixes, turn.seat)) };
}

/** By seat: how often it stayed in where `expert` would pass, or the reverse. */
function weakBidsOf(turn: Turn<ForSale>, params: GameParams): number[] {
  const policy = new BiddingPolicy(network, params);
  const counts = perSeat(turn.seats, () => 0);
  auctionsOf(turn, (auctions, bid) => {
    (counts[auctions.turn] as number) += Number(policy.bid(auctions) > 0 !== bid > 0);
  });
  return counts;
}

function withoutNoise(mix: Mix): Mix {
  const least = Math.min(LEAST_SHARE, Math.max(...mix));
  const kept = mix.map((share) => (share < least ? 0 : share));
  const total = sum(kept);
  return kept.map((share) => share / total);
}
