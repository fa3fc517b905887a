import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { cardOf, highBid, seededChance, startGame } from '../../src/engine/index.js';
import { setOf } from './subjects.js';
import { bid, loadedChance, pass, tableAfter } from './table.js';

const [A, B] = [0, 1];
const done = { type: 'done' };
const sell = (card) => ({ type: 'sell', card });
const sealedBid = (amount) => ({ type: 'sealedBid', amount });
const rollZero = () => loadedChance(0, 0);
const sellable = (table, seat) => table.legal(seat).find(({ type }) => type === 'sell')?.cards;

test('a rule that is off is not stored, so the options equal those of an older game', () => {
  const off = highBid.resolveOptions({ holdNewLot: false, rainbowDeal: false });
  expect(off).toStrictEqual(highBid.resolveOptions({}));
  expect(Object.keys(off)).toEqual(['catalogue', 'buyerCards', 'marketDie']);
});

describe('holdNewLot', () => {
  function auction({ holdNewLot = true, withBuyer = false, hand = ['silver-3'] } = {}) {
    const lots = ['silver-1', 'maps-1', 'maps-2'].map((card, place) => ({
      card,
      withBuyer: withBuyer && place === 0,
    }));
    return tableAfter(highBid, { holdNewLot }, 2, [
      ['dealt', { opener: A, cash: 2000, hands: [hand, ['books-1']], decks: { lots } }],
      ['lotOffered', { ...lots[0], seller: null }],
    ]);
  }

  function wonByA(given) {
    const table = auction(given);
    table.play(A, given?.withBuyer ? sealedBid(50) : bid(50));
    table.play(B, given?.withBuyer ? sealedBid(0) : pass);
    return table;
  }

  test.each([false, true])('keeps back the piece just won (sealed: %s)', (withBuyer) => {
    const table = wonByA({ withBuyer });
    expect(sellable(table, A)).toEqual(['silver-3']);
    expect(table.view().trade.newLot).toBe('silver-1');
    expect(table.refusal(A, sell('silver-1'))).toBe(
      'You have just won silver-1, and must hold it until your next trade: sell one of silver-3.',
    );
  });

  test('offers no sale to a trader who holds nothing else', () => {
    expect(wonByA({ hand: [] }).legal(A)).toEqual([done]);
  });

  test('changes nothing when it is off', () => {
    const table = wonByA({ holdNewLot: false });
    expect(sellable(table, A)).toEqual(['silver-1', 'silver-3']);
    expect(table.view().trade).toStrictEqual({ seat: A, salesLeft: 3, offered: [], bought: false });
  });

  test('lasts through the auction that follows a 0, whose winner may sell that card later', () => {
    const table = wonByA({ hand: ['silver-3', 'silver-4'] });
    table.play(A, sell('silver-3'), rollZero());
    table.play(B, bid(50));
    expect(sellable(table, A)).toEqual(['silver-4']);

    table.play(A, done);
    table.play(B, bid(50));
    table.play(A, pass);
    expect(sellable(table, B)).toEqual(['books-1', 'silver-3']);
  });

  test('ends with the trade, and holds nothing back from an opener who won nothing', () => {
    const table = wonByA();
    table.play(A, done);
    table.play(B, pass);
    table.play(A, pass);
    expect(table.view().trade).not.toHaveProperty('newLot');
    table.play(B, done);
    table.play(A, bid(50));
    table.play(B, pass);
    expect(sellable(table, A)).toEqual(['silver-1', 'silver-3']);
  });
});

describe('rainbowDeal', () => {
  const catalogueOf = (sizes) => sizes.map((size, at) => setOf(`set-${at}`, size, 100, 1000));
  const withSizes = (sizes) => ({ catalogue: catalogueOf(sizes), buyerCards: 1 });
  const resolve = (chosen) => highBid.resolveOptions({ rainbowDeal: true, ...chosen });
  const dealOf = (options, seats, seed) =>
    startGame(highBid, options, seats, seededChance(seed)).events[0].data;
  const mostOfASet = ({ catalogue }, hand) =>
    Math.max(
      ...catalogue.map((set) => hand.filter((id) => cardOf(catalogue, id).set === set).length),
    );

  test.each([
    ['the house sets', 2, {}],
    ['the house sets', 4, {}],
    ['three sets', 2, withSizes([5, 4, 4])],
    ['one card to spare', 3, withSizes([6, 6, 4, 3])],
    ['one card to spare', 4, withSizes([6, 6, 6, 4, 3])],
  ])('deals %s to %i seats with no third piece, and loses no card', (_, seats, chosen) => {
    const options = resolve(chosen);
    const total = options.catalogue.flatMap(({ pieces }) => pieces).length;
    expect(highBid.checkOptions(options, seats)).toEqual([]);
    for (const seed of range(1, 200)) {
      const { hands, decks } = dealOf(options, seats, String(seed));
      expect(hands.map(({ length }) => length)).toEqual(Array(seats).fill(6));
      expect(Math.max(...hands.map((hand) => mostOfASet(options, hand)))).toBeLessThan(3);
      const cards = [...hands.flat(), ...decks.lots.map(({ card }) => card)];
      expect([cards.length, new Set(cards).size]).toEqual([total, total]);
    }
  });

  test('replaces only the excess, and does not leave it at the bottom of the deck', () => {
    const places = range(1, 300).flatMap((seed) => {
      const plain = dealOf(highBid.resolveOptions({}), 4, String(seed));
      const { hands, decks } = dealOf(resolve({}), 4, String(seed));
      return plain.hands.flatMap((hand, seat) => {
        const returned = hand.filter((card) => !hands[seat].includes(card));
        expect(returned.length > 0).toBe(mostOfASet(resolve({}), hand) > 2);
        return returned.map((card) => decks.lots.findIndex((lot) => lot.card === card));
      });
    });
    expect(places.length).toBeGreaterThan(50);
    expect(places.filter((place) => place < 15).length / places.length).toBeCloseTo(0.5, 0.6);
  });

  test('is refused where the sets are too few for it', () => {
    const chosen = withSizes([6, 6, 3]);
    expect(highBid.checkOptions(highBid.resolveOptions(chosen), 2)).toEqual([]);
    expect(highBid.checkOptions(resolve(chosen), 2)).toEqual([
      { field: 'options.catalogue', message: expect.stringContaining('turn rainbowDeal off') },
    ]);
  });
});
