import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { cardsOf } from '../../src/engine/high-bid/catalogue.js';
import { piecesHeld } from '../../src/engine/high-bid/scoring.js';
import { SimGame } from '../../src/sim/index.js';
import { dealOf, positionsOf, TABLES, wholeLogOf } from './tables.js';

const sight = (game: SimGame, seat: number | null) => [game.view(seat), game.events(seat)] as const;
const sampleOf = (game: SimGame, seat: number | null, options = {}) =>
  SimGame.sample(...sight(game, seat), { seed: 's', ...options });
const spread = <T>(items: T[], count: number) =>
  range(0, count - 1).map((n) => items[Math.round((n * (items.length - 1)) / (count - 1))]);
const isPartlySealed = (game: SimGame) =>
  /Selected|sealedBidPlaced/.test(game.events().at(-1).type);

describe.each(TABLES)('$name', (table) => {
  const positions = positionsOf(table, 'truth');
  const chosen = [...spread(positions, 8), ...spread(positions.filter(isPartlySealed), 3)];

  test('a sample shows its viewer exactly what they have seen', () => {
    for (const game of [...spread(positions, 30), ...chosen]) {
      for (const seat of [game.seat, (game.seat + 1) % table.seats, null]) {
        const [sample] = sampleOf(game, seat);
        expect(JSON.stringify(sight(sample, seat))).toBe(JSON.stringify(sight(game, seat)));
      }
    }
  });

  test('a sample is a whole game, in which every card is somewhere once', () => {
    const sorted = (...lists) => lists.flat().toSorted();
    const cardsIn = ({ hands, decks }) =>
      hands
        ? [
            hands.map((hand) => hand.length),
            sorted(
              ...hands,
              decks.lots.map((lot) => lot.card),
            ),
          ].concat(decks.lots.filter((lot) => lot.withBuyer).length)
        : [
            decks.removedChecks.length,
            sorted(decks.properties, decks.removedProperties),
            sorted(decks.checks, decks.removedChecks),
          ];
    const truth = cardsIn(dealOf(positions[0]));
    for (const game of chosen) {
      for (const sample of sampleOf(game, game.seat, { count: 2 })) {
        expect(cardsIn(dealOf(sample))).toEqual(truth);
        // Each rival could have sold what they did, so their hand adds up as the true one does.
        for (const seat of range(0, table.seats - 1)) {
          const holding = (one) => {
            const { cash, cards, properties } = one.view(seat).state.mine;
            return [cash, cards?.length, properties];
          };
          expect(holding(sample)).toEqual(holding(game));
        }
      }
    }
  });

  test('secrets that are handed to it change nothing', () => {
    for (const game of chosen) {
      const { seat } = game;
      const log = wholeLogOf(game);
      expect(JSON.stringify(log)).toContain('"decks"');
      const [told] = SimGame.sample(game.view(seat), log, { seed: 's' });
      expect(wholeLogOf(told)).toEqual(wholeLogOf(sampleOf(game, seat)[0]));
    }
  });

  test('games that differ only in their secrets give the same samples', () => {
    for (const game of chosen.slice(0, 4)) {
      const { seat } = game;
      const [other] = sampleOf(game, seat, { seed: 'another world' });
      expect(wholeLogOf(other)).not.toEqual(wholeLogOf(game));
      expect(wholeLogOf(sampleOf(other, seat)[0])).toEqual(wholeLogOf(sampleOf(game, seat)[0]));
    }
  });
});

/** Pearson's statistic over its degrees of freedom: near 1 if every outcome is equally likely. */
function unevenness(drawn: unknown[], outcomes: unknown[]) {
  expect(new Set(drawn)).toEqual(new Set(outcomes));
  const expected = drawn.length / outcomes.length;
  const squares = outcomes.map(
    (outcome) => (drawn.filter((one) => one === outcome).length - expected) ** 2 / expected,
  );
  return squares.reduce((a, b) => a + b) / (outcomes.length - 1);
}

test('in For Sale, each unseen property is as likely as any other to come next', () => {
  const game = SimGame.start({ type: 'for-sale', seed: 'even' });
  const unseen = range(1, 30).filter((card) => !game.view().state.table.includes(card));
  const next = sampleOf(game, 0, { count: 400 }).map((one) => dealOf(one).decks.properties[3]);
  expect(unevenness(next, unseen)).toBeLessThan(1.8);
});

