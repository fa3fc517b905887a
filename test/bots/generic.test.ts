import { describe, expect, test } from 'vitest';
import { measure } from '../../bench/bots/measure.js';
import { genericBots } from '../../src/bots/generic.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { GAMES, rulesOf } from '../../src/engine/registry.js';
import { SimGame } from '../../src/sim/index.js';
import { turnsOf } from './games.js';

describe.each(GAMES)('at $name, knowing only its rules', (rules) => {
  const { type } = rules;
  const seats = rules.rulesets[0].seats.min;
  const bots = genericBots(rules);

  test('each bot plays one of the listed actions at every kind of prompt', async () => {
    const turns = await turnsOf(type, seats, 'generic');
    const kinds = new Map(
      turns.map(({ turn }) => [String(turn.legal.map((one) => one.type)), turn]),
    );
    expect(kinds.size).toBeGreaterThan(1);
    for (const turn of kinds.values()) {
      const listed = turn.legal.flatMap((entry) => rules.actions(entry));
      for (const level of ['random', 'steady', 'expert']) {
        expect(listed).toContainEqual(bots[level](turn, RandomSource.seeded(level), 0.05));
      }
    }
  });
});

test('the search beats random at For Sale', () => {
  const { steady, random } = genericBots(rulesOf('for-sale'));
  const { interval } = measure(steady, random, { type: 'for-sale', seats: 3 }, 30, 'generic');
  expect(interval.low).toBeGreaterThan(1);
});

test('the judge charges all the cash spent on one property', async () => {
  const { judge } = genericBots(rulesOf('for-sale'));
  const [{ turn }] = await turnsOf('for-sale', 3, 'generic');
  const allIn = { type: 'bid', amount: turn.view.mine.cash };
  const { cost, error } = judge(turn, allIn, RandomSource.seeded('judge'));
  expect(cost).toBeGreaterThan(2 * error);
});

test.each([
  ['for-sale', [80000, 55000, 69000]],
  ['high-bid', [525, 0, 200]],
])('random plays the games of %s that it was released with', (type, totals) => {
  const game = SimGame.start({ type, seats: 3, seed: 'released' });
  expect(game.playout({ seed: 'released' }).totals).toEqual(totals);
});
