import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { salesOf } from '../../src/bots/for-sale/knowledge.js';
import { predictSales } from '../../src/bots/for-sale/sale-models.js';
import { paramsOf } from '../../src/bots/for-sale/params.js';
import { SellingRound } from '../../src/bots/for-sale/selling-round.js';
import { steady } from '../../src/bots/for-sale/steady.js';
import { equilibriumOf, payoffsOf } from '../../src/bots/regret-matching.js';
import { forSale, playMove, seededChance } from '../../src/engine/index.js';
import { turnsOf } from './games.js';

describe('regret matching', () => {
  // Rock, paper, scissors, in which rock's win counts double.
  const WINS = [
    [0, -1, 2],
    [1, 0, -1],
    [-2, 1, 0],
  ];
  const game = {
    choices: 3,
    payoffs: [1, -1].map((sign) => Float64Array.from(WINS.flat(), (win) => sign * win)),
  };

  test('finds a known equilibrium', () => {
    for (const mix of equilibriumOf(game, [[], []], 1e6)) {
      expect(mix).toEqual([0.25, 0.5, 0.25].map((share) => expect.closeTo(share, 2)));
    }
  });

  test('takes advantage of a habit', () => {
    const [mix] = equilibriumOf(game, [[], [0, 0, 0.9]], 1e6);
    expect(mix[0]).toBeGreaterThan(0.95);
  });

  test.each([0, 1, 2, 3])("seat %i's payoffs are the mean over the others' picks", (seat) => {
    const mixes = [0.1, 0.3, 0.6, 0.8].map((second) => [1 - second, second]);
    const payoffs = Float64Array.from(range(0, 15), (picks) => picks ** 2);
    const expected = [0, 0];
    payoffs.forEach((payoff, index) => {
      const picks = [...index.toString(2).padStart(4, '0')].map(Number);
      const odds = picks.map((pick, each) => (each === seat ? 1 : mixes[each][pick]));
      expected[picks[seat]] += odds.reduce((product, each) => product * each, payoff);
    });
    expect(payoffsOf({ choices: 2, payoffs: mixes.map(() => payoffs) }, seat, mixes)).toEqual(
      expected.map((payoff) => expect.closeTo(payoff)),
    );
  });
});

test.each([5, 6])('the last two sales at %i seats pay what the engine pays', async (seats) => {
  const { turn, truth } = (await turnsOf('for-sale', seats, 'exact')).at(-1);
  const { position } = salesOf(turn);
  const round = new SellingRound(position);
  for (const pattern of range(0, 2 ** seats - 1)) {
    const picks = Int32Array.from(position.hands, (_, seat) => (pattern >> (seats - 1 - seat)) & 1);
    let state = { ...truth(), selections: position.hands.map(() => null) };
    for (const places of [picks, picks.map((place) => 1 - place)]) {
      position.hands.forEach((hand, seat) => {
        const action = { type: 'select', card: hand[places[seat]] };
        ({ state } = playMove(forSale, state, { seat, action, by: 'bot' }, seededChance('exact')));
      });
    }
    const { winners, standings } = forSale.outcome(state).result;
    for (const { seat, total } of standings) {
      expect(round.scores.payoffs[seat][pattern]).toBeCloseTo(total / 1000, 1);
      const share = winners.includes(seat) ? 1 / winners.length : 0;
      expect(round.chances.payoffs[seat][pattern]).toBeCloseTo(share, 3);
    }
  }
});

test('a seat is taken as predictable only on evidence, and never as certain', async () => {
  const { turn } = (await turnsOf('for-sale', 3, 'tell')).at(-1);
  const { position, past } = salesOf(turn);
  const round = new SellingRound(position);
  const predict = (sales, byHabit) =>
    predictSales(round, sales, [byHabit, 0, 0], paramsOf(turn.options, 3))[0];

  expect(sum(predict([], 0))).toBeCloseTo(0.36);
  expect(sum(predict([], 1))).toBeCloseTo(0.84);
  expect(Math.min(...predict(past, 1))).toBeGreaterThanOrEqual(0.1);
  expect(predict(past, 0)[position.hands[0].indexOf(steady(turn).card)]).toBeGreaterThan(0.7);
});
