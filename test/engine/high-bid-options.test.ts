import { expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { highBid } from '../../src/engine/index.js';
import { setOf } from './subjects.js';

function faultsOf(chosen, seats = 2) {
  const parsed = highBid.schemas.chosenOptions.safeParse(chosen);
  return parsed.success
    ? highBid.checkOptions(highBid.resolveOptions(parsed.data), seats)
    : parsed.error.issues.map(({ path, message }) => ({
        field: ['options', ...path].join('.'),
        message,
      }));
}

/** 24 cards, with `change` made to the set "vases". */
function withVases(change) {
  const others = ['rugs', 'fans', 'urns'].map((id) => setOf(id, 6, 100, 1000));
  return { catalogue: others.toSpliced(1, 0, { ...setOf('vases', 6, 100, 1000), ...change }) };
}

const withPiece = (change) => ({
  pieces: setOf('', 6, 100).pieces.with(2, { name: 'Amphora', value: 100, ...change }),
});

test('the house figures', () => {
  const { catalogue, buyerCards, marketDie } = highBid.resolveOptions({});
  expect({ buyerCards, marketDie }).toEqual({ buyerCards: 8, marketDie: [0, 25, 50, 50, 75, 100] });
  expect(
    catalogue.map(
      ({ id, pieces, value }) =>
        `${id} ${pieces.length}x${[...new Set(pieces.map((piece) => piece.value))]} ${value}`,
    ),
  ).toEqual([
    'maps 3x100 1000',
    'clocks 3x200 1200',
    'books 3x200 1400',
    'stamps 4x200 1700',
    'miniatures 4x200 1900',
    'coins 4x300 2200',
    'porcelain 5x300 2600',
    'silver 5x300 2900',
    'instruments 5x300 3200',
    'furniture 6x300 3600',
    'jewels 6x400 4000',
    'paintings 6x400 4500',
  ]);
});

test.each([
  { name: '青花瓷 🏺' },
  { name: '<b>"Vases"</b>' },
  { id: 'constructor' },
  { value: 500 },
  { value: 20_000 },
  withPiece({ value: 2000 }),
])('a set with %j is accepted', (change) => {
  expect(faultsOf(withVases(change))).toEqual([]);
});

test.each([
  ['value', { value: 499 }, '$500 to $20,000'],
  ['value', { value: 20_001 }, '$500 to $20,000'],
  ['value', { value: 1000.5 }, 'whole dollars'],
  ['value', { value: '1000' }, 'whole dollars'],
  ['value', { value: undefined }, 'whole dollars'],
  ['name', { name: '' }, '1 to 80 characters'],
  ['name', { name: 'x'.repeat(81) }, '1 to 80 characters'],
  ['name', { name: '  ' }, 'blank'],
  ['name', { name: 'a\0b' }, 'control characters'],
  ['name', { name: 'a\u001b[2J' }, 'control characters'],
  ['name', { name: 'a\u009b' }, 'control characters'],
  ['pieces.2.name', withPiece({ name: 'a\ud800' }), 'lone surrogates'],
  ['pieces.2.value', withPiece({ value: 150 }), 'multiple of $100'],
  ['pieces.2.value', withPiece({ value: 0 }), 'multiple of $100'],
  ['pieces.2.value', withPiece({ value: 1.5 }), 'multiple of $100'],
  ['pieces.2.value', withPiece({ value: 2100 }), 'to $2,000'],
  ['pieces.2', withPiece({ price: 100 }), '"price"'],
  ['pieces', { pieces: setOf('', 2, 100).pieces }, '3 to 6 pieces'],
  ['pieces', { pieces: setOf('', 7, 100).pieces }, '3 to 6 pieces'],
])('a bad %s is refused, naming the set (case %#)', (field, change, rule) => {
  const faults = faultsOf(withVases(change));
  expect(faults).toEqual([
    { field: `options.catalogue.1.${field}`, message: expect.stringContaining(rule) },
  ]);
  expect(faults[0].message).toMatch(/^Set "vases": /);
});

test.each([
  ['catalogue.1.id', withVases({ id: 'rugs' }), 'Set "rugs": An earlier set has this id'],
  ['catalogue.1.id', withVases({ id: 'a b' }), 'An id is'],
  ['catalogue', { catalogue: [] }, '1 to 20 sets'],
  [
    'catalogue',
    { catalogue: range(1, 21).map((n) => setOf(`s${n}`, 3, 100, 500)) },
    '1 to 20 sets',
  ],
  ['catalogue.0', { catalogue: [null] }, 'expected object'],
  ['buyerCards', { buyerCards: 21 }, '0 to 20'],
  ['marketDie', { marketDie: [0, 25, 50, 75, 100] }, 'six faces'],
  ['marketDie.5', { marketDie: [0, 25, 50, 75, 100, 30] }, '0, 25, 50, 75 or 100'],
])('a bad %s is refused (case %#)', (field, chosen, rule) => {
  expect(faultsOf(chosen)).toEqual([
    { field: `options.${field}`, message: expect.stringContaining(rule) },
  ]);
});

test.each([
  [3, 6, undefined],
  [3, 7, 'has 24 cards, but 3 seats and 7 Buyers need 25'],
  [4, 0, 'need 25'],
])('24 cards at %i seats with %i Buyers', (seats, buyerCards, message) => {
  const expected = message
    ? [{ field: 'options.catalogue', message: expect.stringContaining(message) }]
    : [];
  expect(faultsOf({ ...withVases({}), buyerCards }, seats)).toEqual(expected);
});
