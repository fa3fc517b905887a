import { expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { breakdownOf, callValueOf, cardIdsOf, highBid, scoreOf } from '../../src/engine/index.js';
import { diceFor } from './simulation.js';
import { setOf } from './subjects.js';

const { catalogue: HOUSE } = highBid.resolveOptions({});
const first = (count, id) => cardIdsOf(HOUSE.find((set) => set.id === id)).slice(0, count);

/** Tries every choice of sets to put a Buyer in, useful or not. */
function bruteForce(catalogue, { cash, cards, buyers }) {
  const held = catalogue.map((set) => cardIdsOf(set).filter((card) => cards.includes(card)).length);
  const best = { score: 0, callValue: 0 };
  for (let placing = 0; placing < 2 ** catalogue.length; placing++) {
    const wild = catalogue.map((set, index) => (placing >> index) & 1);
    if (sum(wild) > buyers) continue;
    const complete = catalogue.filter(
      (set, index) => held[index] + wild[index] >= set.pieces.length,
    );
    const callValue = cash + sum(complete.map(({ value }) => value));
    best.callValue = Math.max(best.callValue, callValue);
    best.score = Math.max(best.score, callValue + 500 * (buyers - sum(wild)));
  }
  return best;
}

test('$700, all clocks, five paintings, two coins and two Buyers', () => {
  const cards = [...first(3, 'clocks'), ...first(5, 'paintings'), ...first(2, 'coins')];
  const holding = { cash: 700, cards, buyers: 2 };
  expect(scoreOf(HOUSE, holding)).toBe(6900);
  expect(callValueOf(HOUSE, holding)).toBe(6400);
  expect(breakdownOf(HOUSE, holding)).toEqual({
    sets: [
      { id: 'clocks', value: 1200, wild: false },
      { id: 'paintings', value: 4500, wild: true },
    ],
    wilds: ['paintings-6'],
    buyers: 500,
  });
});

test('Buyers are placed as well as a search of every placing can', () => {
  const dice = diceFor('scoring');
  let contested = 0;
  for (let trial = 0; trial < 600; trial++) {
    const catalogue =
      trial % 20 === 0
        ? HOUSE
        : range(1, 7).map((n) => setOf(`s${n}`, 3 + dice.below(4), 100, 500 + 250 * dice.below(6)));
    const missing = catalogue.map(() => dice.below(3));
    const cards = dice.shuffle(
      catalogue.flatMap((set, index) => dice.shuffle(cardIdsOf(set)).slice(missing[index])),
    );
    const holding = { cash: 25 * dice.below(100), cards, buyers: dice.below(5) };

    const best = bruteForce(catalogue, holding);
    expect({
      score: scoreOf(catalogue, holding),
      callValue: callValueOf(catalogue, holding),
    }).toEqual(best);
    const { sets, wilds, buyers } = breakdownOf(catalogue, holding);
    expect(holding.cash + sum(sets.map(({ value }) => value)) + buyers).toBe(best.score);
    expect(wilds.length + buyers / 500).toBe(holding.buyers);
    if (holding.buyers > 0 && missing.filter((count) => count === 1).length > holding.buyers)
      contested++;
  }
  expect(contested).toBeGreaterThan(100);
});
