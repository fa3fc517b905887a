import type { Words } from '../../engine/words.js';

/** Where a game has got to, in a few words. */
export function stageOf(words: Words, game: { status: string; state: object | null }): string {
  if (game.status === 'finished') return 'Game over';
  if (game.status === 'cancelled') return 'Cancelled';
  return game.state ? words.stage(game.state) : 'Lobby';
}
