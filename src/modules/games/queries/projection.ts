import { Prisma } from '../../../db/generated/client.js';
import { timeoutAt } from '../../../match/clock.js';
import type { Change } from '../../../match/draft.js';
import type { Terms } from '../../../match/events.js';
import {
  botsWaitedOn,
  keepsSeatFor,
  seatOf,
  type Match,
  type Position,
} from '../../../match/match.js';
import { listingOf } from '../../../match/summary.js';
import { isoTime, timeOrNull } from '../../../match/view.js';

// What the log projects to. Rows are named as their columns.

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

/** Statements for a WITH clause that rewrite every projection of the games in `won`. */
export function relistSql(matches: readonly Match[]): Prisma.Sql {
  const listings = JSON.stringify(matches.map(listingRow));
  const seats = JSON.stringify(matches.flatMap(seatRows));
  const invitations = JSON.stringify(matches.flatMap(invitationRows));
  const finished = JSON.stringify(matches.flatMap(finishedRows));
  return Prisma.sql`
    listed AS (
      INSERT INTO listings
      SELECT * FROM json_populate_recordset(NULL::listings, ${listings}::json)
      WHERE game_id IN (SELECT id FROM won)
      ON CONFLICT (game_id) DO UPDATE
      SET status = excluded.status, visibility = excluded.visibility, summary = excluded.summary,
          rematch_of = excluded.rematch_of
    ),
    invited AS (
      INSERT INTO invitations
      SELECT * FROM json_populate_recordset(NULL::invitations, ${invitations}::json)
      WHERE game_id IN (SELECT id FROM won)
      ON CONFLICT (game_id, seq, player_id) DO UPDATE SET status = excluded.status
      WHERE invitations.status <> excluded.status
    ),
    finished AS (
      INSERT INTO finished_games
      SELECT * FROM json_populate_recordset(NULL::finished_games, ${finished}::json)
      WHERE game_id IN (SELECT id FROM won)
      ON CONFLICT (game_id) DO UPDATE
      SET ended_at = excluded.ended_at, type = excluded.type, visibility = excluded.visibility,
          rated = excluded.rated, tournament_id = excluded.tournament_id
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

/** Whether a commit opens, changes or closes a lobby that anyone may list. */
export function changesOpenTables({ match, events }: Change): boolean {
  if (!listsLobby(match.terms)) return false;
  if (match.status === 'lobby') return events.length > 0;
  const closes = events.some(({ type }) => type === 'gameStarted' || type === 'gameCancelled');
  return closes && events[0]?.type !== 'gameCreated';
}

/** Whoever chose a seed can work out every hand, so nobody should wander in. */
function listsLobby({ visibility, chosenSeed }: Terms): boolean {
  return visibility === 'public' && !chosenSeed;
}

function dueAt(match: Match): number | null {
  const { pause, updatedAt } = match;
  const due = Math.min(
    timeoutAt(match) ?? Infinity,
    pause.until ?? Infinity,
    pause.proposal?.until ?? Infinity,
    botsWaitedOn(match).length > 0 ? updatedAt + BOT_GRACE_MS : Infinity,
  );
  return due === Infinity ? null : due;
}

function listingRow(match: Match) {
  const { type, visibility, invite, rematchOf } = match.terms;
  const isUnlisted =
    visibility === 'public' && match.status === 'lobby' && !listsLobby(match.terms);
  return {
    game_id: match.id,
    type,
    status: match.status,
    visibility: isUnlisted ? 'unlisted' : visibility,
    invite,
    rematch_of: match.status === 'cancelled' ? null : rematchOf,
    summary: listingOf(match),
  };
}

function finishedRows({ id, status, terms, updatedAt }: Match) {
  if (status !== 'finished') return [];
  const { type, visibility, rated, tournament } = terms;
  const ended_at = isoTime(updatedAt);
  return [{ game_id: id, ended_at, type, visibility, rated, tournament_id: tournament?.id }];
}

function invitationRows({ id, terms, creatorId, invitations }: Match) {
  return invitations.map(({ playerId, seq, status, at }) => ({
    game_id: id,
    seq,
    player_id: playerId,
    inviter_id: creatorId,
    rematch_of: seq === 1 ? terms.rematchOf : null,
    status,
    at: isoTime(at),
  }));
}

function seatRows(match: Match) {
  const { id, status, terms, occupants } = match;
  const game = { game_id: id, type: terms.type, status };
  const seated = occupants.flatMap(({ playerId, level, control }, seat) =>
    level === null ? [{ ...game, player_id: playerId, seat, control }] : [],
  );
  const reserved = (status === 'lobby' ? (terms.reservedFor ?? []) : [])
    .filter((playerId) => seatOf(match, playerId) === null && keepsSeatFor(match, playerId))
    .map((playerId) => ({ ...game, player_id: playerId, seat: null, control: null }));
  const { hostId } = terms;
  const isOnlyHost = hostId !== undefined && seatOf(match, hostId) === null;
  const hosting = isOnlyHost ? [{ ...game, player_id: hostId, seat: null, control: 'host' }] : [];
  return [...seated, ...reserved, ...hosting];
}
