import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from '../../../src/base/lists.js';
import { THIS_BUILD } from '../servers.js';
import { outcry, run, type Part, type Visit } from './site.js';

/** Each is timed from its start to its exit. `serve` and the database's commands are timed in opening a site. */
export async function commandsPart(): Promise<Part> {
  const help = await run(outcry(THIS_BUILD, '--help'));
  const commands = help.slice(help.indexOf('Commands:')).match(/(?<=^ {2})[a-z-]+/gm) ?? [];
  return {
    subjects: commands,
    flows: [
      async (visit) => {
        const { member } = visit;
        const file = await saved(visit, 'streamExports', { player: member.id, limit: 1000 });
        await time(visit, "verify, a member's games", `verify ${file}`);
      },
      (visit) => time(visit, 'bot, 4 games', `bot random --against random -n 4`),
      async (visit) => {
        if (visit.column !== 'released')
          await time(visit, 'match, 4 games', 'match steady random -n 4');
      },
    ],
    clubless: [
      (visit) => time(visit, 'help', 'help'),
      (visit) => time(visit, 'arena, 200 games of each', `arena steady random -n 200`),
      (visit) => time(visit, 'arena, 6 games of expert', `arena expert steady -t for-sale -n 6`),
      (visit) => {
        const requests = range(1, 200).flatMap((id) => [
          { op: 'start', type: 'for-sale', seed: visit.draws.below(1e9) },
          { op: 'playout', id, bots: 'steady' },
        ]);
        return time(visit, 'sim, 200 games', 'sim', `${JSON.stringify(requests)}\n`);
      },
      async (visit) => {
        const file = await saved(visit, 'exportGame', { id: visit.club.talkative });
        await time(visit, 'verify, one game', `verify ${file}`);
        await time(visit, 'review', `review ${file}`);
      },
    ],
  };
}

function time({ api, build }: Visit, row: string, command: string, input?: string) {
  const settings = { OUTCRY_URL: api.url };
  return api.time(row, () => run(outcry(build, ...command.split(' ')), settings, input));
}

async function saved({ member, folder }: Visit, operation: string, given: Record<string, unknown>) {
  const file = join(folder, `${operation}.json`);
  await writeFile(file, (await member.call(operation, given)).raw);
  return file;
}
