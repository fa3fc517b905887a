import { setTimeout as delay } from 'node:timers/promises';
import { eachItem, type Outcry, type TournamentSummary } from '../../client/index.js';
import type { BotSession } from './bot-session.js';

/** The socket tells only of a player's first invitation to a tournament. */
const LOOK_AGAIN_MS = 30_000;

/** Whether to accept an invitation, by the name of its sender and the type of game. */
type InvitationFilter = (sender: string, type: string) => boolean;

export function invitationFilter(wanted: {
  readonly type?: string;
  readonly from?: readonly string[];
}): InvitationFilter {
  const names = wanted.from?.map((name) => name.toLowerCase());
  return (sender, type) => {
    const accepts =
      type === (wanted.type ?? type) && (names?.includes(sender.toLowerCase()) ?? true);
    console.error(
      `${accepts ? 'Accepting' : 'Declining'} an invitation to ${type} from ${sender}.`,
    );
    return accepts;
  };
}

/** Runs until the session stops. `exceptId` is a tournament that is joined whoever organises it. */
export async function answerTournamentInvitations(
  { bot: { socket }, stopping: { signal } }: BotSession,
  client: Outcry,
  accepts: InvitationFilter,
  exceptId: string | undefined,
): Promise<void> {
  const report = (error: unknown) => {
    if (!signal.aborted) console.error(String(error));
  };
  const answer = async ({ id, organiser, type }: TournamentSummary) => {
    const path = { id };
    await (accepts(organiser.name, type)
      ? client.post('/v1/tournaments/{id}/join', { path, body: {}, signal })
      : client.post('/v1/tournaments/{id}/leave', { path, signal }));
  };
  const answerAll = async () => {
    const open = eachItem((cursor) =>
      client.get('/v1/tournaments', { query: { mine: true, status: 'open', cursor }, signal }),
    );
    for await (const one of open) {
      if (one.you?.status === 'invited' && one.id !== exceptId) await answer(one).catch(report);
    }
  };

  let news = new AbortController();
  socket.on('ready', () => news.abort());
  socket.on('tournament', () => news.abort());
  while (!signal.aborted) {
    news = new AbortController();
    await answerAll().catch(report);
    await delay(LOOK_AGAIN_MS, null, { signal: news.signal, ref: false }).catch(() => null);
  }
}
