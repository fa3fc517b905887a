import { expect, test } from 'vitest';
import { measure } from '../../bench/bots/measure.js';
import { TABLES } from '../../bench/bots/series.js';
import { PRACTICE } from '../../bench/bots/styles/index.js';
import { sum } from '../../src/base/lists.js';
import { builtInAction } from '../../src/bots/built-in.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { botsOf } from '../../src/bots/registry.js';
import { bestChoice } from '../../src/bots/search.js';
import { play, quickExpert, SMALL_BUDGET, turnsOf } from './games.js';

// Short seeded series that catch a broken bot. bench/strength.ts does the measuring.

test.each(TABLES)('steady beats random at $type with $seats seats', (table) => {
  const { steady, random } = botsOf(table.type);
  expect(measure(steady, random, table, 40, 'test').timesFairShare).toBeGreaterThan(1.8);
});

test.each([
  ['for-sale', 3, 30],
  ['high-bid', 2, 16],
])('expert beats the practice styles at %s', (type, seats, games) => {
  const hero = (turn, rng) => botsOf(type).expert(turn, rng, SMALL_BUDGET);
  const shares = PRACTICE.filter((style) => style.type === type).map(
    (style) => measure(hero, style.player(), { type, seats }, games / 2, 'test').timesFairShare,
  );
  expect(sum(shares) / shares.length).toBeGreaterThan(1.1);
});

test('expert calls the end of High Bid when its count puts it ahead, and not when behind', async () => {
  const turns = await turnsOf('high-bid', 3, 'call');
  const { game, events } = turns.findLast(({ turn }) => turn.view.phase === 'trade');
  const mayCall = { ...game.you.prompt, legal: [{ type: 'callEnd' }, { type: 'done' }] };
  const choiceAfterGiftTo = (seat) => {
    const gift = { seat, card: 'maps-1', market: 25, price: 50_000 };
    const history = () => [...events, { type: 'cardSold', data: gift }];
    const asked = { ...game, you: { ...game.you, prompt: mayCall } };
    return builtInAction('expert', asked, history, RandomSource.seeded('call')).type;
  };
  expect(choiceAfterGiftTo(0)).toBe('callEnd');
  expect(choiceAfterGiftTo(1)).toBe('done');
});

test('the same seed repeats a game with expert in it', async () => {
  const log = async (seed) =>
    (await play('for-sale', [quickExpert, 'random', 'steady'], seed)).events;
  expect(await log('again')).toEqual(await log('again'));
});

test('a smaller search budget samples less at High Bid', async () => {
  const turns = (await turnsOf('high-bid', 3, 'budget')).slice(-8);
  function drawsWith(searchBudget) {
    const rng = RandomSource.seeded('budget');
    const fraction = rng.fraction.bind(rng);
    let draws = 0;
    rng.fraction = () => (draws++, fraction());
    for (const { game, events } of turns)
      builtInAction('expert', game, () => events, rng, searchBudget);
    return draws;
  }
  expect(drawsWith(0.05)).toBeLessThan(drawsWith(undefined));
});

test('a search finds a small edge under noise that the choices share, within its budget', () => {
  let playouts = 0;
  let world = 0;
  const simulation = {
    determinize: (rng) => (world = rng.between(-100, 100)),
    playOut(edge, rng) {
      playouts++;
      return world + rng.between(-100, 100) + edge;
    },
  };
  expect(bestChoice([0, 0.02, 0.01], simulation, 300, RandomSource.seeded('edge'))).toBe(0.02);
  expect(playouts).toBeLessThanOrEqual(300);
});
