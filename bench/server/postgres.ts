import { Cluster, findPostgres } from '../../test/support/cluster.js';
import { cpuMsOf } from './meters.js';

export interface Postgres {
  readonly description: string;
  readonly pid: number;
  /** Returns its URL. */
  newDatabase(): Promise<string>;
  /** Of the whole cluster. */
  cpuMs(): number;
  close(): Promise<void>;
}

/** A cluster of the benchmark's own in the temporary folder, with Postgres's default settings. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('The benchmark needs Postgres installed: initdb was not found');
  const cluster = await Cluster.create(programs);
  await cluster.start();

  const [{ description }] = await cluster.sql(
    `SELECT format('Postgres %s, fsync %s, synchronous_commit %s', current_setting('server_version'),
       current_setting('fsync'), current_setting('synchronous_commit')) AS description`,
  );
  let databases = 0;
  return {
    description,
    pid: cluster.pid,
    async newDatabase() {
      const name = `bench_${++databases}`;
      await cluster.sql(`CREATE DATABASE ${name}`);
      return Object.assign(new URL(cluster.url), { pathname: name }).href;
    },
    cpuMs: () => cpuMsOf(cluster.pid),
    close: () => cluster.destroy(),
  };
}
