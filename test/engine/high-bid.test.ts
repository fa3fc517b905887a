import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { highBid, seededChance, startGame } from '../../src/engine/index.js';
import { bid, loadedChance, pass, tableAfter } from './table.js';

const [A, B, C] = [0, 1, 2];
const by = 'player';
const done = { type: 'done' };
const callEnd = { type: 'callEnd' };
const sealedBid = (amount) => ({ type: 'sealedBid', amount });
const sell = (card) => ({ type: 'sell', card });
const buy = (market, ...cards) => ({ type: 'buy', market, cards });
const pieces = (set, count) => range(1, count).map((number) => `${set}-${number}`);
const roll = (market, bonusDie = 1) =>
  loadedChance([0, 25, 50, 50, 75, 100].indexOf(market), bonusDie - 1);

const LOT = 'silver-1';
const NEXT = { card: 'silver-2', withBuyer: false };

/** `LOT` is up for auction, and A holds `hand`. */
function auction({
  withBuyer = false,
  opener = A,
  cash = 2000,
  hand = pieces('coins', 4),
  rest = [NEXT],
  then = [],
} = {}) {
  const lot = { card: LOT, withBuyer };
  return tableAfter(highBid, {}, 3, [
    [
      'dealt',
      {
        opener,
        cash,
        hands: [hand, ['books-1'], ['jewels-1', 'maps-3', 'jewels-2', 'jewels-3', 'maps-1']],
        decks: { lots: [lot, ...rest] },
      },
    ],
    ['lotOffered', { ...lot, seller: null }],
    ...then,
  ]);
}

/** A has won `LOT` for nothing and trades. C's cards are in the markets. */
function trade(given = {}) {
  const stock = (card, market) => ['cardSold', { seat: C, card, market, price: 0 }];
  const then = [
    ...['jewels-1', 'maps-3', 'jewels-2', 'jewels-3'].map((card) => stock(card, 50)),
    stock('maps-1', 100),
    ['lotWon', { seat: A, card: LOT, withBuyer: given.withBuyer ?? false, seller: null, paid: 0 }],
  ];
  return auction({ ...given, then });
}

test.each([2, 3, 4])('%i players get six cards and 2,000 each, and the rest are lots', (seats) => {
  const { events } = startGame(highBid, highBid.resolveOptions({}), seats, seededChance('a'));
  const { cash, hands, decks } = events[0].data;
  expect(cash).toBe(2000);
  expect(hands.map((hand) => hand.length)).toEqual(Array(seats).fill(6));
  expect(decks.lots).toHaveLength(54 - 6 * seats);
  expect(decks.lots.filter(({ withBuyer }) => withBuyer)).toHaveLength(8);
  expect(events[1]).toEqual({ type: 'lotOffered', data: { ...decks.lots[0], seller: null } });
});

test.each([
  [{ seat: 1, gameOver: false }, { hands: [null, ['b-1']] }],
  [{ seat: null, gameOver: false }, {}],
  [
    { seat: null, gameOver: true },
    { hands: [['a-1'], ['b-1']], decks: { lots: [NEXT] } },
  ],
])('the deal as %j sees it', (viewer, secrets) => {
  const data = { opener: 0, cash: 2000, hands: [['a-1'], ['b-1']], decks: { lots: [NEXT] } };
  expect(highBid.showEvent({ type: 'dealt', data }, viewer)).toStrictEqual({
    opener: 0,
    cash: 2000,
    ...secrets,
  });
});

describe('an open auction', () => {
  test('only the winner pays, and then trades', () => {
    const table = auction({ opener: B });
    expect(table.legal(B)).toEqual([{ type: 'bid', min: 50, max: 2000, step: 50 }, pass]);
    table.play(B, bid(100));
    table.play(C, pass);
    table.play(A, bid(150));
    expect(table.play(B, pass)).toEqual([
      ['passed', { seat: B, by }],
      ['lotWon', { seat: A, card: LOT, withBuyer: false, seller: null, paid: 150 }],
    ]);
    expect([A, B].map((seat) => table.view(seat).mine.cash)).toEqual([1850, 2000]);
    expect(table.view()).toMatchObject({
      phase: 'trade',
      lot: null,
      auction: null,
      trade: { seat: A, salesLeft: 3, offered: [], bought: false },
    });
  });

  test('the opener moves on one seat with each lot, whoever won', () => {
    const table = auction({ opener: C });
    table.play(C, pass);
    table.play(A, pass);
    expect(table.play(B, bid(50)).at(-1)).toMatchObject(['lotWon', { seat: B, paid: 50 }]);
    expect(table.play(B, done).at(-1)).toEqual(['lotOffered', { ...NEXT, seller: null }]);
    expect(table.view()).toMatchObject({ opener: A, auction: 2, lotsLeft: 0 });
    expect(table.waitingOn()).toEqual([A]);
  });

  test('with no bids the card goes to the 25% market, and the opener trades', () => {
    const table = auction({ opener: C });
    for (const seat of [C, A]) table.play(seat, pass);
    expect(table.play(B, pass).at(-1)).toEqual([
      'lotUnsold',
      { card: LOT, withBuyer: false, seller: null, market: 25, trader: C },
    ]);
    expect(table.view().markets[25]).toEqual([LOT]);
    expect(table.waitingOn()).toEqual([C]);
  });

  test.each([
    [bid(0), '$0 is too low: bid at least $50.'],
    [bid(125), 'Bid a multiple of $50, not $125.'],
    [bid(150), '$150 is more than your cash: bid at most $100.'],
    [done, 'An open auction is running: bid or pass.'],
  ])('with 125 in cash, %j is refused', (action, message) => {
    expect(auction({ cash: 125 }).refusal(A, action)).toBe(message);
  });
});

