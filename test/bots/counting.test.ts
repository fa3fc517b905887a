import { describe, expect, test } from 'vitest';
import { TOURNAMENT_RULES } from '../../bench/bots/series.js';
import { SelfPlay } from '../../scripts/train/self-play.js';
import { ascending, range, sum } from '../../src/base/lists.js';
import { auctionsOf, salesOf } from '../../src/bots/for-sale/knowledge.js';
import { Board } from '../../src/bots/high-bid/board.js';
import { Determinizer } from '../../src/bots/high-bid/determinization.js';
import { knowledgeOf as highBidKnowledge } from '../../src/bots/high-bid/knowledge.js';
import { setOf, paramsOf as highBidParams } from '../../src/bots/high-bid/params.js';
import { Playout } from '../../src/bots/high-bid/playout.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { forSale } from '../../src/engine/index.js';
import { play, turnsOf } from './games.js';

describe('For Sale', () => {
  const tables = forSale.rulesets.flatMap(({ edition, seats }) =>
    range(seats.min, seats.max).map((count) => [edition, count, count % 2 ? 'up' : 'down']),
  );
  const dollars = (thousands) => thousands * 1000;

  // `Auctions` implements the rules a second time, for speed. This holds it to the engine.
  test.each(tables)(
    'the count matches %s at %i seats, refunds rounded %s',
    async (edition, seats, refundRounding) => {
      const turns = await turnsOf('for-sale', seats, 'count', { edition, refundRounding });
      for (const { turn, truth } of turns) {
        const { holdings, propertyDeck, checkDeck, table, phase } = truth();
        const { hands, cash, earned, unseenChecks } = salesOf(turn).position;
        expect(
          hands.map((hand, seat) => [dollars(cash[seat]), dollars(earned[seat]), hand]),
        ).toEqual(holdings.map(({ cash, checks, properties }) => [cash, sum(checks), properties]));
        expect(unseenChecks.map(dollars)).toEqual(expect.arrayContaining(checkDeck));
        if (phase !== 'buying') continue;
        const auctions = auctionsOf(turn);
        expect([auctions.turn, auctions.table, dollars(auctions.minBid)]).toEqual([
          0,
          table,
          turn.legal[0].min,
        ]);
        expect(auctions.roundsLeft * seats).toBe(propertyDeck.length);
        expect(auctions.unseen).toEqual(expect.arrayContaining(propertyDeck));
        expect(auctions.unseen.length - propertyDeck.length).toBe(
          unseenChecks.length - checkDeck.length,
        );
      }
    },
  );
});

