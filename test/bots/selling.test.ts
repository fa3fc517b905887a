import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { salesOf } from '../../src/bots/for-sale/knowledge.js';
import { predictSales } from '../../src/bots/for-sale/opponent-models.js';
import { paramsOf } from '../../src/bots/for-sale/params.js';
import { SellingRound } from '../../src/bots/for-sale/selling-round.js';
import { steady } from '../../src/bots/for-sale/steady.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { equilibriumOf } from '../../src/bots/regret-matching.js';
import { forSale, playMove, seededChance } from '../../src/engine/index.js';
import { turnsOf } from './games.js';

const rng = () => RandomSource.seeded('selling');

describe('regret matching', () => {
  // Rock, paper, scissors, in which rock's win counts double.
  const WINS = [
    [0, -1, 2],
    [1, 0, -1],
    [-2, 1, 0],
  ];
  const game = {
    seats: 2,
    choices: 3,
    determinize() {},
    payoff: (seat, picks) => WINS[picks[seat]][picks[1 - seat]],
  };

  test('finds a known equilibrium', () => {
    for (const mix of equilibriumOf(game, [[], []], 20_000, rng())) {
      expect(mix).toEqual([0.25, 0.5, 0.25].map((share) => expect.closeTo(share, 1)));
    }
  });

  test('takes advantage of a habit', () => {
    const [mix] = equilibriumOf(game, [[], [0, 0, 0.9]], 500, rng());
    expect(mix[0]).toBeGreaterThan(0.95);
  });
});

test.each([5, 6])('the last two sales at %i seats pay what the engine pays', async (seats) => {
  const { turn, truth } = (await turnsOf('for-sale', seats, 'exact')).at(-1);
  const { position } = salesOf(turn);
  const round = new SellingRound(position);
  round.determinize(rng());
  for (const pattern of range(0, 2 ** seats - 1)) {
    const picks = Int32Array.from(position.hands, (_, seat) => (pattern >> seat) & 1);
    let state = { ...truth(), selections: position.hands.map(() => null) };
    for (const places of [picks, picks.map((place) => 1 - place)]) {
      position.hands.forEach((hand, seat) => {
        const action = { type: 'select', card: hand[places[seat]] };
        ({ state } = playMove(forSale, state, { seat, action, by: 'bot' }, seededChance('exact')));
      });
    }
    const { winners, standings } = forSale.outcome(state).result;
    for (const { seat, total } of standings) {
      expect(round.scoresAfter(picks)[seat]).toBeCloseTo(total / 1000, 1);
      const share = winners.includes(seat) ? 1 / winners.length : 0;
      expect(round.winChance(seat, picks)).toBeCloseTo(share, 3);
    }
  }
});

test('a seat is taken as predictable only on evidence', async () => {
  const { turn } = (await turnsOf('for-sale', 3, 'tell')).at(-1);
  const { position, past } = salesOf(turn);
  const predict = (sales, weakBids) =>
    predictSales(position, sales, [weakBids, 0, 0], paramsOf(turn.options, 3), rng())[0];

  expect(sum(predict([], 0))).toBeCloseTo(0.2);
  expect(sum(predict([], 4))).toBeCloseTo(0.8);
  expect(predict(past, 0)[position.hands[0].indexOf(steady(turn).card)]).toBeGreaterThan(0.7);
});
