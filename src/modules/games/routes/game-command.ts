import type { RefusalCode } from '../../../base/refusal.js';
import type { KeyedRequest } from '../../../common/idempotency.js';
import type { Call } from '../../../http/route.js';
import type { Change } from '../../../match/draft.js';
import type { Position } from '../../../match/match.js';
import { showGame, type GameView } from '../../../match/view.js';
import type { Answer, Commands } from '../commands.js';
import { newGameCost } from '../limits.js';
import { game, ofGame } from '../schemas/games.js';

/** The fields shared by routes where a seated player changes a game and gets the Game back. */
export function gameCommand(tag: 'Lobby' | 'Play', ...refusals: RefusalCode[]) {
  return {
    method: 'POST',
    tag,
    access: 'player',
    scope: 'play',
    params: ofGame,
    response: game,
    refusals: ['not_seated', 'wrong_status', ...refusals],
  } as const;
}

/** The Game as the caller sees it after their command. */
export async function shown({ viewer }: Call, command: Promise<Answer>): Promise<GameView> {
  const game = await command;
  return showGame(game, game.directory, viewer);
}

/** Runs a command that match/ decides alone. Its idempotency key covers `name` and the path. */
export function perform(
  { commands }: { commands: Commands },
  call: Call<'player', { id: string }>,
  name: string,
  decide: (game: Position, playerId: string, now: number) => Change,
): Promise<GameView> {
  const { requester, params } = call;
  const run = (request: KeyedRequest | null) =>
    commands.run(params.id, (game, now) => decide(game, requester.playerId, now), request);
  return shown(call, commands.runOnce(requester, [name, ...Object.values(params)], run));
}

/** Charges a command to the caller's rate of new games. */
export function metered(call: Call<'player'>, command: () => Promise<Answer>): Promise<GameView> {
  const costOf = ({ match }: Answer) => newGameCost(match.terms.options);
  return shown(call, call.limits.meterNewGame(call.requester.playerId, command, costOf));
}
