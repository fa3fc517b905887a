import { describe, expect, test } from 'vitest';
import { OPPONENT_MODELS } from '../../src/bots/for-sale/opponent-models.js';
import { knowledgeOf as forSaleKnowledge } from '../../src/bots/for-sale/knowledge.js';
import { paramsOf } from '../../src/bots/for-sale/params.js';
import { Board } from '../../src/bots/high-bid/board.js';
import { Determinizer } from '../../src/bots/high-bid/determinization.js';
import { knowledgeOf as highBidKnowledge } from '../../src/bots/high-bid/knowledge.js';
import { Playout } from '../../src/bots/high-bid/playout.js';
import { setOf, paramsOf as highBidParams } from '../../src/bots/high-bid/params.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { ascending, range, sum } from '../../src/engine/lists.js';
import { play, turnsOf } from './games.js';

describe('For Sale', () => {
  test.each(['gryphon', 'ravensburger'])('the count matches the %s table', async (edition) => {
    for (const { turn, truth } of await turnsOf('for-sale', 4, 'count', { edition })) {
      const { seats, unseenProperties } = forSaleKnowledge(turn, paramsOf(turn.options, 4));
      const { holdings, propertyDeck } = truth();
      expect(seats.map(({ cash, checks, hand }) => [cash * 1000, checks * 1000, hand])).toEqual(
        holdings.map(({ cash, checks, properties }) => [cash, sum(checks), properties]),
      );
      expect(unseenProperties).toEqual(expect.arrayContaining(propertyDeck));
      expect(unseenProperties).toHaveLength(propertyDeck.length + (edition === 'gryphon' ? 2 : 0));
    }
  });

  test('a steady opponent is recognised by its moves', async () => {
    const { turn } = (await turnsOf('for-sale', 3, 'tell')).at(-1);
    const { modelWeights } = forSaleKnowledge(turn, paramsOf(turn.options, 3)).seats[1];
    expect(OPPONENT_MODELS[0].prior).toBeLessThan(0.2);
    expect(modelWeights[0] / sum(modelWeights)).toBeGreaterThan(0.8);
  });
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

  test.each([2, 3, 4])('a playout at %i seats ends as the real game did', async (seats) => {
    let compared = 0;
    for (const deal of range(1, 15)) {
      const { match, events } = await play('high-bid', Array(seats).fill('steady'), `${deal}`);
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
        opener: (opener + seats - 1) % seats,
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
        restart() {},
      };
      const playout = new Playout(new Board(params, seats));
      for (const { card, withBuyer } of decks.lots.toReversed()) {
        playout.lots.push(setOf(params, card).index);
        playout.withBuyer.push(Number(withBuyer));
      }
      playout.restart(start, sameDice);
      playout.playRemainingLots();

      for (const { seat, total } of match.result.standings) {
        expect(playout.player(seat).hand.score()).toBe(total);
      }
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
  });
});
