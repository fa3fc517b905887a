import { z } from 'zod';
import { id, listOf, readableText, time } from '../../http/schemas.js';
import { player } from '../accounts/index.js';

export const chatMessage = z
  .object({
    number: z.int().min(1).describe("Counts a game's messages from 1, without gaps."),
    at: time,
    player,
    text: z.string().describe('Plain text: never render it as markup.'),
  })
  .meta({ id: 'ChatMessage' });

export const chatMessageList = listOf('ChatMessage', chatMessage);

export const newChatMessage = z
  .strictObject({ text: readableText(1000, { multiline: true }) })
  .meta({ id: 'NewChatMessage', examples: [{ text: 'That skyscraper is mine.' }] });

export const chatSocketMessage = z
  .object({ type: z.literal('chat'), gameId: id, message: chatMessage })
  .meta({
    id: 'TableTalkMessage',
    description: 'Someone spoke in a game that you subscribe to and sit in.',
  });
