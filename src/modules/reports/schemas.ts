import { z } from 'zod';
import { id, listOf, openEnum, readableText, text, time } from '../../http/schemas.js';
import { player } from '../accounts/index.js';
import { chatMessage } from '../chat/index.js';
import { REPORT_TYPES } from './queries.js';

const examples = [{ reason: 'An insult.' }];

export const newReport = z
  .strictObject({ reason: readableText(500, { multiline: true }).optional() })
  .meta({ id: 'NewReport', examples });

export const newReportWithInvite = newReport
  .extend({ invite: text(100).optional().describe('If that is how you see a private one.') })
  .meta({ id: 'NewReportWithInvite', examples });

const common = {
  id,
  at: time,
  reason: z.string().nullable(),
  type: openEnum(REPORT_TYPES, 'What is reported. Later versions may add more.'),
  gameId: id.nullable().describe('Set for `chat` and `game`.'),
  tournamentId: id.nullable().describe('Set for `tournament`.'),
};

export const reportList = listOf(
  'Report',
  z
    .object({
      ...common,
      reporter: player,
      author: player,
      text: z
        .string()
        .nullable()
        .describe(
          'The message, title or name, as it was when reported. Null if there are only card names.',
        ),
      cardNames: z.array(z.string()).describe('Those that the author typed, as they then were.'),
      message: chatMessage.nullable().describe('Set for `chat`.'),
    })
    .meta({ id: 'Report' }),
);

export const ownReport = z
  .object({
    ...common,
    playerId: id,
    authorId: id,
    number: z.int().nullable().describe("A chat message's."),
  })
  .meta({ id: 'OwnReport' });
