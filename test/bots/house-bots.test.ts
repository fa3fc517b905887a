import { afterAll, expect, test, vi } from 'vitest';
import { range } from '../../src/base/lists.js';
import { HouseBots } from '../../src/bots/house-bots.js';
import { play, SMALL_BUDGET, turnsOf } from './games.js';

const bots = new HouseBots({ threads: 1, queue: 2, searchBudget: SMALL_BUDGET });
const roomy = new HouseBots({ threads: 1, searchBudget: SMALL_BUDGET });
afterAll(() => Promise.all([bots.close(), roomy.close()]));

const seated = (level) => ({
  name: level,
  level,
  choose: (game, events) => bots.choose(level, game, events),
});
const [opening] = await turnsOf('for-sale', 3, 'house');

test.each(['for-sale', 'high-bid'])('the three levels play %s to its end', async (type) => {
  const { match } = await play(type, ['expert', 'steady', 'random'].map(seated), 'house');
  expect(match.status).toBe('finished');
});

test('once the queue is full, expert answers at once as steady', async () => {
  const { game } = opening;
  const events = vi.fn(() => opening.events);
  const answered = [];
  const answers = range(0, 4).map(async (index) => {
    const action = await bots.choose('expert', game, events);
    answered.push(index);
    return action;
  });
  const actions = await Promise.all(answers);

  expect(events).toHaveBeenCalledTimes(3);
  expect(answered).toEqual([3, 4, 0, 1, 2]);
  expect(actions[4]).toEqual(await bots.choose('steady', game, events));
  await bots.choose('expert', game, events);
  expect(events).toHaveBeenCalledTimes(4);
});

/** Asks for a move for each host at once. Returns the hosts in the order that they were searched for. */
async function searchedFor(house, hosts) {
  const searched = [];
  const eventsFor = (host) => () => (searched.push(host), opening.events);
  await Promise.all(
    [...hosts].map((host) => house.choose('expert', opening.game, eventsFor(host), host)),
  );
  return searched.join('');
}

test("players' searches take turns, however many tables each has", async () => {
  expect(await searchedFor(roomy, 'aaaaabbc')).toBe('abcabaaa');
});

test('a full queue turns away the player who has most in it', async () => {
  expect(await searchedFor(bots, 'aaaab')).toBe('aba');
});

const NEVER = new AbortController().signal;
const evidence = { game: opening.game, events: opening.events, played: { type: 'pass' } };

test("reviews' askers take turns, and no move waits for them", async () => {
  const order = [];
  const noting = (who, given) => () => (order.push(who), given);
  await Promise.all([
    ...[...'aaabcd'].map((asker) => roomy.judge(noting(asker, evidence), asker, NEVER)),
    ...[...'MM'].map((host) =>
      roomy.choose('expert', opening.game, noting(host, opening.events), host),
    ),
  ]);
  expect(order.slice(0, 2)).toEqual(['a', 'M']);
  expect(order.join('').replaceAll('M', '')).toBe('abcdaa');
});

test('a judgement whose turn comes after the signal is not made', async () => {
  const stopping = new AbortController();
  const [begun, waiting] = range(0, 1).map(() => bots.judge(() => evidence, 'a', stopping.signal));
  stopping.abort();
  expect(await begun).toHaveProperty('expert.type');
  expect(await waiting).toBeNull();
});

test('the same position does not give away what random will do', async () => {
  const actions = await Promise.all(range(1, 60).map(() => bots.choose('random', opening.game)));
  expect(new Set(actions.map((action) => JSON.stringify(action))).size).toBeGreaterThan(3);
});

test('a search that throws is refused, and the next one works', async () => {
  const { game, events } = opening;
  await expect(bots.choose('expert', { ...game, you: null }, () => events)).rejects.toThrow(
    'is not waiting on this bot',
  );
  expect(['bid', 'pass']).toContain((await bots.choose('expert', game, () => events)).type);
});

test('closing lets a search finish, and starts no more', async () => {
  const events = vi.fn(() => opening.events);
  const search = bots.choose('expert', opening.game, events);
  const waiting = bots.choose('expert', opening.game, events);
  await bots.close();
  expect(['bid', 'pass']).toContain((await waiting).type);
  expect(['bid', 'pass']).toContain((await search).type);
  expect(['bid', 'pass']).toContain((await bots.choose('expert', opening.game, events)).type);
  expect(events).toHaveBeenCalledTimes(1);
});
