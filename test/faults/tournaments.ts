import { expect } from 'vitest';
import { sum } from '../../src/base/lists.js';
import type { Cluster } from '../support/cluster.js';
import { meekAction } from '../support/table.js';
import type { Client } from './client.js';

const BOTS = ['random', 'random', 'random'];
const ROUNDS = 3;
const TABLES = 2;

/** Three players who only poll for their turns, with three built-in bots. Returns how it ended. */
export async function playTournament(format: string, [organiser, ...players]: Client[]) {
  const settings = { name: format, type: 'for-sale', seats: 3, format, rounds: ROUNDS };
  const roundsAtOnce = format === 'league' ? 2 : 1;
  const { id } = await organiser.ok('POST', '/v1/tournaments', { ...settings, roundsAtOnce });
  const path = `/v1/tournaments/${id}`;
  await Promise.all([
    ...players.map((player) => player.ok('POST', `${path}/join`)),
    ...BOTS.map((level) => organiser.ok('POST', `${path}/bots`, { level })),
  ]);
  let tournament = await organiser.ok('POST', `${path}/start`);

  async function watch() {
    while (tournament.status === 'running')
      tournament = await organiser.ok('GET', `${path}?wait=5`);
  }
  async function play(player: Client) {
    while (tournament.status === 'running') {
      for (const game of (await player.ok('GET', '/v1/me/turns?wait=1')).items) {
        await player.ok('POST', `/v1/games/${game.id}/actions`, meekAction(game));
      }
    }
  }
  await Promise.all([watch(), ...players.map(play)]);
  return tournament;
}

/** Each table had one game, with its players, and each result counted once. Returns how many games. */
export async function auditTournament(cluster: Cluster, { id, status, rounds, standings }) {
  const stored = await cluster.sql(
    "SELECT summary FROM listings WHERE summary -> 'tournament' ->> 'id' = $1",
    [id],
  );
  const played = stored.map(({ summary }) => ({
    round: summary.tournament.round,
    gameId: summary.id,
    playerIds: summary.occupants.map(({ playerId }) => playerId),
    ranks: summary.result.standings.toSorted((a, b) => a.seat - b.seat).map(({ rank }) => rank),
    absent: [],
  }));
  const tables = rounds.flatMap(({ number, tables }) =>
    tables.map((table) => ({ round: number, ...table })),
  );

  expect([status, played.length, tables.length], id).toEqual([
    'finished',
    ROUNDS * TABLES,
    ROUNDS * TABLES,
  ]);
  expect(tables, id).toEqual(expect.arrayContaining(played));
  expect(
    standings.map(({ games }) => games),
    id,
  ).toEqual(Array(6).fill(ROUNDS));
  expect(sum(standings.map(({ points }) => points)), id).toBe(1.5 * played.length);
  return played.length;
}
