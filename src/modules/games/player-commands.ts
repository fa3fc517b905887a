import { showGame, type GameView } from '../../match/view.js';
import type { Command, Commands } from './commands.js';
import type { NamedPosition } from './game-cache.js';
import { keyed, type KeyedRequest } from '../../common/idempotency.js';

/** A player who asks for a change, with the idempotency key they sent. */
export interface Requester {
  readonly playerId: string;
  readonly key?: string;
}

/** The Game as the player sees it after the attempt, or as they first saw it if this is a retry. */
export async function answerTo(
  commands: Commands,
  playerId: string,
  request: KeyedRequest | null,
  attempt: () => Promise<NamedPosition>,
): Promise<GameView> {
  const position = await commands.orFirstAnswer(request, attempt);
  return showGame(position, position.directory, playerId);
}

/** Runs one command for a player. `operation` is its name and input, which tell a retry. */
export function runFor(
  commands: Commands,
  { playerId, key }: Requester,
  id: string,
  operation: unknown[],
  decide: Command['decide'],
): Promise<GameView> {
  const request = keyed(playerId, key, ...operation, id);
  return answerTo(commands, playerId, request, () => commands.run(id, { decide, request }));
}
