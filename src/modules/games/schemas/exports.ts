import { z } from 'zod';
import { pathId, queryBoolean, queryNumber } from '../../../http/schemas.js';
import { gameType } from './per-game.js';

const SINCE = 'must be a date, or a time such as 2026-01-31T18:00:00Z, with any "+" sent as %2B';

export const exportsQuery = z.strictObject({
  type: gameType.optional().describe('Only games of this type.'),
  player: pathId.optional().describe('Only the games of the player with this id.'),
  since: z
    .string()
    .meta({ examples: ['2026-01-31', '2026-01-31T18:00:00Z'] })
    .pipe(z.union([z.iso.datetime({ offset: true }), z.iso.date()], SINCE))
    .optional()
    .describe('Only games that ended at this time or later. A date means its start, in UTC.'),
  rated: queryBoolean.optional().describe('Only rated games, or only the others.'),
  tournament: pathId.optional().describe('Only the games of the tournament with this id.'),
  after: pathId
    .optional()
    .describe('To resume, or to get only what is new: `game.id` in the last whole line.'),
  limit: queryNumber(z.int().min(1)).optional().describe('The most games. By default, all.'),
});

export type ExportsQuery = z.output<typeof exportsQuery>;
