import { routeNeeding } from '../../../http/route.js';
import { finish, withdrawOrder } from '../../../match/moves.js';
import type { Commands } from '../commands.js';
import type { Gameplay } from '../gameplay.js';
import { acted, action, newOrder } from '../schemas/actions.js';
import { gameCommand, perform, shown } from './game-command.js';

const route = routeNeeding<{ commands: Commands; gameplay: Gameplay }>();

export const gameplayRoutes = [
  route({
    ...gameCommand('Play', 'stale_prompt', 'not_your_turn', 'illegal_action'),
    path: '/v1/games/:id/actions',
    operationId: 'act',
    summary: 'Make a move',
    description:
      'Answers once the move is committed. Without `promptId`, it is pinned to the prompt that ' +
      'stood when it arrived.',
    rate: 'move',
    body: action,
    minimal: acted,
    async handle({ gameplay }, call) {
      const { limits, requester, params, body } = call;
      const move = () => gameplay.act(requester, params.id, body);
      const moved = limits.meterMove(requester.playerId, move);
      return call.prefersMinimal ? { seq: (await moved).match.seq } : shown(call, moved);
    },
  }),
  route({
    ...gameCommand('Play', 'stale_prompt', 'not_your_turn'),
    method: 'PUT',
    path: '/v1/games/:id/order',
    operationId: 'setOrder',
    summary: 'Set or change my standing order',
    description:
      'The server bids for you in the running auction: at once if it is your turn, and on each ' +
      'turn after. Nobody else can see that you set one, then or later.',
    // On a quiet server, a count of these requests would show who has a standing order.
    unmeasured: true,
    body: newOrder,
    handle: ({ gameplay }, call) =>
      shown(call, gameplay.setOrder(call.requester.playerId, call.params.id, call.body)),
  }),
  route({
    ...gameCommand('Play'),
    method: 'DELETE',
    path: '/v1/games/:id/order',
    operationId: 'withdrawOrder',
    summary: 'Withdraw my standing order',
    description: 'Bids that it has made stand. Without an order, this changes nothing.',
    unmeasured: true,
    handle: (needs, call) => perform(needs, call, 'withdrawOrder', withdrawOrder),
  }),
  route({
    ...gameCommand('Play', 'limit_reached'),
    path: '/v1/games/:id/resign',
    operationId: 'resign',
    summary: 'Resign',
    description: 'A bot plays your seat for good, and you rank last. The others play on.',
    handle: ({ gameplay }, call) => shown(call, gameplay.resign(call.requester, call.params.id)),
  }),
  route({
    ...gameCommand('Play', 'forbidden'),
    path: '/v1/games/:id/reclaim',
    operationId: 'reclaim',
    summary: 'Take my seat back',
    description:
      "From the bot that stands in for you. A player who was removed from the game's tournament may not.",
    handle: ({ gameplay }, call) => shown(call, gameplay.reclaim(call.requester, call.params.id)),
  }),
  route({
    ...gameCommand('Play', 'forbidden'),
    path: '/v1/games/:id/finish',
    operationId: 'finishGame',
    summary: 'End the game and take the win',
    description: 'For the last player who has not resigned. The scores stand as they are.',
    handle: (needs, call) => perform(needs, call, 'finish', finish),
  }),
];