describe('a sealed auction', () => {
  test.each([
    [A, [100, 300, 200], B],
    [A, [300, 300, 300], A],
    [B, [300, 100, 300], C],
    [C, [300, 300, 100], A],
  ])('opened by seat %i, the bids %j go to seat %i', (opener, bids, winner) => {
    const table = auction({ withBuyer: true, opener });
    expect(table.play(C, sealedBid(bids[C]))).toHaveLength(1);
    expect(table.play(A, sealedBid(bids[A]))).toHaveLength(1);
    expect(table.view(A)).toMatchObject({ bids: [0, 0, 0], mine: { sealedBid: bids[A] } });
    expect(table.play(B, sealedBid(bids[B])).slice(1)).toEqual([
      ['sealedBidsRevealed', { card: LOT, bids, winner }],
      ['lotWon', { seat: winner, card: LOT, withBuyer: true, seller: null, paid: 300 }],
    ]);
    expect(table.view().buyers[winner]).toBe(1);
  });

  test('with no bids the Buyer leaves the game', () => {
    const table = auction({ withBuyer: true, opener: B });
    for (const seat of [A, B, C]) table.play(seat, table.harmless(seat));
    expect(table.view()).toMatchObject({
      buyers: [0, 0, 0],
      buyersLeft: 0,
      markets: { 25: [LOT] },
      trade: { seat: B },
      lastReveal: { winner: null },
    });
  });

  test.each([
    [25, sealedBid(0)],
    [50, null],
  ])('with %i in cash, the forced move is %j', (cash, action) => {
    expect(auction({ withBuyer: true, cash }).forced(A)).toEqual(action);
  });
});

describe('selling', () => {
  test('coins-1 on a 75 and a 6 brings $225 and $200', () => {
    const table = trade();
    expect(table.play(A, sell('coins-1'), roll(75, 6))).toEqual([
      ['diceRolled', { seat: A, card: 'coins-1', market: 75, bonusDie: 6, bonus: 200, by }],
      ['cardSold', { seat: A, card: 'coins-1', market: 75, price: 225 }],
    ]);
    expect(table.view(A)).toMatchObject({ markets: { 75: ['coins-1'] }, mine: { cash: 2425 } });
  });

  test('on a 0 the others bid, from the left of the seller, who is paid and trades on', () => {
    const table = trade({ opener: C });
    expect(table.play(A, sell('coins-1'), roll(0, 6)).at(-1)).toEqual([
      'lotOffered',
      { card: 'coins-1', withBuyer: false, seller: A },
    ]);
    expect(table.view()).toMatchObject({
      phase: 'auction',
      auction: 2,
      passed: [true, false, false],
      trade: { seat: A },
    });
    table.play(B, bid(400));
    table.play(C, pass);
    expect(table.view(A)).toMatchObject({
      phase: 'trade',
      opener: C,
      lotsLeft: 1,
      trade: { seat: A, salesLeft: 2 },
      mine: { cash: 2600 },
    });
    expect(table.view(B).mine).toMatchObject({ cash: 1600, cards: ['books-1', 'coins-1'] });
  });

  test('a card that nobody wants comes back, counts, and cannot be offered again', () => {
    const table = trade({ hand: ['coins-1'] });
    table.play(A, sell('coins-1'), roll(0));
    table.play(B, pass);
    expect(table.play(C, pass).at(-1)).toEqual([
      'lotUnsold',
      { card: 'coins-1', withBuyer: false, seller: A, market: null, trader: A },
    ]);
    expect(table.view(A)).toMatchObject({
      trade: { salesLeft: 2 },
      mine: { cards: ['coins-1', LOT] },
    });
    expect(table.refusal(A, sell('coins-1'))).toBe(
      'You have already offered coins-1 in this trade: sell one of silver-1.',
    );
  });

  test('three sales are the most, the card just won among them', () => {
    const table = trade();
    for (const card of [LOT, 'coins-1', 'coins-2']) table.play(A, sell(card), roll(25));
    expect(table.refusal(A, sell('coins-3'))).toMatch('You have offered 3 cards');
  });

  test('each roll of a game has a label of its own', () => {
    const labels = [];
    const table = trade();
    for (const card of pieces('coins', 3))
      table.play(A, sell(card), (label) => labels.push(label) && roll(50)());
    expect(labels).toEqual(['roll:1', 'roll:2', 'roll:3']);
  });
});

