import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import { isoTime, timeOrNull } from '../../../match/view.js';
import { isDrawDue } from '../lifecycle.js';
import { gamesHeldBy, gamesToCreate, isHeldUp, seatsToVacate } from '../schedule.js';
import { standingsOf } from '../standings.js';
import { nextTimeOf } from '../timetable.js';
import {
  takesPart,
  type Entry,
  type TournamentSummary,
  type Round,
  type Tournament,
} from '../tournament.js';

/** The node that stores a change draws its rounds and creates its games at once. After this long, any node may. */
const GRACE_MS = 2000;

export const SUMMARY_COLUMNS = Prisma.sql`
  id, seq, organiser_id AS "organiserId", named_by AS "namedBy", options_by AS "optionsBy",
  type, visibility, settings, tournaments.status,
  (extract(epoch FROM created_at) * 1000)::float8 AS "createdAt",
  (extract(epoch FROM started_at) * 1000)::float8 AS "startedAt",
  (extract(epoch FROM ended_at) * 1000)::float8 AS "endedAt"`;

/** In the order of `ids`. */
export async function findSeqs(queries: Queries, ids: string[]): Promise<(number | undefined)[]> {
  const rows = await queries.$queryRaw<Pick<TournamentSummary, 'id' | 'seq'>[]>`
    SELECT id, seq FROM tournaments WHERE id = ANY (${ids}::uuid[])`;
  const seqs = new Map(rows.map(({ id, seq }) => [id, seq]));
  return ids.map((id) => seqs.get(id));
}

/** One statement, so that its parts agree. The lists come as text, which is quicker to take in. */
export async function findTournament(queries: Queries, id: string): Promise<Tournament | null> {
  const [row] = await queries.$queryRaw<
    (Omit<Tournament, 'entries' | 'rounds'> & { entries: string; rounds: string })[]
  >`
    SELECT ${SUMMARY_COLUMNS}, options, invite, text_changed AS "textChanged",
      (extract(epoch FROM next_round_at) * 1000)::float8 AS "nextRoundAt", (
      SELECT coalesce(json_agg(json_build_object(
        'playerId', player_id, 'number', number, 'level', level, 'status', status,
        'roundsBefore', rounds_before
      ) ORDER BY number), '[]')::text FROM tournament_entries WHERE tournament_id = id
    ) AS entries, (
      SELECT coalesce(json_agg(round ORDER BY number), '[]')::text
      FROM tournament_rounds WHERE tournament_id = id
    ) AS rounds
    FROM tournaments WHERE id = ${id}::uuid`;
  if (!row) return null;
  const entries = JSON.parse(row.entries) as Entry[];
  return { ...row, entries, rounds: JSON.parse(row.rounds) as Round[] };
}

/**
 * Stores `after` if the tournament is still at the `seq` before it, and returns whether it was.
 * Entries and rounds that are the very ones in `stored` are left alone.
 */
export async function saveTournament(
  queries: Queries,
  stored: Tournament | null,
  after: Tournament,
  now: number,
): Promise<boolean> {
  const won = await queries.$executeRaw`
    INSERT INTO tournaments
    SELECT * FROM json_populate_record(NULL::tournaments, ${JSON.stringify(rowOf(after, now))}::json)
    ON CONFLICT (id) DO UPDATE
    SET seq = excluded.seq, status = excluded.status, started_at = excluded.started_at,
        ended_at = excluded.ended_at, due_at = excluded.due_at, players = excluded.players,
        open_games = excluded.open_games, bots_only_games = excluded.bots_only_games,
        settings = excluded.settings, options = excluded.options, type = excluded.type,
        visibility = excluded.visibility, invite = excluded.invite, next_round_at = excluded.next_round_at,
        organiser_id = excluded.organiser_id, named_by = excluded.named_by, options_by = excluded.options_by,
        text_changed = excluded.text_changed
    WHERE tournaments.seq = excluded.seq - 1`;
  if (won === 0) return false;
  if (after.status === 'finished') await saveEntries(queries, [], after);
  else if (after.entries !== stored?.entries)
    await saveEntries(queries, stored?.entries ?? [], after);
  if (after.rounds !== stored?.rounds) await saveRounds(queries, stored?.rounds ?? [], after);
  return true;
}

function rowOf(tournament: Tournament, now: number) {
  const { id, seq, type, visibility, invite, settings, options, status } = tournament;
  const held = gamesHeldBy(tournament);
  const hasWork =
    tournament.textChanged ||
    isDrawDue(tournament) ||
    gamesToCreate(tournament).length > 0 ||
    seatsToVacate(tournament).length > 0 ||
    isHeldUp(tournament);
  return {
    id,
    seq,
    organiser_id: tournament.organiserId,
    named_by: tournament.namedBy,
    options_by: tournament.optionsBy,
    type,
    visibility,
    invite,
    settings,
    options,
    status,
    created_at: isoTime(tournament.createdAt),
    started_at: timeOrNull(tournament.startedAt),
    ended_at: timeOrNull(tournament.endedAt),
    text_changed: tournament.textChanged,
    next_round_at: timeOrNull(tournament.nextRoundAt),
    due_at: timeOrNull(hasWork ? now + GRACE_MS : nextTimeOf(tournament)),
    players: tournament.entries.filter(takesPart).length,
    open_games: held.open,
    bots_only_games: held.botsOnly,
  };
}

async function saveEntries(queries: Queries, stored: readonly Entry[], after: Tournament) {
  const standings = after.status === 'finished' ? standingsOf(after) : [];
  const rows = after.entries
    .filter((entry) => !stored.includes(entry))
    .map(({ playerId, roundsBefore, ...entry }) => ({
      ...entry,
      tournament_id: after.id,
      player_id: playerId,
      rounds_before: roundsBefore,
      rank: standings.find((standing) => standing.playerId === playerId)?.rank,
    }));
  const kept = after.entries.map(({ playerId }) => playerId);
  await queries.$executeRaw`
    WITH gone AS (
      DELETE FROM tournament_entries
      WHERE tournament_id = ${after.id}::uuid AND player_id <> ALL (${kept}::uuid[])
    )
    INSERT INTO tournament_entries
    SELECT * FROM json_populate_recordset(NULL::tournament_entries, ${JSON.stringify(rows)}::json)
    ON CONFLICT (tournament_id, player_id) DO UPDATE
    SET number = excluded.number, status = excluded.status, rank = excluded.rank,
        rounds_before = excluded.rounds_before`;
}

async function saveRounds(queries: Queries, stored: readonly Round[], { id, rounds }: Tournament) {
  const rows = rounds.flatMap((round, index) =>
    round === stored[index] ? [] : { tournament_id: id, number: index + 1, round },
  );
  await queries.$executeRaw`
    WITH gone AS (
      DELETE FROM tournament_rounds WHERE tournament_id = ${id}::uuid AND number > ${rounds.length}
    )
    INSERT INTO tournament_rounds
    SELECT * FROM json_populate_recordset(NULL::tournament_rounds, ${JSON.stringify(rows)}::json)
    ON CONFLICT (tournament_id, number) DO UPDATE SET round = excluded.round`;
}
