import type { RefusalCode } from '../../../base/refusal.js';
import { jsonBytes } from '../../../common/pages.js';
import type { Call } from '../../../http/route.js';
import type { GameView } from '../../../match/view.js';
import { OPTION_BYTES_A_GAME } from '../limits.js';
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

/** Counts a change as a new game. It writes the game's options again, so large ones cost more. */
export function metered({ limits, requester }: Call<'player'>, work: () => Promise<GameView>) {
  const costOf = ({ options }: GameView) => Math.ceil(jsonBytes(options) / OPTION_BYTES_A_GAME);
  return limits.meterNewGame(requester.playerId, work, costOf);
}
