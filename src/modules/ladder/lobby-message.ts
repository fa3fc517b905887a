import { z } from 'zod';
import { summary } from '../games/index.js';
import { poolList } from './schemas.js';

export const MAX_OPEN_TABLES = 30;

const openTable = summary.omit({ options: true }).meta({
  id: 'OpenTable',
  description: 'A Summary without its options, and with only its pending invitations.',
});

export const lobbyMessage = z
  .object({
    type: z.literal('lobby'),
    tables: z
      .array(openTable)
      .describe(`The newest ${MAX_OPEN_TABLES} of \`GET /v1/games?status=lobby\`, at most.`),
    nextCursor: z.string().nullable().describe("That list's `cursor` for the rest, if any."),
    pools: poolList.shape.items,
  })
  .meta({
    id: 'LobbyMessage',
    description:
      "The open tables and the queue's counts, in place of the last. Sent for `watchLobby`, and " +
      'then when they change, at most once a second.',
    examples: [
      {
        type: 'lobby',
        tables: [],
        nextCursor: null,
        pools: [{ type: 'for-sale', seats: 3, waiting: 2 }],
      },
    ],
  });
