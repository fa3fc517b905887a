import type { RefusalCode } from '../../../match/refusal.js';
import { game } from '../schemas/games.js';
import { ofGame } from './params.js';

/** What the routes share that a seated player sends to one game, and that answer with that Game. */
export function gameCommand(...refusals: RefusalCode[]) {
  return {
    access: 'player',
    params: ofGame,
    response: game,
    refusals: ['not_seated', 'wrong_status', ...refusals],
  } as const;
}
