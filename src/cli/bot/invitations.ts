import { setTimeout as delay } from 'node:timers/promises';
import { eachItem, type Summary } from '../../client/index.js';
import type { BotSession } from './bot-session.js';
import { accepts, objectionToTerms, type Wanted } from './invitation-filter.js';

/** The socket tells only of a player's first invitation to a tournament. */
const LOOK_AGAIN_MS = 30_000;

export async function acceptsGame(
  session: BotSession,
  game: Summary,
  wanted: Wanted,
): Promise<boolean> {
  const sender = game.host ?? game.players[0];
  if (!sender) return false;
  // If joining failed before, the game is not to be counted against itself.
  session.games.forget(game.id);
  return accepts(session, { ...game, sender, gamesAtOnce: 1 }, wanted, game.id);
}

/** Runs until the session is told to finish. `exceptId` is joined whoever organises it. */
export async function answerTournamentInvitations(
  session: BotSession,
  wanted: Wanted,
  exceptId: string | undefined,
): Promise<void> {
  const { client, runner, shutdown } = session;
  const signal = shutdown.finishing;
  const report = (error: unknown) => {
    if (!signal.aborted) console.error(String(error));
  };
  /** Until each starts, its organiser can change the terms that were accepted. */
  const accepted = new Set<string>();
  const answer = async (id: string) => {
    const path = { id };
    // A summary has no options.
    const terms = await client.get('/v1/tournaments/{id}', {
      path,
      query: { round: 'none' },
      signal,
    });
    const offer = { ...terms, sender: terms.organiser, gamesAtOnce: terms.roundsAtOnce };
    if (terms.you?.status === 'playing') {
      const objection = objectionToTerms(offer, { ...wanted, from: undefined });
      if (objection !== null || terms.status !== 'open') accepted.delete(id);
      if (objection === null) return;
      console.error(`Leaving ${terms.name}, which was changed: ${objection}.`);
    } else if (terms.joinable && (await accepts(session, offer, wanted))) {
      await client.post('/v1/tournaments/{id}/join', { path, body: {}, signal });
      accepted.add(id);
      return;
    }
    await client.post('/v1/tournaments/{id}/leave', { path, signal });
  };
  const answerAll = async (status: 'open' | 'running') => {
    const listed = eachItem((cursor) =>
      client.get('/v1/tournaments', { query: { mine: true, status, cursor }, signal }),
    );
    for await (const { id, you } of listed) {
      const isDue = you?.status === 'invited' || (you?.status === 'playing' && accepted.has(id));
      if (isDue && id !== exceptId) await answer(id).catch(report);
    }
  };

  let news = new AbortController();
  runner.socket.on('ready', () => news.abort());
  runner.socket.on('tournament', () => news.abort());
  signal.addEventListener('abort', () => news.abort());
  while (!signal.aborted) {
    news = new AbortController();
    await answerAll('open')
      .then(() => answerAll('running'))
      .catch(report);
    await delay(LOOK_AGAIN_MS, null, { signal: news.signal }).catch(() => null);
  }
}
