import { range } from '../../src/base/lists.js';
import { cardsOf, forSale, highBid } from '../../src/engine/index.js';

// What the simulation and the leak test must be told about each game.

export function setOf(id, pieces, pieceValue, value) {
  return {
    id,
    name: `The ${id}`,
    value,
    pieces: range(1, pieces).map((number) => ({ name: `Piece ${number}`, value: pieceValue })),
  };
}

/** Few, dear cards: players run out of cash, and sets come together early. */
export const DEAR_CATALOGUE = range(1, 10).map((n) => setOf(`set-${n}`, 3, 200 * n, 500 * n));

function bidsNear(type, { bids, mine }, step) {
  const edges = [0, Math.max(...bids), Math.floor(mine.cash / step) * step];
  const amounts = edges.flatMap((edge) => [edge - step, edge, edge + step / 2, edge + step]);
  return amounts.map((amount) => ({ type, amount }));
}

function ofType(log, type) {
  return log.filter((event) => event.type === type).map(({ data }) => data);
}

/** Changes the others' choices in the sealed round that is still open. */
function withOtherChoices(log, viewer, type, change) {
  const start = log.findLastIndex((event) => event.type !== type);
  return log.map((event, index) =>
    index > start && event.data.seat !== viewer
      ? { type, data: { ...event.data, ...change(event.data) } }
      : event,
  );
}

function withDeal([dealt, ...rest], change) {
  return [{ type: 'dealt', data: { ...dealt.data, ...change } }, ...rest];
}

const forSaleSubject = {
  rules: forSale,
  tables: [
    ...forSale.rulesets.map(({ edition }) => ({ name: edition, options: { edition } })),
    { name: 'refunds rounded up', options: { refundRounding: 'up' } },
  ],

  /** Actions on both sides of every limit, chosen from what the player can see. */
  probes: (view, options, dice) => [
    { type: 'pass' },
    ...bidsNear('bid', view, 1000),
    ...[0, ...view.mine.properties, 1 + dice.below(30)].map((card) => ({ type: 'select', card })),
  ],

  /** Who gains or loses what by an event, from its public fields alone. */
  payments: ({ type, data }) => (type === 'propertyTaken' ? [[data.seat, -data.paid]] : []),

  pieces(state, log) {
    const { decks } = log[0].data;
    const { components } = forSale.rulesets.find(
      ({ edition }) => edition === state.options.edition,
    );
    const properties = [
      ...decks.removedProperties,
      ...state.propertyDeck,
      ...(state.phase === 'buying' ? state.table : []),
      ...state.holdings.flatMap(({ properties }) => properties),
      ...ofType(log, 'propertiesSold').flatMap(({ sales }) => sales.map(({ card }) => card)),
    ];
    const checks = [
      ...decks.removedChecks,
      ...state.checkDeck,
      ...(state.phase === 'buying' ? [] : state.table),
      ...state.holdings.flatMap(({ checks }) => checks),
    ];
    const named = (properties, checks) => [...properties, ...checks.map((check) => `$${check}`)];
    return {
      found: named(properties, checks),
      expected: named(components.properties, components.checks),
    };
  },

  /** Another valid log with the same public history. */
  disguiseLog(log, state, viewer, dice) {
    const { decks } = log[0].data;
    const reshuffle = (deck, left, removed) => {
      const unseen = dice.shuffle([...left, ...removed]);
      const seen = deck.slice(0, deck.length - left.length);
      return [[...seen, ...unseen.slice(0, left.length)], unseen.slice(left.length)];
    };
    const [properties, removedProperties] = reshuffle(
      decks.properties,
      state.propertyDeck,
      decks.removedProperties,
    );
    const [checks, removedChecks] = reshuffle(decks.checks, state.checkDeck, decks.removedChecks);
    const dealt = withDeal(log, {
      decks: { properties, checks, removedProperties, removedChecks },
    });
    return withOtherChoices(dealt, viewer, 'propertySelected', ({ seat }) => ({
      card: dice.pick(state.holdings[seat].properties),
    }));
  },

  disguiseHolding: ({ cash }) => ({ cash: cash + 1000, properties: [7], checks: [9000] }),
};

