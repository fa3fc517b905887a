import { eachItem, type Outcry } from './client.js';
import { isProblem } from './errors.js';
import { newKey } from './retries.js';
import type { Summary } from './types.js';

/** True accepts an invitation, and false declines it. The inviter is `game.host ?? game.players[0]`. */
export type InvitationRule = (game: Summary) => boolean | Promise<boolean>;

const LOBBY_MOVED_ON = ['not_found', 'wrong_status', 'game_full'];

/**
 * Returns a function that answers all of a bot's invitations. They are answered one at a time, so that
 * its rule can count those that it has taken. Calls that come during a pass share the next one.
 */
export function invitationAnswerer(
  client: Outcry,
  rule: InvitationRule,
  signal: AbortSignal,
  report: (error: unknown, gameId: string | null) => void,
): () => void {
  let passes = Promise.resolve();
  let isPassWaiting = false;

  async function pass(): Promise<void> {
    isPassWaiting = false;
    const games = eachItem((cursor) =>
      client.get('/v1/me/invitations', { query: { cursor }, signal }),
    );
    for await (const game of games) {
      await answer(game).catch((error: unknown) => {
        signal.throwIfAborted();
        if (!isProblem(error, ...LOBBY_MOVED_ON)) report(error, game.id);
      });
    }
  }

  async function answer(game: Summary): Promise<void> {
    const path = { id: game.id };
    if (await rule(game)) {
      const entropy = game.chosenSeed ? undefined : newKey();
      await client.post('/v1/games/{id}/join', { path, body: { entropy }, signal });
    } else {
      await client.post('/v1/games/{id}/decline', { path, signal });
    }
  }

  return () => {
    if (isPassWaiting) return;
    isPassWaiting = true;
    passes = passes.then(pass).catch((error: unknown) => {
      if (!signal.aborted) report(error, null);
    });
  };
}
