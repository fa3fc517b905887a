import type { Queries } from '../../../db/database.js';
import type { Player, PlayerKind } from '../../../match/view.js';

/** All that is stored about a player. Only `player` is public: add a private field beside it. */
export interface Account {
  readonly player: Player;
  /** The name, folded for case and Unicode form. It is unique. */
  readonly nameKey: string;
  readonly createdAt: Date;
}

/** Returns false, storing nothing, if the name is taken. */
export async function insertAccount(
  queries: Queries,
  { player, ...rest }: Account,
): Promise<boolean> {
  const data = { ...player, ...rest };
  const { count } = await queries.player.createMany({ data, skipDuplicates: true });
  return count === 1;
}

export async function findAccounts(queries: Queries, ids: string[]): Promise<Account[]> {
  const rows = await queries.player.findMany({ where: { id: { in: ids } } });
  return rows.map(({ id, name, kind, ...rest }) => ({
    player: { id, name, kind: kind as PlayerKind },
    ...rest,
  }));
}
