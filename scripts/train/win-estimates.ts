import { itemAt, range } from '../../src/base/lists.js';
import { Board } from '../../src/bots/high-bid/board.js';
import { OPPONENT_MODELS, type OpponentModel } from '../../src/bots/high-bid/opponent-models.js';
import { paramsOf } from '../../src/bots/high-bid/params.js';
import { CARD_COUNTER, STEADY } from '../../src/bots/high-bid/styles.js';
import { INPUTS } from '../../src/bots/high-bid/win-estimator.js';
import type { Weights } from '../../src/bots/network.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { chanceOfWinning } from '../../src/bots/search.js';
import { cardsNeeded, HAND_SIZE, STARTING_CASH } from '../../src/engine/high-bid/components.js';
import type { Options } from '../../src/engine/high-bid/types.js';
import { highBid } from '../../src/engine/index.js';
import { perSeat } from '../../src/engine/seats.js';
import { Learner, randomWeights } from './learner.js';
import { SelfPlay, type BidShares } from './self-play.js';

// Learns who will win at High Bid by temporal differences: each position's estimate is moved
// towards those that followed it.

const SIZES = [INPUTS, 48, 16, 4];
/** Playing costs more than learning, so each new game is followed by lessons from several recent ones. */
const REPLAYS = 3;
const GAMES_KEPT = 5000;
const GAMES_A_STEP = 3;
const LAST_RATE = 0.00003;
/** How much a position is judged by later estimates, rather than by the next. */
const LAMBDA = 0.5;
const ODD_CATALOGUES = 0.15;

const STANDARD = highBid.resolveOptions({});
const TOURNAMENT = highBid.resolveOptions({ holdNewLot: true });

interface Stage {
  readonly firstRate: number;
  /** The network plays no seat until it has watched this many games of rules of thumb. */
  readonly gamesWatched: number;
  /** After that: the share of the seats that it plays, and how it bids. */
  readonly learningShare: number;
  readonly shares: BidShares;
  readonly sparring: readonly Pick<OpponentModel, 'style' | 'boldness' | 'noise'>[];
}

const SELF_PLAY: Stage = {
  firstRate: 0.002,
  gamesWatched: 5000,
  learningShare: 0.75,
  shares: { open: 1, sealed: 0.8 },
  sparring: OPPONENT_MODELS.filter(({ boldness }) => boldness >= 0.8 && boldness <= 1.5),
};

/** Self-play settles at low prices, and so overrates cash. Real opponents push prices higher. */
const DEAR_MARKET: Stage = {
  firstRate: 0.0007,
  gamesWatched: 0,
  learningShare: 0.3,
  shares: { open: 1.08, sealed: 0.95 },
  sparring: [STEADY, CARD_COUNTER].flatMap((style) =>
    [0.95, 1.05, 1.2].map((boldness) => ({ style, boldness, noise: 0.15 })),
  ),
};
const DEAR_MARKET_SHARE = 0.3;

interface Game {
  /** By position, then seat: the network's inputs. */
  readonly positions: readonly (readonly Float32Array[])[];
  /** By seat: its share of the win. */
  readonly result: readonly number[];
}

export function trainWinEstimates(games: number, rng: RandomSource): Weights {
  const first = trainStage(SELF_PLAY, randomWeights(SIZES, rng), games, rng);
  return trainStage(
    DEAR_MARKET,
    first,
    games * DEAR_MARKET_SHARE,
    RandomSource.seeded('dear market'),
  );
}

function trainStage(stage: Stage, start: Weights, games: number, rng: RandomSource): Weights {
  const learner = new Learner(start);
  const recent: Game[] = [];
  for (let game = 0; game < games; game++) {
    const learningShare = game < stage.gamesWatched ? 0 : stage.learningShare;
    recent[game % GAMES_KEPT] = playGame(stage, learner, learningShare, rng);
    for (let replay = 0; replay < REPLAYS; replay++) learnFrom(rng.pick(recent), learner);
    const left = 1 - game / games;
    if (game % GAMES_A_STEP === 0)
      learner.step(LAST_RATE + (stage.firstRate - LAST_RATE) * left ** 2);
  }
  return learner.weights();
}

