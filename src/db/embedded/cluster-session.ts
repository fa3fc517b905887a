import type { Session, SessionWork } from '../session.js';
import type { DataDir } from './data-dir.js';
import { Engine } from './engine.js';

export function sessionOn(engine: Engine): Session {
  return {
    script: (sql) => engine.exec(sql),
    async query(sql, values) {
      // Otherwise a restore would keep all its rows a second time, as WAL.
      await engine.checkpointIfDue();
      return engine.query(sql, values);
    },
  };
}

/** `cluster` is the folder's own, which the caller has locked, or else a draft or a copy of it. */
export async function withCluster<T>(
  dataDir: DataDir,
  cluster: string,
  work: SessionWork<T>,
): Promise<T> {
  const place = { location: dataDir.location, schema: 'public', asOf: new Date() };
  const isTemporary = cluster !== dataDir.cluster;
  const engine = await Engine.start(cluster, { isTemporary }).catch(dataDir.cannotUse);
  return work(sessionOn(engine), place).finally(() => engine.close());
}
