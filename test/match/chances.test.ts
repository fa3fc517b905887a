import { expect, test } from 'vitest';
import { sum } from '../../src/base/lists.js';
import { estimateChances } from '../../src/bots/chances.js';
import { pointAt, resultPoint, roundStart, turningPointsOf } from '../../src/match/chances.js';
import { actAsBot, finish, reclaim, resign, suspend, unsuspend } from '../../src/match/moves.js';
import { showReview, stepsIn } from '../../src/match/review.js';
import { CommandGame } from '../support/offline.js';
import { meekAction } from '../support/table.js';

const IDS = ['a', 'b', 'c'];
const BY_SCORE = [0.5, 0.3, 0.2];
const BUDGET = 0.02;

const reviewed = ({ position, log }) => ({ ...position, events: log, snapshots: [] });
const roundsOf = (game) => [...stepsIn(game)].flatMap(({ beforeRound }) => beforeRound ?? []);

/** A game of For Sale, with the given changes made as each round of buying opens. */
function gameWith(changes: Record<number, [change: typeof resign, playerId: string][]>) {
  const game = new CommandGame({}, IDS);
  for (let round = 0; game.position.match.status === 'active';) {
    const { match } = game.position;
    const shown = game.game();
    if (shown.state.phase === 'buying' && shown.state.round > round) {
      for (const [change, id] of changes[++round] ?? []) game.apply(change(game.position, id, 0));
    } else if (shown.you.prompt) game.act(shown.you.seat, meekAction(shown));
    else {
      const move = { seat: shown.you.seat, promptId: `p${match.promptSeq}`, action: null };
      game.apply(actAsBot(game.position, move, 0));
    }
  }
  return reviewed(game);
}

/** Index n is the point before round n, and 0 is before the deal. */
function graphOf(game, byScore = BY_SCORE) {
  const chances = roundsOf(game).map((past) => pointAt(game, past, byScore));
  const review = showReview(game, { seq: game.match.seq, decisions: [], chances });
  return review.chances.map(({ bySeat }) => bySeat);
}

test.each([
  ['for-sale', ({ type }) => /^(dealt|propertiesOffered|checksOffered)$/.test(type)],
  [
    'high-bid',
    ({ type, data }) => type === 'dealt' || (type === 'lotOffered' && data.seller === null),
  ],
])('the bots estimate the chances before each round, whatever the id: %s', (type, opens) => {
  const [game, copy] = [0, 1].map(() => reviewed(new CommandGame({ type }, IDS).finish()));
  const starts = (of) => roundsOf(of).map((past) => structuredClone(roundStart(of, past)));
  expect(starts(game).map(({ seq }) => seq + 1)).toEqual(
    game.events.filter(opens).map(({ seq }) => seq),
  );

  const [estimates, again] = [game, copy].map((one) =>
    starts(one).map((start) => estimateChances(start, BUDGET)),
  );
  expect(again).toEqual(estimates);
  expect(estimates[0]).toEqual([1 / 3, 1 / 3, 1 / 3]);
  for (const bySeat of estimates)
    expect([bySeat.length, sum(bySeat)]).toEqual([3, expect.closeTo(1, 4)]);
});

test('a seat has no chance once it has resigned, however it would have scored', () => {
  const game = gameWith({ 3: [[resign, 'a']] });
  const graph = graphOf(game);
  expect(graph.slice(0, 4)).toEqual(Array(4).fill(BY_SCORE));
  expect(graph.slice(4, -1)).toEqual(Array(13).fill([0, 0.6, 0.4]));
  expect(graph.at(-1)).toEqual(
    IDS.map((_, seat) => Number(game.match.result.winners.includes(seat))),
  );
  expect(graphOf(game, [1, 0, 0])[4]).toEqual([0, 0.5, 0.5]);
});

test('a stand-in keeps the chance only of a player who comes back', () => {
  const away = { 3: [[suspend, 'a']] };
  expect(graphOf(gameWith(away))[4]).toEqual([0, 0.6, 0.4]);
  expect(
    graphOf(
      gameWith({
        ...away,
        6: [
          [unsuspend, 'a'],
          [reclaim, 'a'],
        ],
      }),
    )[4],
  ).toEqual(BY_SCORE);
});

test('with nobody left playing, the chances are the places', () => {
  const allDo = (change) => graphOf(gameWith({ 3: IDS.map((id) => [change, id]) })).slice(4);
  expect(allDo(resign)).toEqual(Array(14).fill([0, 0, 1]));
  expect(allDo(suspend)).toEqual(Array(14).fill([0.333, 0.333, 0.333]));
  const unplayed = graphOf(gameWith({ 1: IDS.map((id) => [resign, id]) }));
  expect(unplayed.slice(2)).toEqual(Array(16).fill([0, 0, 0]));
});

test('a game that was ended early goes to the player who ended it', () => {
  const game = gameWith({
    3: [
      [resign, 'a'],
      [resign, 'b'],
      [finish, 'c'],
    ],
  });
  expect(graphOf(game)).toEqual([...Array(4).fill(BY_SCORE), [0, 0, 1]]);
  expect(resultPoint(game.match).seq).toBe(game.events.length);
});

test('the turning points are the three largest swings, in order, and none is small', () => {
  const game = gameWith({});
  const rounds = roundsOf(game);
  const turnsIn = (...graph) =>
    turningPointsOf(
      game,
      graph.map((bySeat, at) => ({ seq: rounds[at].seq, bySeat })),
    );

  expect(
    turnsIn(
      [0.3, 0.3, 0.4],
      [0.5, 0.2, 0.3],
      [0.4, 0.3, 0.3],
      [0.1, 0.45, 0.45],
      [0.1, 0.05, 0.85],
    ),
  ).toEqual([
    { seq: rounds[0].seq + 1, stage: 'The deal', seat: 0, before: 0.3, after: 0.5 },
    { seq: rounds[2].seq + 1, stage: 'Buying, round 2 of 8', seat: 0, before: 0.4, after: 0.1 },
    { seq: rounds[3].seq + 1, stage: 'Buying, round 3 of 8', seat: 2, before: 0.45, after: 0.85 },
  ]);
  expect(turnsIn([0.3, 0.3, 0.4], [0.399, 0.3, 0.301])).toEqual([]);
});
