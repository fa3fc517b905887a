import { expect, test } from 'vitest';
import { assess } from '../../src/bots/judge.js';
import { findLegal } from '../../src/bots/strategy.js';
import { decisionsIn } from '../../src/match/review.js';
import { play, shownTheGame } from './games.js';

const BUDGET = 0.3;
const steady = shownTheGame('steady');

/** A game among steady bots, but for one move of seat 0: the first that `blunder` offers. */
async function planted(type, blunder) {
  let seq;
  function choose(game, events, rng) {
    const action = seq ? null : blunder(game.you.prompt.legal, game.state);
    if (action) seq = game.seq + 1;
    return action || steady.choose(game, events, rng);
  }
  const bots = [{ ...steady, choose }, steady, steady];
  const game = await play(type, bots, 'blunders');
  const own = [...decisionsIn({ ...game, snapshots: [] })].filter(
    ({ decision }) => decision.seat === 0 && decision.seq <= seq,
  );
  // The blunder, and the sound moves just before it.
  return own.slice(-5).map(({ decision, evidence }) => ({
    ...decision,
    ...assess(evidence(), BUDGET),
    isPlanted: decision.seq === seq,
  }));
}

const allIn = (range) => range && { type: range.type, amount: range.max };

test.each([
  [
    'for-sale',
    'spending everything on one property',
    (legal, { round }) => round === 2 && allIn(findLegal(legal, 'bid')),
  ],
  [
    'for-sale',
    'selling the worst property when the checks are far apart',
    (legal, { phase, table, mine }) =>
      phase === 'selling' &&
      table[0] === 0 &&
      table.at(-1) >= 12_000 && { type: 'select', card: mine.properties[0] },
  ],
  [
    'high-bid',
    'spending everything on one piece',
    (legal, { lotsLeft }) => lotsLeft < 33 && allIn(findLegal(legal, 'bid')),
  ],
  [
    'high-bid',
    'sealing a bid of everything',
    (legal, { lotsLeft }) => lotsLeft < 33 && allIn(findLegal(legal, 'sealedBid')),
  ],
])('%s: %s is the costliest decision', async (type, _name, blunder) => {
  const decisions = await planted(type, blunder);
  const { isPlanted, played, expert, cost } = decisions.pop();
  expect(isPlanted).toBe(true);
  expect(expert).not.toEqual(played);
  expect(cost).toBeGreaterThan(Math.max(0, ...decisions.map((sound) => sound.cost ?? 0)));
});
