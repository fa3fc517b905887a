import { counted } from '../../base/words.js';
import { BotError } from '../../bots/arena/arena-bot.js';
import type { NewTicket } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import { UserError } from '../user-error.js';
import type { BotSession } from './bot-session.js';
import { Wait } from './wait.js';

export const DEFAULT_AT_ONCE = 4;
/** A bot that fails this often would only spoil more games. */
const FAULTS_IN_A_ROW = 3;

const TOURNAMENT = /^(?:(.*?)\/?#\/tournaments\/)?([\da-f-]{36})(?:\/([\w-]+))?\/?$/i;
export const WAIT_SECONDS = 50;

export interface TournamentLink {
  readonly id: string;
  readonly invite: string | undefined;
  /** Null if it names no server. */
  readonly url: string | null;
}

export interface Quota {
  readonly games: number;
  /** If it is given, all of the player's games count against it. */
  readonly atOnce?: number;
}

/** Starts games, one after another, whenever there is room, and returns once the last has begun. */
export async function startGames(
  { games: open, shutdown: { finishing } }: BotSession,
  startGame: () => Promise<string>,
  { games, atOnce }: Quota,
): Promise<void> {
  const own = new Set<string>();
  let faultsInARow = 0;
  const mayGoOn = () => {
    for (const id of own) {
      const outcome = open.outcomeOf(id);
      if (outcome === undefined) continue;
      own.delete(id);
      faultsInARow = outcome === 'failed' ? faultsInARow + 1 : 0;
      if (faultsInARow === FAULTS_IN_A_ROW) {
        throw new BotError(`The bot failed in ${FAULTS_IN_A_ROW} games in a row.`);
      }
    }
    return atOnce === undefined
      ? [...own].filter((id) => open.takesAPlace(id)).length < DEFAULT_AT_ONCE
      : open.placesTaken < atOnce;
  };
  for (let started = 0; started < games; started++) {
    const wait = new Wait('for room to start another game', { isRoutine: true });
    await open.until(mayGoOn, finishing).finally(() => wait.end());
    own.add(await open.start(startGame));
  }
}

export async function waitInQueue(
  { client, shutdown: { finishing } }: BotSession,
  ticket: NewTicket,
): Promise<string> {
  const table = `${rulesOf(ticket.type).name} at ${ticket.seats} seats`;
  const wait = new Wait(`in the queue for ${table}`);
  return client.queue(ticket, { signal: finishing }).finally(() => wait.end());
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
  { client, me, shutdown: { finishing: signal } }: BotSession,
  { id, invite }: TournamentLink,
): Promise<string> {
  const path = { id };
  let tournament = await client.post('/v1/tournaments/{id}/join', {
    path,
    body: { invite },
    signal,
  });
  console.error(`In ${tournament.name}, which is ${tournament.status}.`);
  while (tournament.status === 'open' || tournament.status === 'running') {
    const query = { invite, round: 'none', wait: WAIT_SECONDS };
    tournament = await client.get('/v1/tournaments/{id}', { path, query, signal });
  }

  const { name, status, standings } = tournament;
  const mine = standings.find(({ player }) => player.id === me.id);
  if (status !== 'finished' || !mine) return `${name} is ${status}.`;
  const points = counted(Number(mine.points.toFixed(2)), 'point');
  return `${name} is finished: place ${mine.rank} of ${standings.length}, with ${points}.`;
}
