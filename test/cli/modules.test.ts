import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { createModules } from '../../src/cli/modules.js';
import { parseSettings } from '../../src/cli/settings.js';
import { Background } from '../../src/common/background.js';
import { Uptime } from '../../src/common/uptime.js';
import { ChangeFeed } from '../../src/db/change-feed.js';

test('creating the modules starts no work', () => {
  const background = new Background(console);
  const run = vi.spyOn(background, 'run');
  const [database, feed] = [{ failures: new EventEmitter() }, new ChangeFeed()];
  const uptime = new Uptime(database, feed, Date, console);
  const context = { database, feed, background, uptime, clock: Date, settings: {} };

  const modules = createModules(context, parseSettings({}), {}, {});

  expect(run).not.toHaveBeenCalled();
  expect(Object.values(modules).flatMap(({ jobs = [] }) => jobs)).not.toEqual([]);
});
