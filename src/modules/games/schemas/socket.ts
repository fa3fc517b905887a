import { z } from 'zod';
import type { Scope } from '../../../base/scopes.js';
import { id, idempotencyKey, seq, unionByType } from '../../../http/schemas.js';
import { player, TOKEN_EXAMPLE } from '../../accounts/index.js';
import { GAMES_GAP_MS, GAMES_PER_MESSAGE } from '../limits.js';
import { action, problem } from './actions.js';
import { event } from './events.js';
import { game, summary } from './games.js';

/** Any text, so that an odd id is `not_found` here as it is over HTTP. */
export const anyGameId = z.string().max(200);

export const ref = z
  .union([z.string().max(200), z.number()])
  .meta({ id: 'Ref', description: 'Your own label for a message, echoed in its answer.' });

/** What each message asks of a socket's token. The spec shows it as `x-scope`. */
export const MESSAGE_SCOPES = {
  auth: 'read',
  subscribe: 'read',
  unsubscribe: 'read',
  watchLobby: 'read',
  unwatchLobby: 'read',
  watchGames: 'read',
  unwatchGames: 'read',
  act: 'play',
} as const satisfies Record<string, Scope>;

const auth = z.strictObject({ type: z.literal('auth'), token: z.string() }).meta({
  id: 'AuthMessage',
  'x-scope': MESSAGE_SCOPES.auth,
  description: 'Signs in, where a header cannot. Send it first.',
  examples: [{ type: 'auth', token: TOKEN_EXAMPLE }],
});

const subscribe = z
  .strictObject({
    type: z.literal('subscribe'),
    gameId: anyGameId,
    after: seq.optional().describe('Begin with the events past this seq; left out, with none.'),
    chatAfter: seq
      .optional()
      .describe(
        'Begin with the chat past this number; left out, with none. It takes the scope `chat`.',
      ),
    lean: z
      .boolean()
      .optional()
      .describe('Send the Game only when you need it, and other events in an `events` message.'),
    compact: z
      .boolean()
      .optional()
      .describe('After moves, send what they change of the Game, in a `progress` message.'),
    text: z.boolean().optional().describe('Add `text`, in English, to each event and Game.'),
  })
  .meta({
    id: 'SubscribeMessage',
    'x-scope': MESSAGE_SCOPES.subscribe,
    description: 'Follows a game. Sending it again starts afresh.',
  });

const unsubscribe = z
  .strictObject({ type: z.literal('unsubscribe'), gameId: anyGameId })
  .meta({ id: 'UnsubscribeMessage', 'x-scope': MESSAGE_SCOPES.unsubscribe });

const watchLobby = z.strictObject({ type: z.literal('watchLobby'), ref: ref.optional() }).meta({
  id: 'WatchLobbyMessage',
  'x-scope': MESSAGE_SCOPES.watchLobby,
  description: 'Asks for `lobby` now, and after each change. A refusal has its `ref`.',
  examples: [{ type: 'watchLobby' }],
});

const unwatchLobby = z.strictObject({ type: z.literal('unwatchLobby') }).meta({
  id: 'UnwatchLobbyMessage',
  'x-scope': MESSAGE_SCOPES.unwatchLobby,
  examples: [{ type: 'unwatchLobby' }],
});

const watchGames = z.strictObject({ type: z.literal('watchGames'), ref: ref.optional() }).meta({
  id: 'WatchGamesMessage',
  'x-scope': MESSAGE_SCOPES.watchGames,
  description:
    'Asks for `games`, and with the scope `chat` for `unreadChat`. Sign in first. A refusal has its `ref`.',
  examples: [{ type: 'watchGames' }],
});

const unwatchGames = z.strictObject({ type: z.literal('unwatchGames') }).meta({
  id: 'UnwatchGamesMessage',
  'x-scope': MESSAGE_SCOPES.unwatchGames,
  examples: [{ type: 'unwatchGames' }],
});

