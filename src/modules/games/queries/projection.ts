import { Prisma } from '../../../db/generated/client.js';
import { botsWaitedOn, seatOf, type Match, type Position } from '../../../match/match.js';
import { listingOf } from '../../../match/summary.js';
import { isoTime } from '../../../match/view.js';

// What the log projects to. Rows are named as their columns, for json_populate_recordset.

/** The node that commits takes a bot's turn at once. After this long, any node may. */
const BOT_GRACE_MS = 1000;

export function gameRow({ match, orders }: Position, version: number) {
  return {
    id: match.id,
    version,
    seq: match.seq,
    waiting_on: match.waitingOn,
    deadline: timeOrNull(match.deadline),
    due_at: timeOrNull(dueAt(match)),
    orders,
  };
}

/** Statements for a WITH clause that rewrite the listings and seats of the games in `won`. */
export function relistSql(matches: readonly Match[]): Prisma.Sql {
  const listings = JSON.stringify(matches.map(listingRow));
  const seats = JSON.stringify(matches.flatMap(seatRows));
  return Prisma.sql`
    listed AS (
      INSERT INTO listings
      SELECT * FROM json_populate_recordset(NULL::listings, ${listings}::json)
      WHERE game_id IN (SELECT id FROM won)
      ON CONFLICT (game_id) DO UPDATE SET status = excluded.status, summary = excluded.summary
    ),
    seating AS (
      SELECT * FROM json_populate_recordset(NULL::seats, ${seats}::json)
      WHERE game_id IN (SELECT id FROM won)
    ),
    unseated AS (
      DELETE FROM seats
      WHERE game_id = ANY (${matches.map(({ id }) => id)}::uuid[])
        AND game_id IN (SELECT id FROM won)
        AND (player_id, game_id) NOT IN (SELECT player_id, game_id FROM seating)
    ),
    seated AS (
      INSERT INTO seats SELECT * FROM seating
      ON CONFLICT (player_id, game_id) DO UPDATE
      SET seat = excluded.seat, control = excluded.control, type = excluded.type,
          status = excluded.status
    )`;
}

export function timeOrNull(time: number | null): string | null {
  return time === null ? null : isoTime(time);
}

function dueAt(match: Match): number | null {
  if (botsWaitedOn(match).length === 0) return match.deadline;
  return Math.min(match.updatedAt + BOT_GRACE_MS, match.deadline ?? Infinity);
}

function listingRow(match: Match) {
  const { type, visibility, invite, rematchOf } = match.terms;
  return {
    game_id: match.id,
    type,
    status: match.status,
    visibility,
    invite,
    rematch_of: rematchOf,
    summary: listingOf(match),
  };
}

function seatRows(match: Match) {
  const { id, status, terms, occupants } = match;
  const game = { game_id: id, type: terms.type, status };
  const seated = occupants.flatMap(({ playerId, level, control }, seat) =>
    level === null ? [{ ...game, player_id: playerId, seat, control }] : [],
  );
  const reserved = (status === 'lobby' ? (terms.reservedFor ?? []) : [])
    .filter((playerId) => seatOf(match, playerId) === null)
    .map((playerId) => ({ ...game, player_id: playerId, seat: null, control: null }));
  return [...seated, ...reserved];
}
