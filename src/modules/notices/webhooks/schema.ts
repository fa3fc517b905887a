import { z } from 'zod';
import { openEnum, time } from '../../../http/schemas.js';
import { player } from '../../accounts/index.js';
import { game } from '../../games/index.js';
import { standing, tournamentSummary } from '../../tournaments/index.js';
import { NOTICE_TYPES } from '../types.js';

export const webhookNotice = z
  .object({
    type: z.string().meta({
      description: 'Answer 2xx to one that you do not know, and ignore it.',
      'x-extensible-enum': [...NOTICE_TYPES, 'test'],
    }),
    timestamp: time.describe('When it fell due. The same on every attempt.'),
    data: z
      .object({
        player,
        url: z.string().describe('The page to open.'),
        game: game
          .nullable()
          .describe(
            'As the player sees it when this is sent, or in `invitationClosed` as they last could. Null in a test, and in a notice of a tournament.',
          ),
        tournament: tournamentSummary.optional().describe('In a notice of a tournament.'),
        standings: z
          .array(standing)
          .optional()
          .describe(
            "In `tournamentOver`, unless it was cancelled: the first three, and the player's own.",
          ),
        from: z
          .array(player)
          .optional()
          .describe(
            'Who invited, answered, left, proposed or refused the pause, or wrote the chat.',
          ),
        accepted: z
          .boolean()
          .optional()
          .describe('In `invitationAnswered` and `pauseAnswered`: false for a no.'),
        until: time.optional().describe('In `pauseAnswered`: the end that was proposed.'),
        reason: openEnum(
          ['started', 'cancelled', 'withdrawn'],
          'In `invitationClosed`.',
        ).optional(),
        timeouts: z
          .int()
          .min(1)
          .optional()
          .describe('In `timedOut`, and a `yourTurn` after one: how many in a row.'),
        resumed: z
          .boolean()
          .optional()
          .describe(
            'In `yourTurn`: true if a pause has just ended. The prompt may have been sent before.',
          ),
        unread: z.int().min(1).optional().describe('In `chat`: how many messages are unread.'),
      })
      .meta({ id: 'WebhookNoticeData' }),
  })
  .meta({ id: 'WebhookNotice', description: 'The body of a request to a webhook channel.' });
