import type { Queries } from '../../../db/database.js';
import { Prisma, type Rating } from '../../../db/generated/client.js';
import { PLAYER_KINDS, type Player } from '../../../match/view.js';

export interface RankedRating extends Omit<Rating, 'kind'> {
  /** Equal ratings share a rank. */
  readonly rank: number;
}

type Kind = Player['kind'];

const RATING = Prisma.sql`player_id AS "playerId", type, rating, mu, sigma, games, wins`;

/** The rank of the row `rated`. It adds up the bands above it, where counting players would be slow. */
const rankAmong = (kind: Kind | undefined) => Prisma.sql`(
  SELECT 1 + coalesce(sum(above.players), 0)::int
  FROM bands_of(rated.rating) AS own, ${listed(kind)}, LATERAL (
    SELECT sum(players) AS players FROM rating_counts
    WHERE type = rated.type AND kind = listed.kind AND level = own.level
      AND low > own.low AND low < own.outer_end
  ) AS above
)`;

/** Each kind of player is counted apart, so the list of everyone adds both up. */
function listed(kind: Kind | undefined): Prisma.Sql {
  return Prisma.sql`unnest(${kind ? [kind] : [...PLAYER_KINDS]}::text[]) AS listed (kind)`;
}

function isOf(kind: Kind | undefined): Prisma.Sql {
  return kind ? Prisma.sql`kind = ${kind}` : Prisma.sql`true`;
}

/** Best first. With `kind`, only such players are listed and ranked. */
export function findLeaders(
  queries: Queries,
  type: string,
  after: readonly [rating: number, playerId: string] | undefined,
  take: number,
  kind?: Kind,
): Promise<RankedRating[]> {
  const best = (condition: Prisma.Sql) => Prisma.sql`(
    SELECT ${RATING} FROM ratings WHERE type = ${type} AND ${isOf(kind)} AND ${condition}
    ORDER BY rating DESC, player_id LIMIT ${take}
  )`;
  // Two ranges of the index: joined by OR, they would be read from the top.
  const following = after
    ? Prisma.sql`${best(Prisma.sql`rating = ${after[0]}::float8 AND player_id > ${after[1]}::uuid`)}
        UNION ALL ${best(Prisma.sql`rating < ${after[0]}::float8`)}`
    : best(Prisma.sql`true`);
  return queries.$queryRaw`
    WITH page AS (
      SELECT * FROM (${following}) AS following ORDER BY rating DESC, "playerId" LIMIT ${take}
    ),
    top AS MATERIALIZED (
      SELECT rating, ${rankAmong(kind)} AS rank
      FROM (SELECT * FROM page ORDER BY rating DESC LIMIT 1) AS rated
    ),
    ranks AS MATERIALIZED (
      SELECT low AS rating,
        ((SELECT rank FROM top) + sum(sum(players)) OVER (ORDER BY low DESC) - sum(players))::int AS rank
      FROM ${listed(kind)} JOIN rating_counts USING (kind) WHERE type = ${type} AND level = 2
        AND low BETWEEN (SELECT min(rating) FROM page) AND (SELECT rating FROM top)
      GROUP BY low
    )
    SELECT * FROM page JOIN ranks USING (rating) ORDER BY rating DESC, "playerId"`;
}

/** One for each game type that the player is rated in, by type. */
export function findRatingsOf(
  queries: Queries,
  playerId: string,
  afterType: string | undefined,
  take: number,
  kind?: Kind,
): Promise<RankedRating[]> {
  return queries.$queryRaw`
    SELECT ${RATING}, ${rankAmong(kind)} AS rank FROM ratings AS rated
    WHERE player_id = ${playerId}::uuid AND type > ${afterType ?? ''} AND ${isOf(kind)}
    ORDER BY type LIMIT ${take}`;
}
