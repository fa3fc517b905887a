import { counted } from '../../base/words.js';
import type { Outcry } from '../../client/index.js';
import { UserError } from '../user-error.js';
import type { BotSession } from './bot-session.js';

const TOURNAMENT = /^(?:(.*?)\/?#\/tournaments\/)?([\da-f-]{36})(?:\/([\w-]+))?\/?$/i;
const WAIT_SECONDS = 50;

export interface TournamentLink {
  readonly id: string;
  readonly invite: string | undefined;
  /** Null if it names no server. */
  readonly url: string | null;
}

/** Starts `games` games, one after another, whenever fewer than `atOnce` are under way. */
export async function playMany(
  session: BotSession,
  startGame: () => Promise<string>,
  { games, atOnce }: { games: number; atOnce: number },
): Promise<void> {
  const { stopping } = session;
  const underWay = new Set<Promise<unknown>>();
  for (let started = 0; started < games; started++) {
    while (underWay.size >= atOnce) await Promise.race(underWay);
    stopping.signal.throwIfAborted();
    const game: Promise<unknown> = session
      .finished(await startGame())
      .catch((error: unknown) => stopping.abort(error))
      .finally(() => underWay.delete(game));
    underWay.add(game);
  }
  await Promise.all(underWay);
}

export function parseTournament(given: string): TournamentLink {
  const [, url = '', id, invite] = TOURNAMENT.exec(given.trim()) ?? [];
  if (id === undefined) {
    throw new UserError(
      "--tournament takes a tournament's id or link: …/#/tournaments/ID, or …/ID/CODE.",
    );
  }
  return { id: id.toLowerCase(), invite, url: /^https?:/i.test(url) ? url : null };
}

/** Joins a tournament, or goes on in it, and resolves once it is over. Its games start by themselves. */
export async function playTournament(
  { stopping: { signal } }: BotSession,
  client: Outcry,
  { id, invite }: TournamentLink,
  playerId: string,
): Promise<string> {
  const path = { id };
  let tournament = await client.post('/v1/tournaments/{id}/join', {
    path,
    body: { invite },
    signal,
  });
  console.error(`In ${tournament.name}, which is ${tournament.status}.`);
  while (tournament.status === 'open' || tournament.status === 'running') {
    const query = { invite, wait: WAIT_SECONDS };
    tournament = await client.get('/v1/tournaments/{id}', { path, query, signal });
  }

  const { name, status, standings } = tournament;
  const mine = standings.find(({ player }) => player.id === playerId);
  if (status !== 'finished' || !mine) return `${name} is ${status}.`;
  const points = counted(Number(mine.points.toFixed(2)), 'point');
  return `${name} is finished: place ${mine.rank} of ${standings.length}, with ${points}.`;
}
