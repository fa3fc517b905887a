import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { codeOf } from '../db/errors.js';
import { answerLines } from '../sim/json-lines.js';

const HELP = `
Write a request on a line, or a list of them, and read the answer on a line:

  {"op": "start", "type": "for-sale", "seats": 3}
  {"op": "step", "id": 1, "action": {"type": "pass"}}
  [{"op": "view", "id": 1}, {"op": "playout", "id": 1, "bots": "steady"}]

The ops are start, load, sample, clone, step, play, view, actions, ask, playout
and free. docs/bots/simulator.md describes them. It exits when its input ends.`;

export const simCommand = new Command('sim')
  .summary('run the rules for a program, over JSON lines')
  .description(
    'Start, step, clone, sample and play out any number of games, on standard input and output. ' +
      'Needs no server or database.',
  )
  .addHelpText('after', HELP)
  .action(async () => {
    await pipeline(process.stdin, answerLines, process.stdout).catch((error: unknown) => {
      // The reader has gone, and wants no more.
      if (codeOf(error) !== 'EPIPE') throw error;
    });
  });
