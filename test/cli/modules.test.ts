import { expect, test, vi } from 'vitest';
import { createModules } from '../../src/cli/modules.js';
import { parseSettings } from '../../src/cli/settings.js';
import { Background } from '../../src/common/background.js';
import { ChangeFeed } from '../../src/db/change-feed.js';

test('creating the modules starts no work', () => {
  const background = new Background(console);
  const run = vi.spyOn(background, 'run');
  const context = { database: {}, feed: new ChangeFeed(), background, settings: {} };

  const modules = createModules(context, parseSettings({}), {});

  expect(run).not.toHaveBeenCalled();
  expect(Object.values(modules).flatMap(({ jobs = [] }) => jobs)).not.toEqual([]);
});
