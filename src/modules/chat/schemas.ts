import { z } from 'zod';
import { id, listOf, queryNumber, readableText, seq, time } from '../../http/schemas.js';
import { player } from '../accounts/index.js';
import { anyGameType, ofGame } from '../games/index.js';
import { UNREAD_GAP_MS, UNREAD_WINDOW } from './limits.js';

export const chatMessage = z
  .object({
    number: z.int().min(1).describe("Counts a game's messages from 1, without gaps."),
    at: time,
    player,
    text: z.string().describe('Plain text: never render it as markup.'),
    hidden: z
      .literal(true)
      .optional()
      .describe(
        'On the socket, a message that you may not read has this, no text, and a player with no name. Lists leave it out.',
      ),
  })
  .meta({ id: 'ChatMessage' });

export const chatMessageList = listOf('ChatMessage', chatMessage);

export const newChatMessage = z
  .strictObject({ text: readableText(1000, { multiline: true }) })
  .meta({ id: 'NewChatMessage', examples: [{ text: 'That skyscraper is mine.' }] });

export const ofMessage = ofGame.extend({
  number: queryNumber(z.int32().min(1)).describe("The message's `number`."),
});

const readTo = seq.describe('No message up to this `number` is unread.');

export const chatMark = z
  .object({ gameId: id, readTo })
  .meta({ id: 'ChatMark', description: "How far I have read a game's chat." });

export const newChatMark = z
  .strictObject({ readTo: seq.describe('The `number` of the last message that I have seen.') })
  .meta({ id: 'NewChatMark', examples: [{ readTo: 3 }] });

export const unreadChatList = listOf(
  'UnreadChat',
  z
    .object({
      gameId: id,
      type: anyGameType,
      name: z.string().nullable().describe("The game's, if it has one."),
      readTo,
      count: z.int().min(1).describe(`Counted among the latest ${UNREAD_WINDOW} messages.`),
      from: z.array(player).describe('Who wrote them.'),
      lastNumber: z.int().min(1).describe('The `number` of the last of them.'),
      lastAt: time,
    })
    .meta({ id: 'UnreadChat', description: 'The messages that I have not read in one game.' }),
);

const said = z.object({ type: z.literal('chat'), gameId: id, message: chatMessage }).meta({
  id: 'TableTalkMessage',
  description: 'Someone spoke in a game that you subscribe to and sit in.',
});

const deleted = z
  .object({ type: z.literal('chatDeleted'), gameId: id, number: z.int().min(1) })
  .meta({ id: 'ChatDeletedMessage', description: 'A chat message was deleted: stop showing it.' });

const unreadChanged = z.object({ type: z.literal('unreadChat') }).meta({
  id: 'UnreadChatMessage',
  description: `After \`watchGames\`: read \`GET /v1/me/unread-chat\` again. Sent at most every ${UNREAD_GAP_MS} ms.`,
  examples: [{ type: 'unreadChat' }],
});

export const chatSocketMessages = [said, deleted, unreadChanged];