describe('High Bid', () => {
  const indexesOf = (params, cards) => cards.map((card) => setOf(params, card).index);
  const piecesIn = ({ held }) => [...held].flatMap((count, set) => Array(count).fill(set));

  test.each([2, 3, 4])('the count accounts for all cash and cards at %i seats', async (seats) => {
    for (const { turn, truth } of await turnsOf('high-bid', seats, 'count')) {
      const { board, unseen } = highBidKnowledge(turn, false);
      const { holdings, deck } = truth();
      const hidden = [...deck.map(({ card }) => card), ...holdings.flatMap(({ cards }) => cards)];
      expect(board.hands.map(({ cash, buyers }) => [cash, buyers])).toEqual(
        holdings.map(({ cash, buyers }) => [cash, buyers]),
      );
      expect(ascending([...unseen, ...board.hands.flatMap(piecesIn)])).toEqual(
        ascending(indexesOf(board.params, hidden)),
      );
      expect([board.lotsLeft, board.buyersLeft]).toEqual([deck.length, turn.view.buyersLeft]);
      expect(board.hands[0].score()).toBe(turn.view.mine.score);
      expect(board.hands[0].callValue()).toBe(turn.view.mine.callValue);
    }
  });

  test("inference from a rival's moves finds more of its hidden cards than a blind guess", async () => {
    const rng = RandomSource.seeded('guess');
    const missed = { inferred: 0, blind: 0 };
    for (const deal of range(1, 12)) {
      const { turn, truth } = (await turnsOf('high-bid', 2, `guess-${deal}`)).at(-5);
      const inferred = highBidKnowledge(turn, true);
      const { params } = inferred.board;
      const real = indexesOf(params, truth().holdings[1].cards);
      const blind = {
        ...inferred,
        inferences: [null, { hidden: inferred.inferences[1].hidden, likelihoodOf: () => 1 }],
      };
      for (const [name, knowledge] of Object.entries({ inferred, blind })) {
        const determinizer = new Determinizer(knowledge, rng);
        const guess = new Board(params, 2);
        for (let sample = 0; sample < 40; sample++) {
          determinizer.deal(guess, new Playout(guess), rng);
          const hand = guess.hands[1];
          expect(hand.cards).toBe(real.length);
          for (const set of real) if (hand.held[set]-- <= 0) missed[name]++;
        }
      }
    }
    expect(missed.inferred).toBeLessThan(0.7 * missed.blind);
  });

  test('no sample gives a rival a hand that a rainbow deal forbids', async () => {
    const rng = RandomSource.seeded('rainbow');
    async function mostSampled(options) {
      const [{ turn }] = await turnsOf('high-bid', 4, 'rainbow', options);
      const knowledge = highBidKnowledge(turn, true);
      const determinizer = new Determinizer(knowledge, rng);
      const guess = new Board(knowledge.board.params, 4);
      const counts = range(1, 300).flatMap(() => {
        determinizer.deal(guess, new Playout(guess), rng);
        return guess.hands.slice(1).flatMap(({ held }) => [...held]);
      });
      return Math.max(...counts);
    }
    expect(await mostSampled({})).toBeGreaterThan(2);
    expect(await mostSampled({ rainbowDeal: true })).toBe(2);
  });

  test('the count knows which piece the trader must hold', async () => {
    const trades = (await turnsOf('high-bid', 3, 'hold', TOURNAMENT_RULES)).map(({ turn }) => {
      const { board } = highBidKnowledge(turn, false);
      const card = turn.view.trade?.newLot;
      expect(board.newLot).toBe(card ? setOf(board.params, card) : null);
      return card;
    });
    expect(trades.filter(Boolean).length).toBeGreaterThan(3);
  });

  test.each([
    [2, {}],
    [3, {}],
    [4, {}],
    [2, TOURNAMENT_RULES],
    [4, TOURNAMENT_RULES],
  ])('a playout at %i seats with %j ends as the real game did', async (seats, chosen) => {
    let compared = 0;
    for (const deal of range(1, 15)) {
      const { match, events } = await play(
        'high-bid',
        Array(seats).fill('steady'),
        `${deal}`,
        chosen,
      );
      const ofType = (type) =>
        events.filter((event) => event.type === type).map(({ data }) => data);
      // A playout gives up on a whole set when one piece comes back unsold.
      if (ofType('lotUnsold').some(({ seller }) => seller !== null)) continue;

      const { options } = match.terms;
      const params = highBidParams(options);
      const [{ hands, decks, opener, cash }] = ofType('dealt');
      const start = new Board(params, seats);
      Object.assign(start, {
        lotsLeft: decks.lots.length,
        buyersLeft: options.buyerCards,
        cardsHeld: 6 * seats,
        opener,
      });
      start.hands.forEach((hand, seat) => {
        hand.cash = cash;
        for (const card of hands[seat]) hand.add(setOf(params, card), 1);
      });
      const dice = ofType('diceRolled').flatMap(({ market, bonus }) => [
        options.marketDie.indexOf(market),
        bonus ? 0 : 1,
      ]);
      const sameDice = {
        below: (bound) => (bound === 6 ? dice.shift() : 0),
        between: () => 0,
      };
      const playout = new SelfPlay(start, null, Array(seats).fill(null), sameDice);
      const lots = decks.lots.map(({ card, withBuyer }) => ({
        set: setOf(params, card),
        withBuyer,
      }));
      playout.play(lots, () => {});

      for (const { seat, total } of match.result.standings) {
        expect(playout.player(seat).hand.score()).toBe(total);
      }
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
  });
});
