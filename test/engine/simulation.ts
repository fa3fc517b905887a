import assert from 'node:assert/strict';
import { playMove, seededChance, startGame } from '../../src/engine/index.js';

const MOST_MOVES = 20_000;

/** A test's own dice, apart from the game's. */
export function diceFor(seed) {
  const draws = seededChance(seed)('test');
  return {
    ...draws,
    pick: (items) => items[draws.below(items.length)],
    oneIn: (times) => draws.below(times) === 0,
  };
}

/**
 * A random action out of `legal`. `temper` sets the odds against bidding everything and
 * calling the end, so that some games are thrifty and some ruinous.
 */
export function randomAction(legal, dice, temper = 3) {
  const wanted = legal.filter(({ type }) => type !== 'callEnd' || dice.oneIn(temper));
  const entry = dice.pick(wanted);
  switch (entry.type) {
    case 'bid':
    case 'sealedBid': {
      const { type, min, max, step } = entry;
      const amount = dice.oneIn(temper ** 3) ? max : Math.min(max, min + step * dice.below(2));
      return { type, amount };
    }
    case 'select':
    case 'sell':
      return { type: entry.type, card: dice.pick(entry.cards) };
    case 'buy': {
      const { market, offers } = dice.pick(entry.markets);
      let left = entry.budget;
      const cards = dice
        .shuffle(offers)
        .slice(0, 1 + dice.below(entry.maxCards))
        .filter(({ price }) => (left -= price) >= 0)
        .map(({ card }) => card);
      return { type: 'buy', market, cards };
    }
    default:
      return { type: entry.type };
  }
}

/** Reads `legal` as a client would, knowing nothing else about the game. */
export function allows(legal, action) {
  const entry = legal.find(({ type }) => type === action.type);
  if (!entry) return false;
  if ('step' in entry) {
    const { amount } = action;
    return amount >= entry.min && amount <= entry.max && amount % entry.step === 0;
  }
  if ('cards' in entry) return entry.cards.includes(action.card);
  if (entry.type !== 'buy') return true;

  const offers = entry.markets.find(({ market }) => market === action.market)?.offers ?? [];
  const chosen = offers.filter(({ card }) => action.cards.includes(card));
  return (
    chosen.length === action.cards.length &&
    chosen.length >= 1 &&
    chosen.length <= entry.maxCards &&
    chosen.reduce((total, { price }) => total + price, 0) <= entry.budget
  );
}

/** Plays one seeded game of any kind, and yields it before each move and at its end. */
export function* playthrough(rules, chosenOptions, seats, seed) {
  const options = rules.resolveOptions(rules.schemas.chosenOptions.parse(chosenOptions));
  assert.deepEqual(rules.checkOptions?.(options, seats) ?? [], []);
  const chance = seededChance(seed);
  const dice = diceFor(seed);
  const temper = 2 + dice.below(6);

  let step = startGame(rules, options, seats, chance);
  let log = [];
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    log = [...log, ...step.events];
    // Frozen, so that a rule which changes its arguments throws.
    const state = deepFreeze(step.state);
    yield { rules, options, seats, chance, state, log, latest: step.events };
    if (rules.outcome(state)) return;

    const seat = dice.pick(rules.waitingOn(state));
    const move = {
      seat,
      action: randomAction(rules.legal(state, seat), dice, temper),
      by: 'player',
    };
    step = playMove(rules, state, move, chance);
    assert.equal(step.illegal, undefined);
    assert.deepEqual(rules.moveOf(step.events[0]), move);
    assert(step.events.slice(1).every((event) => rules.moveOf(event) === null));
  }
  assert.fail(`The game did not end within ${MOST_MOVES} moves`);
}

export function foldEvents(rules, options, seats, events) {
  return events.reduce((state, event) => rules.evolve(state, event), rules.initial(options, seats));
}

export function viewersOf(seats) {
  return [null, ...Array(seats).keys()];
}

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
