import { Command } from 'commander';
import { UserError } from './user-error.js';

export const rebuildCommand = new Command('rebuild')
  .summary('rebuild the projections from the event log')
  .description(
    "Work out listings, seats, turns, deadlines and tournaments' results again from the event " +
      'log, and ratings from their ledger. Standing orders are kept. Nodes may go on serving from ' +
      'Postgres meanwhile.',
  )
  .action(rebuild);

async function rebuild(): Promise<void> {
  // Loaded late, so that the other commands start quickly.
  const { DataDir } = await import('../db/embedded/data-dir.js');
  const { openDatabase } = await import('../db/open.js');
  const { rebuildProjections } = await import('./modules.js');
  const { counted, maintain } = await import('./maintenance.js');

  const wording = { doing: 'Rebuilding', unit: 'games', ifFailed: 'It is safe to rebuild again.' };
  const { games, faults } = await maintain(wording, async ({ database: options, progress }) => {
    if (options.url === null) new DataDir(options.dataDir).requireCluster();
    const database = await openDatabase({ ...options, noTimeLimits: true });
    try {
      return await rebuildProjections(database, progress);
    } finally {
      await database.close();
    }
  });
  console.error(`Rebuilt ${counted(games, 'game')} and the ratings.`);
  for (const [id, fault] of faults) console.error(`Game ${id} was left as it was: ${fault}`);
  if (faults.size > 0) throw new UserError(`${counted(faults.size, 'game')} could not be rebuilt.`);
}
