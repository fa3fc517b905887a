import { z } from 'zod';
import { count, seat } from '../../../engine/schemas.js';
import { id, openEnum, time, timeZone, typedTime } from '../../../http/schemas.js';
import {
  DEFAULT_TURN_SECONDS,
  MAX_RESERVE_SECONDS,
  MAX_TURN_SECONDS,
} from '../../../match/clock.js';
import { MAX_PAUSE_DAYS } from '../../../match/pauses.js';

export const turnSeconds = z.int().min(1).max(MAX_TURN_SECONDS).nullable();

/** Also as people and time pickers write it: "8:00", "08:00:00" and "24:00". */
const timeOfDay = z
  .string()
  .trim()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$/, {
    error: 'must be a time on the 24-hour clock, such as 22:00',
    abort: true,
  })
  .overwrite((text) => text.replace(/^\d:/, '0$&').replace(/^24/, '00').slice(0, 5));

/** The clock of a game that is being created. */
export const chosenClock = {
  turnSeconds: z
    .int()
    .min(0)
    .max(MAX_TURN_SECONDS)
    .transform((seconds) => (seconds === 0 ? null : seconds))
    .nullable()
    .optional()
    .meta({
      description: `The time for each prompt: ${DEFAULT_TURN_SECONDS} by default; 0 for no limit. Leave it out rather than send null, which can also mean no limit.`,
      // If the documents allowed null, some generated models would send it whenever this is unset.
      hideNull: true,
    }),
  reserveSeconds: z
    .int()
    .min(0)
    .max(MAX_RESERVE_SECONDS)
    .nullish()
    .describe("A time bank for each player, used when a turn's time is up. None by default."),
  quietHours: z
    .strictObject({ from: timeOfDay, to: timeOfDay, timeZone })
    .meta({
      id: 'NewQuietHours',
      examples: [{ from: '22:00', to: '08:00', timeZone: 'Europe/Lisbon' }],
    })
    .nullish()
    .describe('The hours of each day in which no clock runs. None by default.'),
};

export const reserveSeconds = count.describe("Each player's time bank at the start; 0 for none.");

export const quietHours = z
  .object({ from: z.string(), to: z.string(), timeZone: z.string() })
  .meta({ id: 'QuietHours', description: 'No clock runs between these times, in that zone.' });

export const utcOffsets = z
  .array(z.object({ from: time, seconds: z.int() }).meta({ id: 'UtcOffset' }))
  .describe("How far the clocks of the quiet hours' zone are ahead of UTC, from each time on.");

export const pausedUntil = time
  .nullable()
  .describe('No clock runs before this. Moves still count.');

export const pauseProposal = z.object({
  seat: seat.describe('Who proposed it.'),
  until: time,
  awaiting: z.array(seat).describe('Those who have yet to agree.'),
});

export const pauseRefusal = pauseProposal
  .omit({ awaiting: true })
  .extend({ refusedBy: seat })
  .meta({ id: 'PauseRefusal', description: 'The latest proposal, if another player refused it.' });

/** The parts of a Game's clock that moves change. */
export const runningClock = {
  turnClock: z
    .object({
      startedAt: time.describe('When those waited on were asked.'),
      secondsPaused: count.describe('The pauses between then and `deadline`.'),
      secondsGivenBack: count.describe('For outages since then.'),
    })
    .meta({
      id: 'TurnClock',
      description:
        '`deadline` is `startedAt` plus these, `turnSeconds`, the time bank and any quiet hours.',
    })
    .nullable()
    .describe('Null without a deadline.'),
  turnEndsAt: time
    .nullable()
    .describe('When those waited on begin to use their time banks. Without banks, `deadline`.'),
  reserves: z
    .array(
      z
        .object({
          seat,
          seconds: count.describe("What is left, not counting this prompt's use."),
          deadline: time.nullable().describe("This seat's own, while the game waits on it."),
        })
        .meta({ id: 'Reserve', description: "One seat's time bank." }),
    )
    .nullable()
    .describe('By seat. Null in a game without time banks.'),
};

export const pauseRequest = z
  .strictObject({
    until: typedTime.describe(`Within ${MAX_PAUSE_DAYS} days.`),
  })
  .meta({ id: 'PauseRequest', examples: [{ until: '2030-01-08T09:00:00Z' }] });

export const pauseAgreement = z
  .strictObject({ until: typedTime.describe("The proposal's.") })
  .meta({ id: 'PauseAgreement', examples: [{ until: '2030-01-08T09:00:00Z' }] });

export const expectedPause = z.strictObject({
  until: typedTime
    .optional()
    .describe('Of the one that you mean. If that is no longer there, you get `stale_pause`.'),
});

const AWAY_OUTCOMES = ['paused', 'proposed', 'notPaused'] as const;

export const awayReport = z
  .object({
    games: z.array(
      z
        .object({
          gameId: id,
          outcome: openEnum(AWAY_OUTCOMES, '`proposed`: others have yet to agree.'),
          until: time.nullable().describe('Of the pause or proposal. It may differ from yours.'),
          reason: z.string().nullable().describe('Why it is `notPaused`.'),
        })
        .meta({ id: 'AwayGame' }),
    ),
  })
  .meta({ id: 'AwayReport' });
