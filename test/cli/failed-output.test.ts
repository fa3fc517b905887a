import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { readExport } from '../match/verify-games.js';
import { IS_WINDOWS } from '../support/platform.js';
import { PYTHON_ENV, runProgram, spawnOutcry } from '../support/process.js';

const folder = mkdtempSync(join(inject('scratch'), 'output-'));
const GAME = `${JSON.stringify(readExport('for-sale-gryphon'))}\n`;
writeFileSync(join(folder, 'game.json'), GAME);

test
  .skipIf(IS_WINDOWS)
  .each([['verify -'], ['review - --seat 0'], ['arena steady random --games 1 --workers 1']])(
  '`%s` stops quietly once its reader has gone',
  async (command) => {
    const { child, exited } = spawnOutcry(command.split(' '), {}, folder);
    child.stdout.destroy();
    // The input stays open, so only the closed output can stop a command that reads it.
    child.stdin.write(GAME);
    expect(await exited).toMatchObject({ code: 141, stderr: '' });
  },
);

test.skipIf(IS_WINDOWS)('a command that handles a closed pipe itself is left to', async () => {
  const { child, exited } = spawnOutcry(['sim']);
  child.stdout.destroy();
  child.stdin.end('{"op":"start","type":"for-sale","seats":3}\n');
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});

test.runIf(existsSync('/dev/full'))('output to a full disk fails with the cause', async () => {
  const command = `${PYTHON_ENV.OUTCRY_COMMAND} verify game.json > /dev/full`;
  expect(await runProgram(['sh', '-c', command], {}, folder)).toEqual({
    code: 1,
    output: expect.stringMatching(/^outcry: Cannot write the output\. ENOSPC.*\n$/),
  });
});
