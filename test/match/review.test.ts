import { expect, test } from 'vitest';
import { assess } from '../../src/bots/judge.js';
import { enforceDeadline, actAsBot, finish, resign } from '../../src/match/moves.js';
import { decisionsIn, MAX_REVIEWED_EVENTS, showReview, stepsIn } from '../../src/match/review.js';
import { play, shownTheGame } from '../bots/games.js';
import { CommandGame } from '../support/offline.js';

const IDS = ['a', 'b', 'c'];
const BUDGET = 0.05;
const directory = new Map(IDS.map((id) => [id, { id, name: id, kind: 'human' }]));

const reviewed = ({ position, log }) => ({ ...position, events: log, directory, snapshots: [] });
const decided = (game, after?) => [...decisionsIn(game, after)].map(({ decision }) => decision);

test.each(['for-sale', 'high-bid'])('a judge is shown what the seat was: %s', async (type) => {
  const shown = new Map();
  const steady = shownTheGame('steady');
  function choose(game, events, rng) {
    const played = steady.choose(game, events, rng);
    shown.set(game.seq + 1, { game, events: [...events()], played });
    return played;
  }
  const game = {
    ...(await play(type, Array(3).fill({ ...steady, choose }), 'review')),
    snapshots: [],
  };

  const decisions = [...decisionsIn(game)];
  for (const { decision, evidence } of decisions) {
    expect(JSON.stringify(evidence())).toBe(JSON.stringify(shown.get(decision.seq)));
    shown.delete(decision.seq);
  }
  const leftOut = [...shown.values()].map(({ game }) => game.you.prompt.legal);
  expect(leftOut).toEqual(leftOut.map(() => [{ type: 'done' }]));
  expect(decided(game, decisions[9].decision.seq)).toEqual(decided(game).slice(10));
});

const reversedFrom = (cards, from) => [...cards.slice(0, from), ...cards.slice(from).reverse()];

test.each([
  {
    type: 'for-sale',
    move: 'select',
    secrets: {
      dealt: ({ decks }) => ({ decks: { ...decks, checks: reversedFrom(decks.checks, 3) } }),
      propertySelected: ({ seat }, log) => ({
        card: log.findLast((one) => one.type === 'propertySelected' && one.data.seat === seat).data
          .card,
      }),
    },
  },
  {
    type: 'high-bid',
    move: 'sealedBid',
    secrets: {
      dealt: ({ hands: [a, b, c], decks: { lots } }) => ({
        hands: [b, a, c],
        decks: { lots: reversedFrom(lots, lots.findIndex((lot) => lot.withBuyer) + 1) },
      }),
      sealedBidPlaced: () => ({ amount: 1500 }),
    },
  },
])("hidden cards and rivals' sealed choices change nothing: $type", ({ type, move, secrets }) => {
  const game = reviewed(new CommandGame({ type }, IDS).finish());
  // The last seat chooses after both of the others.
  const { seq } = decided(game).find(({ seat, played }) => seat === 2 && played.type === move);
  const altered = game.events.map((event) => {
    const change = event.seq < seq && secrets[event.type]?.(event.data, game.events);
    return { ...event, data: { ...event.data, ...change } };
  });
  const differing = altered.filter(
    (event, index) => JSON.stringify(event) !== JSON.stringify(game.events[index]),
  );
  expect(differing).toHaveLength(3);

  const [real, other] = [game.events, altered].map((events) =>
    decisionsIn({ ...game, events }, seq - 1)
      .next()
      .value.evidence(),
  );
  expect(other).toEqual(real);
  expect(assess(other, BUDGET)).toEqual(assess(real, BUDGET));
});

test('a move with no alternative is no decision, even if the player had to make it', () => {
  const [auto, manual] = [true, false].map((autoplayForced) =>
    reviewed(new CommandGame({ autoplayForced }, IDS).finish()),
  );
  expect(decided(manual)).toEqual(decided(auto));
  // Each seat's eighth property is its last.
  expect(decided(manual).filter(({ played }) => played.type === 'select')).toHaveLength(3 * 7);
});

test('a decision says who made it', async () => {
  const game = new CommandGame({ turnSeconds: 10 }, IDS);
  const waitedOn = () => game.position.match.waitingOn[0];
  const stays = waitedOn();
  game.act(stays, { type: 'bid', amount: 1000 });
  game.apply(enforceDeadline(game.position, 10_000));
  for (const id of IDS.toSpliced(stays, 1)) game.apply(resign(game.position, id, 10_000));
  const promptId = `p${game.position.match.promptSeq}`;
  game.apply(actAsBot(game.position, { seat: waitedOn(), promptId, action: null }, 10_000));
  game.apply(finish(game.position, IDS[stays], 10_000));
  expect(decided(reviewed(game)).map(({ by }) => by)).toEqual(['player', 'timeout', 'standIn']);

  const ofBots = await play('for-sale', Array(3).fill('steady'), 'review');
  expect(decided({ ...ofBots, snapshots: [] })[0].by).toBe('bot');
});

test('a very long game is judged only so far, and says so', () => {
  const short = reviewed(new CommandGame({}, IDS).finish());
  const [{ seq: first }, { seq: second }] = decided(short);
  // Padded so that the first decision is the last event within the limit.
  const padding = Array(MAX_REVIEWED_EVENTS - first).fill({
    ...short.events[0],
    type: 'deadlineExtended',
    data: { seconds: 1 },
  });
  const events = short.events
    .toSpliced(first - 1, 0, ...padding)
    .map((event, index) => ({ ...event, seq: index + 1 }));
  const match = { ...short.match, seq: events.length };

  const long = { ...short, match, events };
  const decisions = decided(long);
  expect(decisions.map(({ seq }) => seq)).toEqual([MAX_REVIEWED_EVENTS]);
  const chances = [...stepsIn(long)].flatMap(({ beforeRound: past }) =>
    past ? { seq: past.seq, bySeat: [0.2, 0.3, 0.5] } : [],
  );
  expect(chances).toHaveLength(2);
  expect(showReview(long, { seq: MAX_REVIEWED_EVENTS, decisions, chances })).toMatchObject({
    status: 'ready',
    truncated: true,
    chances,
    turningPoints: [],
  });
  expect(showReview(long, { seq: second, decisions, chances })).toMatchObject({
    status: 'pending',
    decisions: [],
    chances: [],
  });
});
