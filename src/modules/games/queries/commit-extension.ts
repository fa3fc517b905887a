import { Prisma } from '../../../db/generated/client.js';
import type { KeyRecord } from '../../../db/idempotency-keys.js';
import { rowsWith, type Columns } from '../../../db/rows.js';
import type { Change } from '../../../match/draft.js';
import type { Match } from '../../../match/match.js';

/** All that one change to a game stores. It commits whole or not at all. */
export interface Commit {
  /** The game that the change was decided on; null for a new one. */
  readonly before: Match | null;
  /** What the game's version becomes: one more than the version decided on, and 1 for a new game. */
  readonly version: number;
  readonly change: Change;
  readonly keys: readonly KeyRecord[];
}

/** Rows that a module stores in the same statement as a game's change, and only if that commits. */
export interface CommitExtension {
  /** Each field of a row with its SQL type. */
  readonly columns: Columns<Record<string, unknown>>;
  /** Runs for every commit, so it must be quick. One commit may hold several players' commands. */
  rowsFor(commit: Commit): readonly object[];
  /** One INSERT, UPDATE or DELETE. `rows` is a subquery with `columns` and `"gameId"`. */
  statement(rows: Prisma.Sql): Prisma.Sql;
}

/** A part of the append's WITH clause, limited to the games in `won`. Null if there are no rows. */
export type ExtensionSql = (commits: readonly Commit[]) => Prisma.Sql | null;

export function extensionSql(extension: CommitExtension, name: string): ExtensionSql {
  const sent = rowsWith<object>({ gameId: 'uuid', ...extension.columns });
  return (commits) => {
    const rows = commits.flatMap((commit) =>
      extension.rowsFor(commit).map((row) => ({ gameId: commit.change.match.id, ...row })),
    );
    if (rows.length === 0) return null;
    const ofWinners = Prisma.sql`(
      SELECT * FROM ${sent(rows)} AS sent WHERE "gameId" IN (SELECT id FROM won)
    )`;
    return Prisma.sql`${Prisma.raw(name)} AS (${extension.statement(ofWinners)})`;
  };
}
