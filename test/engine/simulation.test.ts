import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { GAMES, highBid } from '../../src/engine/index.js';
import { allows, diceFor, playthrough, viewersOf } from './simulation.js';
import { SETUPS, SUBJECTS } from './subjects.js';

const GAMES_PER_SETUP = 6;

/** Parsing drops unknown fields, so equality also shows that the schema names them all. */
function assertFits(schema, value) {
  assert.deepEqual(schema.parse(value), value);
}

function assertOnTheWire({ rules, seats }, event, state, dice) {
  const seat = dice.pick(viewersOf(seats));
  const schema = rules.schemas.events[event.type];
  assertFits(rules.schemas.view, rules.view(state, seat));
  assertFits(schema, rules.showEvent(event, { seat, gameOver: false }));
  // An export is made of these, and must lose nothing.
  assert.deepEqual(schema.parse(rules.showEvent(event, { seat, gameOver: true })), event.data);
}

function assertLegalIsExact({ rules, options, seats, state, chance }, probes, dice) {
  const waitingOn = rules.waitingOn(state);
  assert.equal(waitingOn.length === 0, rules.outcome(state) !== null);
  for (const seat of range(0, seats - 1)) {
    const legal = rules.legal(state, seat);
    assert.equal(legal.length > 0, waitingOn.includes(seat));
    if (legal.length === 0) continue;

    for (const { type, ...bounds } of legal) assertFits(rules.schemas.legal[type], bounds);
    assert(allows(legal, rules.harmlessAction(state, seat)));
    const accepted = probes(rules.view(state, seat), options, dice).filter((action) => {
      const decision = rules.decide(state, { seat, action, by: 'player' }, chance);
      if ('events' in decision !== allows(legal, action))
        assert.fail(JSON.stringify({ action, legal, decision }));
      return 'events' in decision;
    });

    const forced = rules.forcedAction(state, seat);
    if (forced) for (const action of accepted) assert.deepEqual(action, forced);
    const auction = rules.openAuction(state);
    if (auction)
      assert(
        allows(legal, rules.orderedAction(state, seat, { auction: auction.number, max: 2000 })),
      );
  }
}

function assertResult({ rules, seats, state }) {
  const { standings, winners } = rules.outcome(state).result;
  expect(standings.map(({ seat }) => seat).sort()).toEqual(range(0, seats - 1));
  expect(winners).toContain(standings[0].seat);
  for (const { total, breakdown } of standings) {
    assertFits(rules.schemas.breakdown, breakdown);
    expect(total).toBeLessThanOrEqual(standings[0].total);
  }
}

function simulate({ subject, options, seats }, seed, watch) {
  const { rules } = subject;
  const dice = diceFor(`probes of ${seed}`);
  let folded;
  let cash;
  let last;
  for (const game of playthrough(rules, options, seats, seed)) {
    folded ??= rules.initial(JSON.parse(JSON.stringify(game.options)), seats);
    cash ??= Array(seats).fill(game.log[0].data.cash);
    for (const event of game.latest) {
      watch(event, folded);
      folded = rules.evolve(folded, JSON.parse(JSON.stringify(event)));
      for (const [seat, amount] of subject.payments(event)) cash[seat] += amount;
      assertOnTheWire(game, event, folded, dice);
    }
    assert.deepEqual({ ...folded, options: null }, { ...game.state, options: null });

    assert.deepEqual(
      game.state.holdings.map((holding) => holding.cash),
      cash,
    );
    assert(cash.every((amount) => amount >= 0));
    const { found, expected } = subject.pieces(game.state, game.log);
    assert.equal(found.sort().join(), expected.sort().join());
    assertLegalIsExact(game, subject.probes, dice);
    last = game;
  }
  assertResult(last);
  return last;
}

