import { expect, test } from 'vitest';
import { measure, playOne } from '../../bench/bots/measure.js';
import { tablesWith, TOURNAMENT_RULES, type Table } from '../../bench/bots/series.js';
import { STYLES } from '../../bench/bots/styles/index.js';
import { bully } from '../../bench/bots/styles/practice/bully.js';
import type { Style } from '../../bench/bots/styles/style.js';
import { tune } from '../../bench/bots/tune.js';
import { range, sum } from '../../src/base/lists.js';
import { botsOf } from '../../src/bots/registry.js';

const catalogue = range(1, 5).map((set) => ({
  id: `set${set}`,
  name: 'Set',
  value: 1500 * set,
  pieces: range(1, 3 + (set % 4)).map((piece) => ({ name: 'Piece', value: 300 * piece })),
}));

const UNUSUAL: readonly Table[] = [
  { type: 'for-sale', seats: 5, options: { edition: 'ravensburger' } },
  { type: 'for-sale', seats: 6, options: { edition: 'iello', refundRounding: 'up' } },
  { type: 'high-bid', seats: 2, options: { catalogue, buyerCards: 3, ...TOURNAMENT_RULES } },
  {
    type: 'high-bid',
    seats: 3,
    options: { catalogue, marketDie: [0, 0, 0, 25, 25, 100], buyerCards: 0 },
  },
];

/** Every parameter at its lowest (0) or its highest (2). */
function atBound(style: Style, end: 0 | 2) {
  const entries = Object.entries(style.parameters);
  return style.player(Object.fromEntries(entries.map(([name, bounds]) => [name, bounds[end]])));
}

test.each(STYLES)('$name beats random, over a game at each seat count', (style) => {
  const leads = tablesWith({ type: style.type }).map(
    (table) => playOne(style.player(), botsOf(style.type).random, table, 0, 'test').lead,
  );
  expect(sum(leads)).toBeGreaterThan(0);
});

test.each(STYLES)('$name plays legally at its bounds, with unusual options', (style) => {
  for (const table of UNUSUAL.filter(({ type }) => type === style.type)) {
    expect(() => playOne(atBound(style, 2), atBound(style, 0), table, 0, 'test')).not.toThrow();
  }
});

test('an illegal move stops a measurement, and is named', () => {
  const cheat = () => ({ type: 'bid', amount: 1 });
  const table = { type: 'for-sale', seats: 3 };
  expect(() => measure(cheat, cheat, table, 1, 'test')).toThrow(/Illegal move.*"amount":1/);
});

test('the tuner improves a bad start', () => {
  const spendthrift: Style = {
    ...bully,
    parameters: { jump: [0.3, 1, 1], patience: [0.4, 1.6, 1.6] },
  };
  const table = { type: 'for-sale', seats: 6 };
  const others = botsOf(table.type).steady;
  const tuned = tune(spendthrift, [{ table, others }], 256, 'tuning');
  const leadWith = (values: typeof tuned) =>
    measure(bully.player(values), others, table, 36, 'test').meanLead;
  expect(leadWith(tuned)).toBeGreaterThan(leadWith({ jump: 1, patience: 1.6 }) + 2000);
});