test("in High Bid, each unseen card is as likely as any other to be in a rival's hand", () => {
  const game = SimGame.start({ type: 'high-bid', seed: 'even' });
  const { options, state } = game.view(0);
  const seen = [...state.mine.cards, state.lot.card];
  const unseen = [...cardsOf(options.catalogue).keys()].filter((card) => !seen.includes(card));
  const held = sampleOf(game, 0, { count: 400 }).flatMap((one) => one.view(1).state.mine.cards);
  expect(unevenness(held, unseen)).toBeLessThan(1.6);
});

test('a rainbow deal is sampled as one, counting the cards that a rival has sold since', () => {
  const table = TABLES.find(({ options }) => options.rainbowDeal);
  const { catalogue } = table.options;
  for (const game of spread(positionsOf(table, 'rainbow'), 6)) {
    const hands = sampleOf(game, 0, { count: 10 }).flatMap((sample) => dealOf(sample).hands);
    expect(Math.max(...hands.flatMap((hand) => [...piecesHeld(catalogue, hand).values()]))).toBe(2);
  }
});

test("each sample rolls dice of its own, not the game's", () => {
  const game = positionsOf(TABLES[3], 'dice').find((one) => one.legal()[0].type === 'sell');
  const faces = sampleOf(game, game.seat, { count: 60 }).map((sample) => {
    sample.step(sample.actions()[0]);
    return sample.view().state.lastRoll.bonusDie;
  });
  expect(new Set(faces)).toEqual(new Set(range(1, 6)));
});

describe('a sealed move that is not yet revealed', () => {
  const game = positionsOf(TABLES[0], 'sealed').find(isPartlySealed);
  const selections = (samples) => new Set(samples.map((one) => one.view(2).state.mine.selection));

  test('may be any legal one', () => {
    const hand = game.view(2).state.mine.properties;
    expect(selections(sampleOf(game, 1, { count: 100 }))).toEqual(new Set(hand));
  });

  test('is what `opponents` would have played', () => {
    const before = positionsOf(TABLES[0], 'sealed').find(({ seq }) => seq === game.seq - 1);
    const samples = sampleOf(game, 1, { count: 5, opponents: 'steady' });
    expect(selections(samples)).toEqual(new Set([before.ask('steady', { seat: 2 }).card]));
  });

  test('is the lowest card after a timeout', () => {
    const events = game.events(1);
    events.at(-1).data.by = 'timeout';
    const samples = SimGame.sample(game.view(1), events, { count: 20 });
    expect(selections(samples)).toEqual(new Set([game.view(2).state.mine.properties[0]]));
  });

  test("leaves the sample's own seat to move first", () => {
    expect(sampleOf(game, 1)[0]).toMatchObject({ waitingOn: [0, 1], seat: 1 });
  });
});

test.each(['clocks', 'outages', 'timeouts'])(
  'games from a server, with %s, are sampled',
  (name) => {
    const lines = readFileSync(`test/match/fixtures/${name}.exports.jsonl`, 'utf8')
      .trim()
      .split('\n');
    expect.hasAssertions();
    for (const exported of lines.map((line) => JSON.parse(line)).filter(({ game }) => game.state)) {
      const games = spread(range(0, exported.game.seq), 5).map((seq) =>
        SimGame.load(exported, seq),
      );
      for (const game of games.filter(({ result }) => !result)) {
        const [sample] = SimGame.sample(game.view(), exported.events);
        expect(sample.view()).toEqual(game.view());
        expect(sample.playout().wins.reduce((a, b) => a + b)).toBeCloseTo(1);
      }
    }
  },
);

describe('what cannot be sampled is refused with its cause', () => {
  const game = positionsOf(TABLES[0], 'one')[20];
  const [view, events] = sight(game, 0);
  const changed = (type, data) =>
    events.map((event) => (event.type === type ? { ...event, data } : event));

  test.each([
    ['too few events', view, events.slice(1), `from 1 to the Game's ${view.seq}`],
    ['a gap', view, events.with(5, events[6]), 'give them all and in order'],
    ['a finished game', { ...view, status: 'finished' }, events, 'this one is finished'],
    ['no Game', null, events, 'game: Invalid input'],
    ['too many seats', { ...view, seats: 1e9 }, events, 'seats 3 to 6'],
    ['another start', view, changed('gameStarted', { seats: 1e9 }), 'the Game has 3'],
    ['a malformed event', view, changed('propertyTaken', {}), /events\.\d+\.data\.seat/],
    ['a card twice', view, changed('propertiesOffered', { cards: [1, 1, 2] }), 'has no 1 left'],
    ['another table', { ...view, state: game.view(1).state }, events, 'its `state` differs'],
  ])('%s', (_, given, givenEvents, cause) => {
    expect(() => SimGame.sample(given, givenEvents)).toThrow(cause);
  });
});