const highBidSubject = {
  rules: highBid,
  tables: [
    { name: 'house', options: {} },
    { name: 'tournament rules', options: { holdNewLot: true, rainbowDeal: true } },
    { name: 'dear cards', options: { catalogue: DEAR_CATALOGUE, buyerCards: 6 } },
    { name: 'many Buyers', options: { buyerCards: 20, marketDie: [25, 25, 50, 75, 100, 100] } },
    {
      name: 'no Buyers, only zeros',
      options: { catalogue: DEAR_CATALOGUE, buyerCards: 0, marketDie: [0, 0, 0, 0, 0, 0] },
    },
  ],

  probes(view, { catalogue }, dice) {
    const any = dice.pick([...cardsOf(catalogue).keys()]);
    const toSell = [
      any,
      'nothing-1',
      ...view.mine.cards.slice(0, 2),
      ...(view.trade?.offered ?? []),
      view.trade?.newLot ?? any,
    ];
    const toBuy = (stock) => [
      ...range(0, 4).map((count) => stock.slice(0, count)),
      [any],
      [stock[0] ?? any, stock[0] ?? any],
    ];
    return [
      ...['pass', 'done', 'callEnd'].map((type) => ({ type })),
      ...bidsNear('bid', view, 50),
      ...bidsNear('sealedBid', view, 50),
      ...toSell.map((card) => ({ type: 'sell', card })),
      ...Object.entries(view.markets).flatMap(([market, stock]) =>
        toBuy(dice.shuffle(stock)).map((cards) => ({ type: 'buy', market: Number(market), cards })),
      ),
    ];
  },

  payments({ type, data: { seat, seller, paid, price, bonus } }) {
    if (type === 'diceRolled') return [[seat, bonus]];
    if (type === 'cardSold') return [[seat, price]];
    if (type !== 'lotWon' && type !== 'cardsBought') return [];
    return [[seat, -paid], ...(typeof seller === 'number' ? [[seller, paid]] : [])];
  },

  pieces({ options, deck, lot, markets, holdings }, log) {
    const lots = [...deck, ...(lot ? [lot] : [])];
    const buyers = [
      ...[...lots, ...ofType(log, 'lotUnsold')].filter(({ withBuyer }) => withBuyer),
      ...ofType(log, 'cardsBought'),
      ...holdings.flatMap(({ buyers }) => Array(buyers).fill(null)),
    ];
    return {
      found: [
        ...lots.map(({ card }) => card),
        ...Object.values(markets).flat(),
        ...holdings.flatMap(({ cards }) => cards),
        ...buyers.map(() => 'Buyer'),
      ],
      expected: [...cardsOf(options.catalogue).keys(), ...Array(options.buyerCards).fill('Buyer')],
    };
  },

  disguiseLog(log, state, viewer, dice) {
    const { hands, decks } = log[0].data;
    const seen = new Set([...(hands[viewer] ?? []), ...log.map(({ data }) => data.card)]);
    const unseen = dice.shuffle(
      [...cardsOf(state.options.catalogue).keys()].filter((card) => !seen.has(card)),
    );
    const swap = (card) => (seen.has(card) ? card : unseen.pop());
    const buyers = dice.shuffle(state.deck.map(({ withBuyer }) => withBuyer));
    const dealt = withDeal(log, {
      hands: hands.map((hand) => hand.map(swap)),
      decks: {
        lots: decks.lots.map((lot) =>
          seen.has(lot.card) ? lot : { card: swap(lot.card), withBuyer: buyers.pop() },
        ),
      },
    });
    return withOtherChoices(dealt, viewer, 'sealedBidPlaced', ({ seat }) => ({
      amount: 50 * dice.below(1 + Math.floor(state.holdings[seat].cash / 50)),
    }));
  },

  /** Rich enough to call the end, with as many cards and Buyers as before. */
  disguiseHolding: ({ cash, cards, buyers }, { catalogue }) => ({
    cash: cash + 6000,
    cards: [...cardsOf(catalogue).keys()].slice(0, cards.length),
    buyers,
  }),
};

export const SUBJECTS = [forSaleSubject, highBidSubject];

/** Every game, with each of its tables at every seat count. */
export const SETUPS = SUBJECTS.flatMap((subject) =>
  subject.tables.flatMap(({ name, options }) => {
    const { rules } = subject;
    const { min, max } = rules.seatRange(rules.resolveOptions(options));
    return range(min, max).map((seats) => ({
      title: `${rules.name}, ${name}, ${seats} seats`,
      subject,
      options,
      seats,
    }));
  }),
);
