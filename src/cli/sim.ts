import { Command } from 'commander';
import { serveSimulator } from '../sim/json-lines.js';

const HELP = `
Write a request on a line, or a list of them, and read the answer on a line:

  {"op": "start", "type": "for-sale", "seats": 3}
  {"op": "step", "id": 1, "action": {"type": "pass"}}
  [{"op": "view", "id": 1}, {"op": "playout", "id": 1, "bots": "steady"}]

docs/bots/simulator.md describes every op, and the batches of games that are
stepped as arrays for training. It exits when its input ends.`;

export const simCommand = new Command('sim')
  .summary('run the rules for a program, over JSON lines')
  .description(
    'Start, step, clone, sample and play out any number of games, on standard input and output. ' +
      'Needs no server or database.',
  )
  .addHelpText('after', HELP)
  .action(serveSimulator);
