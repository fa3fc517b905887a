import { describe, expect, test } from 'vitest';
import { forSale, seededChance, startGame } from '../../src/engine/index.js';
import { rankScores } from '../../src/engine/standings.js';
import { bid, pass, tableAfter } from './table.js';

const [A, B, C] = [0, 1, 2];
const by = 'player';
const select = (card) => ({ type: 'select', card });

function dealt(properties, checks, cash = 18_000) {
  return [
    'dealt',
    { opener: A, cash, decks: { properties, checks, removedProperties: [], removedChecks: [] } },
  ];
}

function auction(options = {}, cash = undefined) {
  return tableAfter(forSale, options, 3, [
    dealt([17, 4, 29, 3, 1, 2], [], cash),
    ['propertiesOffered', { cards: [4, 17, 29] }],
  ]);
}

/** A holds 12 and 1, B 30 and 2, C 3 and 4. */
function sale() {
  const round = (cards) => [
    ['propertiesOffered', { cards }],
    ...cards.map((card, seat) => ['propertyTaken', { seat, card, paid: seat * 1000 }]),
  ];
  return tableAfter(forSale, {}, 3, [
    dealt([12, 30, 3, 1, 2, 4], [7000, 0, 7000, 2000, 9000, 3000]),
    ...round([12, 30, 3]),
    ...round([1, 2, 4]),
    ['checksOffered', { checks: [0, 7000, 7000] }],
  ]);
}

describe('set-up', () => {
  test.each([
    ['gryphon', 3, 18_000, 8],
    ['gryphon', 4, 18_000, 7],
    ['gryphon', 5, 14_000, 6],
    ['gryphon', 6, 14_000, 5],
    ['iello', 3, 28_000, 10],
    ['iello', 4, 21_000, 7],
    ['iello', 5, 16_000, 6],
    ['iello', 6, 14_000, 5],
    ['ravensburger', 3, 15_000, 6],
    ['ravensburger', 4, 15_000, 5],
    ['ravensburger', 5, 15_000, 4],
  ])('%s at %i seats: %i in cash, %i rounds', (edition, seats, cash, rounds) => {
    const { state } = startGame(
      forSale,
      forSale.resolveOptions({ edition }),
      seats,
      seededChance('a'),
    );
    expect(forSale.view(state, 0)).toMatchObject({ round: 1, rounds, auction: 1, mine: { cash } });
    expect(forSale.view(state, 0).table).toHaveLength(seats);
  });

  test.each([
    ['gryphon', 30, '0 0 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 13 14 14 15 15'],
    ['ravensburger', 20, '0 0 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20'],
  ])('the cards of %s', (edition, properties, checks) => {
    const { components } = forSale.rulesets.find((ruleset) => ruleset.edition === edition);
    expect(components.properties).toHaveLength(properties);
    expect(components.checks.map((check) => check / 1000).join(' ')).toBe(checks);
  });
});