function playGame(
  stage: Stage,
  { network }: Learner,
  learningShare: number,
  rng: RandomSource,
): Game {
  const seats = 2 + rng.below(3);
  const { board, lots } = deal(randomOptions(seats, rng), seats, rng);
  const learning = perSeat(seats, () => (rng.fraction() < learningShare ? stage.shares : null));
  const game = new SelfPlay(board, network, learning, rng);
  for (const player of game.players) {
    const { style, boldness, noise } = rng.pick(stage.sparring);
    Object.assign(player, { style, boldness, noise });
  }

  const positions: Float32Array[][] = [];
  game.play(lots, (trader) => {
    const inputs: Float32Array[] = [];
    game.estimator.estimate(trader, () => inputs.push(new Float32Array(network.input)));
    positions.push(inputs);
  });
  return { positions, result: perSeat(seats, (seat) => board.shareOfWin(seat)) };
}

function deal(options: Options, seats: number, rng: RandomSource) {
  const params = paramsOf(options);
  const board = new Board(params, seats);
  const cards = [...params.cards.values()].map(({ index }) => index);
  rng.shuffleInPlace(cards);
  for (const hand of board.hands) {
    hand.cash = STARTING_CASH;
    for (const set of cards.splice(0, HAND_SIZE)) hand.add(itemAt(params.sets, set), 1);
  }
  const places = range(0, cards.length - 1);
  rng.shuffleInPlace(places);
  const { buyerCards } = options;
  Object.assign(board, {
    lotsLeft: cards.length,
    buyersLeft: buyerCards,
    cardsHeld: seats * HAND_SIZE,
  });
  const lots = cards.map((set, lot) => ({
    set: itemAt(params.sets, set),
    withBuyer: itemAt(places, lot) < buyerCards,
  }));
  return { board, lots };
}

/** Mostly the standard components, and sometimes sets, Buyers and dice of any kind. */
function randomOptions(seats: number, rng: RandomSource): Options {
  if (rng.fraction() > ODD_CATALOGUES) return rng.fraction() < 0.15 ? TOURNAMENT : STANDARD;
  const dearestSet = rng.pick([2500, 5000, 5000, 8000, 19_500]);
  const dearestPiece = rng.pick([4, 4, 8, 20]);
  const catalogue = range(1, 6 + rng.below(15)).map((number) => {
    const piece = { name: 'A piece', value: 100 * (1 + rng.below(dearestPiece)) };
    const pieces = range(1, 3 + rng.below(4)).map(() => piece);
    return { id: `set-${number}`, name: 'A set', value: 500 + rng.below(dearestSet), pieces };
  });
  const buyerCards = rng.below(16);
  const cards = catalogue.flatMap(({ pieces }) => pieces).length;
  if (cards < cardsNeeded(seats, buyerCards)) return STANDARD;
  const marketDie = STANDARD.marketDie.map(() => rng.pick(STANDARD.marketDie));
  return { ...STANDARD, catalogue, buyerCards, marketDie };
}

function learnFrom({ positions, result }: Game, learner: Learner): void {
  const { network } = learner;
  const strengthOf = (input: Float32Array) => {
    network.input.set(input);
    return network.run()[0] as number;
  };
  const outcome = [...result];
  const strengths = new Float64Array(result.length);
  for (const inputs of positions.toReversed()) {
    inputs.forEach((input, seat) => (strengths[seat] = strengthOf(input)));
    inputs.forEach((input, seat) => {
      const chance = chanceOfWinning(strengths, seat, 1);
      const error = chance - itemAt(outcome, seat);
      strengthOf(input);
      learner.learn([error]);
      outcome[seat] = chance - LAMBDA * error;
    });
  }
}
