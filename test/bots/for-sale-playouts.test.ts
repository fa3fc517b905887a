import { describe, expect, test } from 'vitest';
import { BuyingPlayout } from '../../src/bots/for-sale/buying-playout.js';
import { knowledgeOf } from '../../src/bots/for-sale/knowledge.js';
import { OPPONENT_MODELS } from '../../src/bots/for-sale/opponent-models.js';
import { paramsOf } from '../../src/bots/for-sale/params.js';
import { SellingPlayout } from '../../src/bots/for-sale/selling-playout.js';
import { bidOrPass, steady } from '../../src/bots/for-sale/steady.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { ROUNDINGS } from '../../src/engine/for-sale/editions.js';
import { forSale, playMove, seededChance, startGame } from '../../src/engine/index.js';
import { range, sum } from '../../src/engine/lists.js';

// The playouts implement the rules a second time, for speed. These tests hold them to the engine.

const TABLES = forSale.rulesets.flatMap(({ edition, seats }) =>
  ROUNDINGS.flatMap((refundRounding) =>
    range(seats.min, seats.max).map((count) => ({ edition, refundRounding, seats: count })),
  ),
);
/** Playouts start from every seventh move. It is prime, so the starting seat varies. */
const STRIDE = 7;
const chance = seededChance('playouts');

/** For each phase: how to build its playout, and how to compare that with the engine's state. */
const PHASES = {
  buying: {
    Playout: BuyingPlayout,
    deckOf: (state) => state.propertyDeck,
    choiceOf: ({ amount = 0 }) => amount / 1000,
    /** Calls `record` with each later move that the playout decides on. */
    spyOn(playout, record) {
      const bidOf = playout.bidOf.bind(playout);
      playout.bidOf = (buyer, ...rest) => {
        const bid = bidOf(buyer, ...rest);
        record(playout.buyers.indexOf(buyer), bidOrPass(bid));
        return bid;
      };
    },
    totalsOf: ({ buyers }) => buyers.map(({ cash, propertyValue }) => cash + propertyValue),
    realTotal: ({ cash, properties }, { worths }) =>
      cash / 1000 + sum(properties.map((card) => worths[card])),
    noise: 2.5,
  },
  selling: {
    Playout: SellingPlayout,
    deckOf: (state) => state.checkDeck.map((check) => check / 1000),
    choiceOf: ({ card }, { legal }) => legal[0].cards.indexOf(card),
    spyOn(playout, record) {
      const placeOf = playout.placeOf.bind(playout);
      playout.placeOf = (seller, ...rest) => {
        const place = placeOf(seller, ...rest);
        record(playout.sellers.indexOf(seller), { type: 'select', card: seller.hand[place] });
        return place;
      };
    },
    totalsOf: ({ sellers }) => sellers.map(({ total }) => total),
    realTotal: ({ cash, checks }) => (cash + sum(checks)) / 1000,
    noise: 1.5,
  },
};

/** A game among steady bots, on the engine: each move with the state before it, then the end. */
function steadyGame({ seats, ...chosen }) {
  const options = forSale.resolveOptions(chosen);
  const deal = seededChance(`${seats} ${JSON.stringify(chosen)}`);
  const moments = [];
  let { state, events: log } = startGame(forSale, options, seats, deal);
  while (!forSale.outcome(state)) {
    const [seat] = forSale.waitingOn(state);
    const past = log;
    const turn = {
      seat,
      seats,
      options,
      view: forSale.view(state, seat),
      legal: forSale.legal(state, seat),
      events: () =>
        past.map((event) => ({
          type: event.type,
          data: forSale.showEvent(event, { seat, gameOver: false }),
        })),
    };
    const action = steady(turn);
    moments.push({ state, turn, action });
    const step = playMove(forSale, state, { seat, action, by: 'bot' }, chance);
    state = step.state;
    log = [...log, ...step.events];
  }
  return [...moments, { state }];
}

/** `rng`, except that a shuffle puts the real deck on top. */
function stacked(rng, deck) {
  return Object.assign(Object.create(rng), {
    shuffleInPlace(unseen) {
      for (const card of deck) unseen.splice(unseen.indexOf(card), 1);
      unseen.unshift(...deck);
    },
  });
}

describe.each(Object.entries(PHASES))('a %s playout', (name, phase) => {
  function startsOf(game) {
    const starts = game.filter(({ state }) => state.phase === name);
    return starts.filter((_, index) => index % STRIDE === 0);
  }

  function playoutFrom({ state, turn }, rng) {
    const params = paramsOf(turn.options, turn.seats);
    const knowledge = knowledgeOf(turn, params);
    // Forget that the others play as steady, so that a sample can give them any style.
    for (const seat of knowledge.seats)
      seat.modelWeights = OPPONENT_MODELS.map(({ prior }) => prior);
    const playout = new phase.Playout(turn, params, knowledge);
    playout.determinize(stacked(rng, phase.deckOf(state)));
    return playout;
  }

  function expectSameEnd(playout, winChance, { seat, seats, options }, { holdings }) {
    const totals = holdings.map((holding) => phase.realTotal(holding, paramsOf(options, seats)));
    expect(phase.totalsOf(playout)).toEqual(totals.map((total) => expect.closeTo(total, 9)));
    const lead = totals[seat] - Math.max(...totals.toSpliced(seat, 1));
    expect(winChance).toBeCloseTo(1 / (1 + Math.exp(-lead / phase.noise)), 9);
  }

  describe.each(TABLES)('$edition, refunds rounded $refundRounding, $seats seats', (table) => {
    test('among steady players ends as the real game did', () => {
      const game = steadyGame(table);
      const end = game.find(({ state }) => isAfter(name, state)).state;
      for (const start of startsOf(game)) {
        // A draw of 0 picks the first opponent model, steady's. A draw near 1 never plays at random.
        const playout = playoutFrom(start, { fraction: () => 0 });
        const choice = phase.choiceOf(start.action, start.turn);
        expectSameEnd(playout, playout.playOut(choice, { fraction: () => 0.999 }), start.turn, end);
      }
    });

    test('among any players makes legal moves, and ends as the engine does after them', () => {
      const rng = RandomSource.seeded(JSON.stringify(table));
      for (const start of startsOf(steadyGame(table))) {
        const { turn, action } = start;
        const playout = playoutFrom(start, rng);
        let state;
        const play = (seat, move) => {
          expect(forSale.waitingOn(state)).toContain(seat);
          const step = playMove(forSale, state, { seat, action: move, by: 'bot' }, chance);
          if (step.illegal) expect.fail(step.illegal);
          state = step.state;
        };
        phase.spyOn(playout, play);

        // A search reuses one playout, so each run must start from the real position again.
        for (let run = 0; run < 2; run++) {
          state = withoutSelections(start.state);
          play(turn.seat, action);
          const winChance = playout.playOut(phase.choiceOf(action, turn), rng);
          expect(isAfter(name, state)).toBe(true);
          expectSameEnd(playout, winChance, turn, state);
        }
      }
    });
  });
});

function isAfter(phase, state) {
  return state.phase === (phase === 'buying' ? 'selling' : 'finished');
}

/** A playout cannot see the others' secret picks in this round, so it makes them again. */
function withoutSelections(state) {
  return { ...state, selections: state.selections?.map(() => null) ?? null };
}
