import type { RefusalCode } from '../../../match/refusal.js';
import { game } from '../schemas/games.js';
import { ofGame } from '../schemas/params.js';

/** The fields shared by routes where a seated player changes a game and gets the Game back. */
export function gameCommand(...refusals: RefusalCode[]) {
  return {
    access: 'player',
    params: ofGame,
    response: game,
    refusals: ['not_seated', 'wrong_status', ...refusals],
  } as const;
}
