import type { Queries } from '../../../db/database.js';
import type { Player as PlayerRow, Prisma } from '../../../db/generated/client.js';
import { lockName } from '../../../db/lock.js';
import type { Player, PlayerKind } from '../../../match/view.js';
import { nameContains } from './name-search.js';

export type Account = Readonly<ReturnType<typeof accountOf>>;

export type AccountFields = Partial<Omit<PlayerRow, 'id' | 'kind' | 'createdAt'>>;

/** Returns false, storing nothing, if the name is taken. */
export async function insertAccount(queries: Queries, data: Prisma.PlayerCreateManyInput) {
  const { count } = await queries.player.createMany({ data, skipDuplicates: true });
  return count === 1;
}

export async function findAccounts(queries: Queries, ids: string[]): Promise<Account[]> {
  return (await queries.player.findMany({ where: { id: { in: ids } } })).map(accountOf);
}

/** Until the transaction ends, nothing else that takes this lock changes the account. */
export async function lockAccount(queries: Queries, id: string): Promise<Account | undefined> {
  await lockName(queries, id);
  return (await findAccounts(queries, [id]))[0];
}

export async function updateAccount(queries: Queries, id: string, data: AccountFields) {
  return accountOf(await queries.player.update({ where: { id }, data }));
}

export async function findByRecoveryKey(queries: Queries, recoveryKeyHash: string) {
  return (await queries.player.findUnique({ where: { recoveryKeyHash } }))?.id;
}

/** The ids of the players who are not erased, newest first. */
export async function findMemberIds(
  queries: Queries,
  containing: string,
  beforeId: string | undefined,
  take: number,
): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT id FROM players
    WHERE NOT erased AND ${nameContains(containing)}
      AND (${beforeId ?? null}::uuid IS NULL OR id < ${beforeId ?? null}::uuid)
    ORDER BY id DESC LIMIT ${take}`;
  return rows.map(({ id }) => id);
}

export async function countMembers(queries: Queries) {
  type Counts = Record<'players' | 'admins' | 'suspended' | 'suspendedAdmins', number>;
  const [counts] = await queries.$queryRaw<[Counts]>`
    SELECT count(*)::int AS players, count(*) FILTER (WHERE admin)::int AS admins,
      count(*) FILTER (WHERE suspended)::int AS suspended,
      count(*) FILTER (WHERE admin AND suspended)::int AS "suspendedAdmins"
    FROM players WHERE NOT erased`;
  return counts;
}

/** What is stored about a player. Only `player` is public: add a private field beside it. */
function accountOf(row: PlayerRow) {
  const { id, name, erased, admin, silenced, suspended, recoveryKeyCreatedAt, createdAt } = row;
  const player: Player = {
    id,
    name,
    kind: row.kind as PlayerKind,
    ...(erased && { deleted: true }),
  };
  const { signUpCodeId, timeZone } = row;
  return {
    player,
    admin,
    silenced,
    suspended,
    recoveryKeyCreatedAt,
    createdAt,
    signUpCodeId,
    timeZone,
  };
}
