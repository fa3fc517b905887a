import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Postgres } from '../postgres.js';
import { releasedBuild } from '../released.js';
import { startOutcry, THIS_BUILD, type Running } from '../servers.js';
import { Api, operationsOf } from './api.js';
import { ADMIN_KEY, stock } from './club.js';
import type { Receivers } from './receivers.js';
import type { Results } from './results.js';
import { COLUMNS, DATABASES, outcry, run, type Site } from './site.js';

interface Needs {
  readonly postgres: Postgres;
  readonly receivers: Receivers;
  readonly results: Results;
  readonly scratch: string;
  readonly seed: string;
}

/** Stocks each club once, and restores it into both databases. It times the commands on the way. */
export async function openSites(needs: Needs): Promise<(Site & { server: Running })[]> {
  const { postgres, receivers, results, scratch } = needs;
  const clubs = [];
  for (const column of COLUMNS) clubs.push(await stockedClub(column, needs));

  const places = [];
  for (const database of DATABASES) {
    for (const club of clubs) {
      const folder = join(scratch, `${club.column}-${database}`);
      await mkdir(folder);
      const DATABASE_URL = database === 'Postgres' ? await postgres.newDatabase() : '';
      const settings = {
        ...receivers.settings,
        ADMIN_KEY,
        DATABASE_URL,
        DATA_DIR: join(folder, 'data'),
      };
      places.push({ ...club, database, folder, settings });
    }
  }

  for (const command of ['restore', 'rebuild', 'backup'] as const) {
    console.error(`Timing ${command}`);
    for (const place of places) {
      const files = {
        restore: [place.backup],
        rebuild: [],
        backup: [join(place.folder, 'copy.gz')],
      };
      const began = performance.now();
      await run(outcry(place.build, command, ...files[command]), place.settings);
      results.add('commands', command, place, performance.now() - began);
    }
  }

  const sites = [];
  for (const place of places) {
    const { settings, build, operations, club } = place;
    const began = performance.now();
    const server = await startOutcry(settings.DATABASE_URL, settings, build);
    results.add('commands', 'serve', place, performance.now() - began);
    const api = new Api(server.url, operations, (row, ms) =>
      results.add(results.part, row, place, ms),
    );
    const users = { member: api.as(club.member), admin: api.as(club.admin) };
    sites.push({ ...place, ...users, api, receivers, server });
  }
  return sites;
}

async function stockedClub(column: Site['column'], { postgres, scratch, seed }: Needs) {
  const build = column === 'released' ? await releasedBuild() : THIS_BUILD;
  console.error(`Stocking the ${column} club`);
  const operations = operationsOf(build);
  const DATABASE_URL = await postgres.newDatabase();
  const server = await startOutcry(DATABASE_URL, { ADMIN_KEY }, build);
  const club = await stock(new Api(server.url, operations), column === 'usual' ? 1 : 10, seed);
  await server.stop();
  const backup = join(scratch, `${column}.gz`);
  await run(outcry(build, 'backup', backup), { DATABASE_URL });
  return { column, build, operations, club, backup };
}
