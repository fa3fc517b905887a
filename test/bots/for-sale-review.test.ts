import { expect, test } from 'vitest';
import { gamesAt, judged, positionsIn } from '../../bench/review/games.js';
import { sum } from '../../src/base/lists.js';
import { salesOf } from '../../src/bots/for-sale/knowledge.js';
import { SellingRound } from '../../src/bots/for-sale/selling-round.js';
import { assessmentOf } from '../../src/bots/judge.js';
import { botsOf } from '../../src/bots/registry.js';
import { findLegal } from '../../src/bots/strategy.js';
import { shareOfWin } from '../../src/engine/standings.js';
import { SMALL_BUDGET } from './games.js';

const bots = botsOf('for-sale');
const neverBids = (turn) => (turn.view.phase === 'buying' ? { type: 'pass' } : bots.steady(turn));

function gamesOf(levels, seats, games, options = {}) {
  const entrants = levels.map((name) => ({ name, player: bots[name] ?? neverBids }));
  const settings = { games, seed: 'test', playBudget: SMALL_BUDGET };
  return [...gamesAt([{ type: 'for-sale', seats, options }], entrants, settings)];
}

test.each([
  ['gryphon', 5],
  ['ravensburger', 3],
])("expert's own moves are its advice, in the %s edition at %i seats", (edition, seats) => {
  const [game] = gamesOf(['expert'], seats, 1, { edition });
  for (const decision of game.decisions) {
    const assessment = assessmentOf(judged(game, decision, SMALL_BUDGET));
    expect(assessment).toEqual({ expert: decision.played, cost: null });
  }
});

test('other random numbers change no judgement', () => {
  const [game] = gamesOf(['steady', 'random'], 3, 1);
  const [one, other] = [0, 1].map((attempt) =>
    game.decisions.map((decision) => judged(game, decision, SMALL_BUDGET, attempt)),
  );
  expect(one.some(({ cost }) => cost > 0.05)).toBe(true);
  expect(other).toEqual(one);
});

test('a sale that is a toss-up against unknown picks costs nothing', () => {
  const costs = gamesOf(['steady'], 5, 40).flatMap((game) =>
    game.decisions.slice(-5).flatMap((decision) => {
      const turn = decision.before.turnOf(decision.seat);
      const round = new SellingRound(salesOf(turn).position);
      const wins = [0, 0];
      round.chances.payoffs[turn.seat].forEach((win, picks) => {
        wins[(picks >> (4 - turn.seat)) & 1] += win;
      });
      if (wins[0] < 4 || Math.abs(wins[0] - wins[1]) > 0.01 || wins[0] > 12) return [];
      return turn.legal[0].cards.map(
        (card) =>
          judged(game, { ...decision, played: { type: 'select', card } }, SMALL_BUDGET).cost,
      );
    }),
  );
  expect(costs.length).toBeGreaterThan(0);
  expect(Math.max(...costs)).toBeLessThan(0.01);
});

test('an all-in bid in a game already lost has a cost in money', () => {
  const assessments = gamesOf(['steady', 'never bids'], 4, 20).flatMap((game) =>
    game.decisions.flatMap((decision) => {
      const { legal, view } = decision.before.turnOf(decision.seat);
      const amount = findLegal(legal, 'bid')?.max;
      if (view.round < view.rounds || !(amount >= 10_000)) return [];
      const judgement = judged(
        game,
        { ...decision, played: { type: 'bid', amount } },
        SMALL_BUDGET,
      );
      return judgement.chance < 0.02 ? assessmentOf(judgement) : [];
    }),
  );
  expect(assessments.length).toBeGreaterThan(0);
  for (const { cost, moneyCost } of assessments) {
    expect(cost).toBeNull();
    expect(moneyCost).toBeGreaterThanOrEqual(2000);
  }
});

test('the chances add up to 1, and each third of them comes true about that often', () => {
  const thirds = [0, 1, 2].map(() => ({ count: 0, given: 0, won: 0 }));
  for (const game of [3, 4].flatMap((seats) => gamesOf(['steady'], seats, 150))) {
    for (const position of positionsIn(game)) {
      const chances = bots.chances(position);
      expect(sum(chances)).toBeCloseTo(1);
      chances.forEach((chance, seat) => {
        const third = thirds[Math.min(2, Math.floor(chance * 3))];
        third.count++;
        third.given += chance;
        third.won += shareOfWin(game.finished.finalResult(), seat);
      });
    }
  }
  for (const { count, given, won } of thirds) {
    expect(count).toBeGreaterThan(500);
    expect(Math.abs(given - won) / count).toBeLessThan(0.08);
  }
});

test('one free property in the first round is no great lead', () => {
  const [game] = gamesOf(['never bids'], 3, 1);
  const [, afterOne] = positionsIn(game);
  expect(Math.max(...bots.chances(afterOne))).toBeLessThan(0.6);
});

test('with one sale left and every check seen, the chances are the result', () => {
  for (const game of gamesOf(['steady'], 6, 20)) {
    const result = game.finished.finalResult();
    expect(bots.chances([...positionsIn(game)].at(-1))).toEqual(
      game.players.map((_, seat) => expect.closeTo(shareOfWin(result, seat), 3)),
    );
  }
});