describe('buying', () => {
  test('jewels-1 and maps-3 from the 50% market cost $250 and a Buyer', () => {
    const table = trade({ withBuyer: true });
    expect(table.play(A, buy(50, 'jewels-1', 'maps-3'))).toEqual([
      ['cardsBought', { seat: A, market: 50, cards: ['jewels-1', 'maps-3'], paid: 250, by }],
    ]);
    expect(table.view(A)).toMatchObject({
      buyers: [0, 0, 0],
      markets: { 50: ['jewels-2', 'jewels-3'] },
      mine: { cash: 1750 },
    });
    expect(table.refusal(A, sell('coins-1'))).toMatch('cannot sell after buying');
    expect(table.refusal(A, buy(100, 'maps-1'))).toMatch('only once');
  });

  test('only affordable cards are offered', () => {
    expect(trade({ withBuyer: true, cash: 75 }).legal(A)).toContainEqual({
      type: 'buy',
      maxCards: 3,
      budget: 75,
      markets: [{ market: 50, offers: [{ card: 'maps-3', price: 50 }] }],
    });
  });

  test.each([
    [buy(50), 'Buy 1 to 3 cards, not 0.'],
    [buy(50, ...pieces('jewels', 3), 'maps-3'), 'Buy 1 to 3 cards, not 4.'],
    [buy(100, 'maps-1', 'maps-3'), '"maps-3" is not in the 100% market, which holds maps-1.'],
    [buy(75, 'maps-3'), '"maps-3" is not in the 75% market, which is empty.'],
    [buy(50, 'maps-3', 'maps-3'), 'There is only one maps-3: name it once.'],
    [buy(50, 'jewels-1', 'jewels-2'), 'That costs $400: spend at most your cash, $375.'],
  ])('%j is refused', (action, message) => {
    expect(trade({ withBuyer: true, cash: 375 }).refusal(A, action)).toBe(message);
  });

  test('it takes a Buyer', () => {
    expect(trade().refusal(A, buy(50, 'maps-3'))).toMatch('takes a Buyer');
  });
});

describe('the end', () => {
  const furnished = (cash) => trade({ cash, hand: pieces('furniture', 6), withBuyer: true });

  test('a call needs more than $5,000, without the spare Buyers', () => {
    const table = furnished(1400);
    expect(table.view(A).mine).toMatchObject({ score: 5500, callValue: 5000 });
    expect(table.refusal(A, callEnd)).toBe(
      'Calling the end takes more than $5,000 in sets and cash, and you have $5,000.',
    );
  });

  test('a call ends the game at once, and shows every hand', () => {
    const table = furnished(1425);
    expect(table.play(A, callEnd)).toEqual([['endCalled', { seat: A, by }]]);
    expect(table.outcome()).toMatchObject({ reason: 'endCalled', result: { winners: [A] } });
    expect(table.view().holdings[B]).toEqual({ cash: 1425, cards: ['books-1'], buyers: 0 });
  });

  test('the caller can lose', () => {
    const then = [
      ['lotUnsold', { card: LOT, withBuyer: false, seller: null, market: 25, trader: B }],
    ];
    const table = auction({ cash: 5050, opener: B, then });
    table.play(B, callEnd);
    expect(table.outcome().result.winners).toEqual([A]);
  });

  test("the last lot's trade is played, and ends the game", () => {
    const table = trade({ rest: [] });
    expect(table.outcome()).toBeNull();
    expect(table.play(A, done)).toEqual([['tradeEnded', { seat: A, by }]]);
    expect(table.outcome().reason).toBe('deckEmpty');
  });

  test('being asked never shows who could call it', () => {
    // Neither trader has anything left to sell or buy, and only the first could call.
    const [rich, poor] = [
      [...pieces('paintings', 6), ...pieces('clocks', 2)],
      [...pieces('furniture', 4), ...pieces('coins', 2), ...pieces('clocks', 2)],
    ].map((hand) => {
      const table = trade({ hand });
      for (const card of [LOT, 'clocks-1', 'clocks-2']) table.play(A, sell(card), roll(25));
      return table;
    });
    expect(rich.legal(A)).toEqual([callEnd, done]);
    expect(poor.legal(A)).toEqual([done]);
    for (const table of [rich, poor]) {
      expect(table.waitingOn()).toEqual([A]);
      expect(table.forced(A)).toBeNull();
      expect(table.harmless(A)).toEqual(done);
    }
    expect(rich.view(B)).toEqual(poor.view(B));
  });
});
