import { expect } from 'vitest';
import type { Queries } from '../../src/db/database.js';
import { rulesOf } from '../../src/engine/registry.js';
import { isMatchEvent } from '../../src/match/events.js';
import { RECONNECT_MS } from '../../src/match/outages.js';
import { verify } from '../../src/match/verify/index.js';
import { logReaders } from '../../src/modules/games/queries/read-log.js';
import type { Client } from './client.js';
import type { Fleet } from './fleet.js';

export interface Played {
  readonly id: string;
  readonly type: string;
  readonly rated: boolean;
  readonly players: Client[];
  /** What each player saw and was told. */
  readonly seats: Awaited<ReturnType<Client['play']>>[];
}

/** Holds a game's log against what its players were told. Returns how many events of each sort. */
export async function auditGame(
  queries: Queries,
  { id, type, players, seats }: Played,
  outages: Fleet['outages'],
) {
  // A stop of days makes the finished games old enough to be packed.
  const { events: log } = await logReaders(queries).load({ gameId: id, after: 0 });
  const moves = log.flatMap((event) => {
    const move = isMatchEvent(event) ? null : rulesOf(type).moveOf(event);
    return move ? [{ ...move, seq: event.seq }] : [];
  });
  const headlines = (events) => events.map((event) => `${event.seq} ${event.type}`);

  for (const { seat, events, moves: acknowledged, idled } of seats) {
    const where = `seat ${seat} of ${id}`;
    expect(headlines(events), where).toEqual(headlines(log));

    const own = moves.filter((move) => move.seat === seat);
    const chosen = own.filter(({ by }) => by === 'player');
    expect(chosen, where).toHaveLength(acknowledged.length);
    acknowledged.forEach(({ action, after, acknowledgedAt }, index) => {
      expect(chosen[index].action, where).toEqual({ ...action, promptId: undefined });
      expect(chosen[index].seq, where).toBeGreaterThan(after);
      expect(chosen[index].seq, where).toBeLessThanOrEqual(acknowledgedAt);
    });
    for (const after of idled) expect(own.find(({ seq }) => seq > after).by, where).toBe('timeout');
  }

  // A deadline that fired twice would have taken the next prompt before its time.
  const timeouts = moves.filter(({ by }) => by === 'timeout');
  const early = timeouts.filter(({ seq }) => log[seq - 1].at < log[seq - 2].deadline);
  expect(early, id).toEqual([]);

  const exported = await players[0].ok('GET', `/v1/games/${id}/export`);
  const timedOutAt = ({ seq }) => Date.parse(exported.events[seq - 1].at);
  const unfair = timeouts.filter((move) =>
    outages.some(({ from, to }) => timedOutAt(move) > from && timedOutAt(move) < to + RECONNECT_MS),
  );
  expect(unfair, `timeouts in or just after an outage, in ${id}`).toEqual([]);

  const verdict = verify(exported);
  expect(verdict.fault ?? verdict.status, id).toBe('verified');
  const extensions = log.filter(({ type }) => type === 'deadlineExtended').length;
  return { events: log.length, timeouts: timeouts.length, extensions };
}

/** Each rated game is in each of its players' histories and totals once, and no other game is. */
export async function auditRatings(games: Played[]) {
  for (const player of new Set(games.flatMap(({ players }) => players))) {
    const rated = games.filter((game) => game.rated && game.players.includes(player));
    const path = `/v1/players/${player.id}`;
    const changes = await player.ok('GET', `${path}/rating-changes?limit=1000`);
    expect(changes.items.map(({ gameId }) => gameId).sort()).toEqual(
      rated.map(({ id }) => id).sort(),
    );
    const { items } = await player.ok('GET', `${path}/ratings`);
    expect(items.reduce((sum, rating) => sum + rating.games, 0)).toBe(rated.length);
  }
}
