import { z } from 'zod';
import { seat } from '../../engine/schemas.js';
import { id, openEnum, seq } from '../../http/schemas.js';
import { DECIDERS, MAX_REVIEWED_EVENTS, REVIEW_STATUSES } from '../../match/review.js';
import { pastAction } from '../games/index.js';

const reviewedDecision = z
  .object({
    seq: seq.describe('The event that records the move. It was chosen at `atSeq` one less.'),
    seat,
    by: openEnum(
      DECIDERS,
      'Who chose: the player (or their standing order), the server on a timeout, a bot that ' +
        'stood in for an absent or resigned player, or a built-in bot in its own seat.',
    ),
    played: pastAction,
    expert: pastAction,
    cost: z
      .number()
      .min(0)
      .max(1)
      .nullable()
      .describe(
        "The estimated chance of winning lost by `played`, against `expert`. Null if the two agree, or the difference is within the estimate's noise.",
      ),
    moneyCost: z
      .int()
      .min(1)
      .optional()
      .describe(
        'The estimated final score lost by `played`, in dollars. Only where the game was all but ' +
          'won or lost, so that `cost` says little.',
      ),
  })
  .meta({
    id: 'ReviewedDecision',
    description: 'A move that had alternatives, and what `expert` would have done in its place.',
  });

export const review = z
  .object({
    gameId: id,
    status: openEnum(REVIEW_STATUSES, 'While it is `pending`, ask again.'),
    progress: z.number().min(0).max(1).describe('The share of the game that has been judged.'),
    truncated: z
      .boolean()
      .describe(`The game has over ${MAX_REVIEWED_EVENTS} events, and the rest are not judged.`),
    decisions: z
      .array(reviewedDecision)
      .describe('In the order of play. Empty until the review is `ready`.'),
  })
  .meta({ id: 'Review' });