describe('buying', () => {
  test.each([
    [{}, 1000, 1000],
    [{}, 3000, 2000],
    [{}, 4000, 2000],
    [{ edition: 'iello' }, 3000, 2000],
    [{ refundRounding: 'up' }, 1000, 0],
    [{ edition: 'ravensburger' }, 3000, 1000],
    [{ edition: 'ravensburger', refundRounding: 'down' }, 3000, 2000],
  ])('with %j, passing after bidding %i costs %i', (options, amount, paid) => {
    const table = auction(options);
    table.play(A, bid(amount));
    table.play(B, bid(5000));
    table.play(C, bid(6000));
    expect(table.legal(A)).toContainEqual({ type: 'pass', card: 4, cost: paid });
    expect(table.play(A, pass)).toEqual([
      ['passed', { seat: A, by }],
      ['propertyTaken', { seat: A, card: 4, paid }],
    ]);
  });

  test('the last one in pays in full for the best property, and opens next', () => {
    const table = auction();
    table.play(A, bid(1000));
    table.play(B, bid(3000));
    expect(table.play(C, pass)).toContainEqual(['propertyTaken', { seat: C, card: 4, paid: 0 }]);
    table.play(A, bid(5000));
    expect(table.play(B, pass)).toEqual([
      ['passed', { seat: B, by }],
      ['propertyTaken', { seat: B, card: 17, paid: 2000 }],
      ['propertyTaken', { seat: A, card: 29, paid: 5000 }],
      ['propertiesOffered', { cards: [1, 2, 3] }],
    ]);
    expect(table.view(A)).toMatchObject({
      opener: A,
      auction: 2,
      mine: { cash: 13_000, properties: [29] },
    });
  });

  test('when the others pass, the last player takes the best for nothing, unasked', () => {
    const table = auction();
    table.play(A, pass);
    expect(table.play(B, pass)).toContainEqual(['propertyTaken', { seat: C, card: 29, paid: 0 }]);
    expect(table.view().opener).toBe(C);
    expect(table.waitingOn()).toEqual([C]);
  });

  test.each([
    [bid(3000), '$3,000 is too low: bid at least $4,000.'],
    [bid(4500), 'Bid a multiple of $1,000, not $4,500.'],
    [bid(19_000), '$19,000 is more than your cash: bid at most $18,000.'],
    [select(4), 'Properties are being auctioned: bid or pass.'],
  ])('over a bid of 3,000, %j is refused', (action, message) => {
    const table = auction();
    table.play(A, bid(3000));
    expect(table.refusal(B, action)).toBe(message);
  });

  test('in 1997 a bid may match the highest, but must beat your own and reach $1,000', () => {
    const table = auction({ edition: 'ravensburger' });
    expect(table.refusal(A, bid(0))).toMatch('at least $1,000');
    for (const seat of [A, B, C]) table.play(seat, bid(2000));
    expect(table.view().highBidder).toBe(C);
    expect(table.refusal(A, bid(2000))).toMatch('at least $3,000');
  });

  test('a pass is forced only when cash allows no bid', () => {
    const table = auction({}, 3000);
    table.play(A, bid(2000));
    expect(table.forced(B)).toBeNull();
    table.play(B, bid(3000));
    expect(table.forced(C)).toEqual(pass);
  });

  test.each([
    [{ max: 2000 }, bid(2000)],
    [{ max: 1999 }, pass],
    [{ max: 9000, takeAtLeast: 5 }, bid(2000)],
    [{ max: 9000, takeAtLeast: 4 }, pass],
  ])('over a bid of 1,000, the standing order %j makes %j', (order, action) => {
    const table = auction();
    table.play(A, bid(1000));
    expect(table.ordered(B, { auction: 1, ...order })).toEqual(action);
  });
});

describe('selling', () => {
  test('the highest property takes the highest check', () => {
    const table = sale();
    expect(table.play(A, select(12))).toEqual([['propertySelected', { seat: A, card: 12, by }]]);
    table.play(B, select(30));
    const sales = [
      { seat: B, card: 30, check: 7000 },
      { seat: A, card: 12, check: 7000 },
      { seat: C, card: 3, check: 0 },
    ];
    expect(table.play(C, select(3)).slice(1)).toEqual([
      ['propertiesSold', { sales }],
      ['checksOffered', { checks: [2000, 3000, 9000] }],
    ]);
    expect(table.view()).toMatchObject({ round: 2, lastReveal: sales, holdings: null });
  });

  test('a selection is your own card, and final', () => {
    const table = sale();
    expect(table.refusal(A, select(30))).toBe('You do not hold property 30: select one of 1, 12.');
    expect(table.harmless(A)).toEqual(select(1));
    table.play(A, select(12));
    expect(table.view(A).mine.selection).toBe(12);
    expect(table.refusal(A, select(1))).toMatch('not waiting on seat 0');
  });

  test('the last property is forced, and checks plus cash win', () => {
    const table = sale();
    expect(table.forced(A)).toBeNull();
    [12, 30, 3].forEach((card, seat) => table.play(seat, select(card)));
    for (const seat of [A, B, C]) table.play(seat, table.forced(seat));
    expect(table.outcome().result).toEqual({
      winners: [A],
      standings: [
        { seat: A, rank: 1, total: 27_000, cash: 18_000, breakdown: { checks: 9000 } },
        { seat: B, rank: 2, total: 26_000, cash: 16_000, breakdown: { checks: 10_000 } },
        { seat: C, rank: 3, total: 23_000, cash: 14_000, breakdown: { checks: 9000 } },
      ],
    });
  });
});

test.each([
  ['a tie goes to the most cash', [1, 2, 3], [B], [2, 1, 3]],
  ['then it is shared', [2, 2, 3], [A, B], [1, 1, 3]],
])('standings: %s', (title, cash, winners, ranks) => {
  const scores = [9, 9, 8].map((total, seat) => ({ seat, total, cash: cash[seat], breakdown: {} }));
  const result = rankScores(scores);
  expect(result.winners).toEqual(winners);
  expect(result.standings.toSorted((a, b) => a.seat - b.seat).map(({ rank }) => rank)).toEqual(
    ranks,
  );
});
