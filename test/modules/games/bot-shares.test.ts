import { expect, test, vi } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { HouseBots } from '../../../src/bots/house-bots.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

const house = new HouseBots();
let startBots;
const started = new Promise((resolve) => (startBots = resolve));
const choose = vi.fn(async (level, game, events, hostId) => {
  await started;
  return house.choose(level, game, events, hostId);
});
// With the clock still, the sweep finds no turn overdue, and so runs no command of its own.
const server = useServer({ clock: new TestClock(), bots: { choose, close: () => house.close() } });

async function leaveToBots(player) {
  const game = { type: 'for-sale', seats: 3, bots: ['steady', 'steady'] };
  const { id } = await player.ok('POST', '/v1/games', game);
  await player.ok('POST', `/v1/games/${id}/resign`);
  return id;
}

test("games left to bots use their player's share, and hold up nobody else's", async () => {
  const [heavy, other] = await server.api.signUpMany(2);
  const ids = await Promise.all(range(1, 12).map(() => leaveToBots(heavy)));
  const id = await leaveToBots(other);

  // The players have left, so every command from here on is a bot's.
  const { commands } = server.modules.games.internals;
  const run = commands.run.bind(commands);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = [];
  const hostOf = (id) => choose.mock.calls.find(([, game]) => game.id === id)?.[3];
  vi.spyOn(commands, 'run').mockImplementation(async (id, command) => {
    if (hostOf(id) === heavy.id) {
      held.push(id);
      await released;
    }
    return run(id, command);
  });

  try {
    startBots();
    await eventually(async () => {
      expect((await other.read(`/v1/games/${id}`)).status).toBe('finished');
    });
    expect(ids.map(hostOf)).toEqual(Array(12).fill(heavy.id));
    expect(held).toHaveLength(8);
  } finally {
    release();
  }
  await eventually(async () => {
    expect((await heavy.read('/v1/games?mine=true&status=finished')).items).toHaveLength(12);
  });
});