/** Each rule of High Bid, and how to tell from an event and the state before it that it came up. */
const HIGH_BID_BRANCHES = {
  'an open auction won': ['lotWon', (lot) => !lot.withBuyer && lot.seller === null],
  'an open bid raised': ['bidPlaced', (bid, { auction }) => auction.highBidder !== null],
  'a sealed auction won': ['lotWon', (lot) => lot.withBuyer],
  'a sealed tie': [
    'sealedBidsRevealed',
    ({ bids, winner }) => bids.filter((bid) => bid === bids[winner]).length > 1,
  ],
  'an open lot unsold': ['lotUnsold', (lot) => !lot.withBuyer && lot.seller === null],
  'a Buyer unsold': ['lotUnsold', (lot) => lot.withBuyer],
  'a card sold to a player after a 0': ['lotWon', (lot) => lot.seller !== null],
  'a card returned after a 0': ['lotUnsold', (lot) => lot.seller !== null],
  'a bonus on a sale': ['diceRolled', (roll) => roll.bonus === 200 && roll.market > 0],
  'a bonus on a 0': ['diceRolled', (roll) => roll.bonus === 200 && roll.market === 0],
  'a third sale': ['diceRolled', (roll, { trade }) => trade.offered.length === 2],
  ...Object.fromEntries(
    [25, 50, 75, 100].flatMap((market) => [
      [`a sale at ${market}%`, ['cardSold', (sale) => sale.market === market]],
      [`a purchase at ${market}%`, ['cardsBought', (purchase) => purchase.market === market]],
    ]),
  ),
  ...Object.fromEntries(
    [1, 2, 3].map((count) => [
      `${count} bought`,
      ['cardsBought', ({ cards }) => cards.length === count],
    ]),
  ),
  'a forced pass': ['passed', ({ seat }, state) => highBid.forcedAction(state, seat)],
  'a forced sealed bid': [
    'sealedBidPlaced',
    ({ seat }, state) => highBid.forcedAction(state, seat),
  ],
  'the end called': ['endCalled', () => true],
  'the deck run out': ['tradeEnded', (done, { deck }) => deck.length === 0],
  'a whole set scored': ['scored', ({ sets }) => sets.some(({ wild }) => !wild)],
  'a wild Buyer scored': ['scored', ({ wilds }) => wilds.length > 0],
  'a spare Buyer scored': ['scored', ({ buyers }) => buyers > 0],
};

test('every game is simulated', () => {
  expect(SUBJECTS.map(({ rules }) => rules)).toEqual(GAMES);
});

test.each(GAMES)('the rulesets of $name fit its schemas', (rules) => {
  for (const { components, defaultOptions, seats } of rules.rulesets) {
    assertFits(rules.schemas.components, components);
    assertFits(rules.schemas.options, defaultOptions);
    assertFits(rules.schemas.chosenOptions, defaultOptions);
    expect(rules.seatRange(defaultOptions)).toEqual(seats);
  }
});

describe('simulated games keep every invariant', () => {
  const seedsOf = ({ title }) => range(1, GAMES_PER_SETUP).map((number) => `${title} ${number}`);
  const isHighBid = ({ subject }) => subject.rules === highBid;

  test.each(SETUPS.filter((setup) => !isHighBid(setup)))('$title', (setup) => {
    for (const seed of seedsOf(setup)) simulate(setup, seed, () => {});
  });

  test.each([2, 3, 4])('High Bid, %i seats, reaching every branch of its rules', (seats) => {
    const unreached = new Map(Object.entries(HIGH_BID_BRANCHES));
    function watch({ type, data }, before) {
      for (const [branch, [eventType, applies]] of unreached) {
        if (eventType === type && applies(data, before)) unreached.delete(branch);
      }
    }

    for (const setup of SETUPS.filter((setup) => isHighBid(setup) && setup.seats === seats)) {
      for (const seed of seedsOf(setup)) {
        const { state } = simulate(setup, seed, watch);
        for (const { total, cash, breakdown } of highBid.outcome(state).result.standings) {
          expect(total).toBe(
            cash + sum(breakdown.sets.map(({ value }) => value)) + breakdown.buyers,
          );
          watch({ type: 'scored', data: breakdown }, state);
        }
      }
    }
    expect([...unreached.keys()]).toEqual([]);
  });
});
