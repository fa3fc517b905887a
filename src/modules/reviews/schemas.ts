import { z } from 'zod';
import { seat } from '../../engine/schemas.js';
import { id, openEnum, seq } from '../../http/schemas.js';
import { LEAST_SWING, MOST_TURNING_POINTS } from '../../match/chances.js';
import { DECIDERS, MAX_REVIEWED_EVENTS, REVIEW_STATUSES } from '../../match/review.js';
import { pastAction } from '../games/index.js';

const chance = z.number().min(0).max(1);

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
    cost: chance
      .nullable()
      .describe(
        "The estimated chance of winning lost by `played`, against `expert`. Null if the two agree, or the difference is within the estimate's noise.",
      ),
    moneyCost: z
      .int()
      .min(1)
      .optional()
      .describe(
        'The estimated money lost by `played`, in dollars. Only where the game was all but ' +
          'won or lost, so that `cost` says little.',
      ),
  })
  .meta({
    id: 'ReviewedDecision',
    description:
      "A move that had alternatives, and as `expert` the best move that the expert's search found.",
  });

const chancePoint = z
  .object({
    seq: seq.describe('It stands after this event.'),
    bySeat: z
      .array(chance)
      .describe(
        'To three decimals, with a shared win as a part of one. They add up to about 1, unless ' +
          'nobody can win. A seat that has resigned, or is left to a stand-in for good, has 0 ' +
          'if another is to be placed above it whatever the score.',
      ),
  })
  .meta({
    id: 'ChancePoint',
    description: "Each seat's estimated chance of winning, with every hand known.",
    examples: [{ seq: 31, bySeat: [0.212, 0.455, 0.333] }],
  });

const turningPoint = z
  .object({
    seq: seq.describe('The event that opens the round. Its point in `chances` is at one less.'),
    stage: z.string().describe('The round, in English.'),
    seat: seat.describe('The one whose chance moved most.'),
    before: chance,
    after: chance,
  })
  .meta({
    id: 'TurningPoint',
    description: 'A round in which much of the chance of winning changed hands.',
    examples: [{ seq: 32, stage: 'Buying, round 4 of 8', seat: 0, before: 0.212, after: 0.54 }],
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
    chances: z
      .array(chancePoint)
      .describe(
        'A point just before the deal and before each round, and then the result, unless the ' +
          'review is `truncated`. Empty until it is `ready`.',
      ),
    turningPoints: z
      .array(turningPoint)
      .describe(
        `The ${MOST_TURNING_POINTS} rounds in which \`chances\` moved most, in the order of play. ` +
          `One in which under ${LEAST_SWING} changed hands is left out.`,
      ),
  })
  .meta({ id: 'Review' });