const act = z
  .strictObject({
    type: z.literal('act'),
    ref,
    gameId: anyGameId,
    action,
    idempotencyKey: idempotencyKey.optional().describe('Shared with the `Idempotency-Key` header.'),
  })
  .meta({
    id: 'ActMessage',
    'x-scope': MESSAGE_SCOPES.act,
    description: 'Makes a move. It needs no subscription.',
  });

export const clientMessage = unionByType(
  'ClientMessage',
  [auth, subscribe, unsubscribe, watchLobby, unwatchLobby, watchGames, unwatchGames, act],
  {
    description: 'What a client sends over the WebSocket, as one JSON text frame.',
  },
);

export type ClientMessage = z.infer<typeof clientMessage>;
export type SubscribeMessage = z.infer<typeof subscribe>;
export type ActMessage = z.infer<typeof act>;

/** `others` are the messages that other modules send, each through a SocketExtension. */
export function serverMessageWith(others: readonly z.ZodObject[]) {
  return unionByType<z.ZodObject>(
    'ServerMessage',
    [
      z
        .object({ type: z.literal('ready'), player })
        .meta({ id: 'ReadyMessage', description: 'The socket is signed in.' }),
      z.object({ type: z.literal('update'), gameId: id, events: z.array(event), game }).meta({
        id: 'UpdateMessage',
        description: 'Sent on subscribing and after each commit. No event is missed or repeated.',
      }),
      z
        .object({
          type: z.literal('events'),
          gameId: id,
          events: z.array(event),
          promptId: z.string().nullable().describe('Your prompt, if it still stands.'),
        })
        .meta({
          id: 'EventsMessage',
          description:
            'On a lean subscription, takes the place of an update that has only moves and ' +
            'gives you no new prompt.',
        }),
      z
        .object({
          type: z.literal('progress'),
          gameId: id,
          events: z.array(event),
          changes: z
            .record(z.string(), z.unknown())
            .describe('The fields of the Game that may differ from those of the last `update`.'),
          turn: z.boolean().optional().describe('It stands for the `turn` of a new prompt.'),
        })
        .meta({
          id: 'ProgressMessage',
          description:
            'On a compact subscription, takes the place of an update that has only moves.',
        }),
      z
        .object({ type: z.literal('ack'), ref, seq })
        .meta({ id: 'AckMessage', description: 'The action is committed, and led to this seq.' }),
      z
        .object({
          type: z.literal('error'),
          ref: ref.optional(),
          gameId: anyGameId.optional(),
          problem,
        })
        .meta({ id: 'ErrorMessage', description: 'A message was refused. The socket lives on.' }),
      z.object({ type: z.literal('turn'), gameId: id, promptId: z.string() }).meta({
        id: 'TurnMessage',
        description: 'A game waits on you, whether or not you subscribe to it.',
      }),
      z.object({ type: z.literal('invitation'), gameId: id }).meta({
        id: 'InvitationMessage',
        description:
          'A game holds a seat for you. Also sent after `ready`, for those that already do.',
      }),
      z
        .object({
          type: z.literal('games'),
          reload: z
            .boolean()
            .describe('Read your lists now: every later change will be sent. It may come again.'),
          games: z.array(summary).describe('Those that changed, as they are now.'),
          gone: z.array(id).describe('Those that you have left, or are no longer invited to.'),
        })
        .meta({
          id: 'GamesMessage',
          description:
            'After `watchGames`: news of the games that you sit in, host or are invited to. ' +
            `Changes come at most every ${GAMES_GAP_MS} ms, for ${GAMES_PER_MESSAGE} games at a time.`,
          examples: [{ type: 'games', reload: true, games: [], gone: [] }],
        }),
      ...others,
      z.object({ type: z.literal('heartbeat'), games: z.record(z.string(), seq) }).meta({
        id: 'HeartbeatMessage',
        description: 'Sent every 15 seconds, with the last seq sent for each subscription.',
      }),
    ],
    { description: 'What the server sends over the WebSocket.', open: true },
  );
}
