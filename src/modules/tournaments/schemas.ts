import { z } from 'zod';
import { count } from '../../engine/schemas.js';
import {
  componentName,
  id,
  listOf,
  openEnum,
  pathId,
  seq,
  text,
  time,
  unionByType,
} from '../../http/schemas.js';
import { DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS } from '../../match/clock.js';
import { player } from '../accounts/index.js';
import {
  anyGameType,
  anyOptions,
  botLevel,
  newGame,
  quietHours,
  reserveSeconds,
  terms,
  title,
} from '../games/index.js';
import { MAX_PLAYERS, MAX_ROUNDS, MAX_ROUNDS_AT_ONCE } from './limits.js';
import { ENTRY_STATUSES, FORMATS, PLAYER_STATUSES, STATUSES } from './tournament.js';

export const ofTournament = z.object({ id: pathId.describe("The tournament's id.") });

export const invite = text(100).describe(
  "A private tournament's `invite`, unless you are invited.",
);

const FORMATS_EXPLAINED =
  'A league draws all its rounds at the start. Swiss draws each from the standings.';

export const NEEDS_A_CLOCK =
  'must be 1 or more, as only a clock keeps an absent player from stalling a round: set one, or leave this out';

function oneTo(max: number) {
  const error = `must be a whole number from 1 to ${max}`;
  return z.int(error).min(1, error).max(max, error);
}

export const newTournament = unionByType(
  'NewTournament',
  newGame.options.map((game) => {
    const type = game.shape.type.value;
    const example = { name: 'Winter league', type, seats: 4, format: 'league', rounds: 5 };
    return game
      .pick({
        type: true,
        seats: true,
        options: true,
        visibility: true,
        autoplayForced: true,
        reserveSeconds: true,
        quietHours: true,
      })
      .extend({
        name: title,
        format: z.enum(FORMATS).describe(FORMATS_EXPLAINED),
        rounds: oneTo(MAX_ROUNDS),
        roundsAtOnce: oneTo(MAX_ROUNDS_AT_ONCE)
          .optional()
          .describe('For a league. By default 5 at an hour a move or slower, and otherwise 1.'),
        turnSeconds: z
          .int()
          .min(1, NEEDS_A_CLOCK)
          .max(MAX_TURN_SECONDS)
          // For a game null is no limit, so it is refused later, and not taken as absent.
          .nullish()
          .meta({
            description: `The time for each prompt: ${DEFAULT_TURN_SECONDS} by default.`,
            hideNull: true,
          }),
        rated: z
          .boolean()
          .optional()
          .describe('False by default. It needs default options, and no built-in bot.'),
        invitees: z
          .array(pathId)
          .max(MAX_PLAYERS)
          .refine((ids) => new Set(ids).size === ids.length, 'must not name a player twice')
          .optional()
          .describe('The ids of players to hold places for. They accept by joining.'),
      })
      .meta({ id: `New${componentName(type)}Tournament`, examples: [example] });
  }),
  { description: 'You organise it, and play only if you join.' },
);

export type TournamentRequest = z.output<typeof newTournament>;

const status = openEnum(STATUSES, 'Players may join while it is `open`.');

const overview = {
  id,
  seq: seq.describe('Rises with each change.'),
  name: z.string(),
  type: anyGameType,
  status,
  format: openEnum(FORMATS, FORMATS_EXPLAINED),
  seats: count.describe('At most tables. Some may have one fewer or one more.'),
  roundCount: count.describe('The `rounds` that it was created with.'),
  roundsAtOnce: count,
  visibility: terms.visibility,
  rated: terms.rated,
  autoplayForced: terms.autoplayForced,
  turnSeconds: count.describe('The time allowed for each prompt.'),
  reserveSeconds,
  quietHours: quietHours.nullable(),
  organiser: player,
  playerCount: count,
  you: z
    .object({
      status: openEnum(ENTRY_STATUSES, '`excluded`: removed before the start.'),
      rank: count.nullable().describe('Once the tournament is finished.'),
    })
    .meta({ id: 'TournamentEntry' })
    .nullable()
    .describe('Null unless you have joined or been invited.'),
  createdAt: time,
  expiresAt: time.nullable().describe('While it is open: when it is cancelled, unless it starts.'),
  startedAt: time.nullable(),
  endedAt: time.nullable(),
};

export const tournamentSummary = z
  .object(overview)
  .meta({ id: 'TournamentSummary', description: 'A tournament, without its players and rounds.' });

export const tournamentList = listOf('TournamentSummary', tournamentSummary);

const table = z
  .object({
    playerIds: z.array(id).describe('By seat.'),
    gameId: id.nullable().describe('Null until the game starts.'),
    ranks: z
      .array(count)
      .nullable()
      .describe('By seat, once it is over. Whoever a stand-in finished for ranks below the rest.'),
  })
  .meta({ id: 'TournamentTable' });

const round = z
  .object({
    number: count.describe('From 1.'),
    status: openEnum(
      ['drawn', 'running', 'finished'],
      'A round that is only `drawn` is drawn again if a player leaves.',
    ),
    gameIds: z.array(id).describe('Of its games that have started.'),
    byes: z.array(id).describe('The ids of the players who sit it out.'),
    tables: z.array(table),
  })
  .meta({ id: 'TournamentRound' });

export const standing = z
  .object({
    player,
    rank: count.describe('By `points`, then `wins`, then `opponentPoints`. Ties run 1, 1, 3.'),
    points: z
      .number()
      .describe(
        'A game gives the share of its opponents that you beat, and half for a tie. A bye gives 0.5.',
      ),
    games: count.describe('Those that are over.'),
    byes: count,
    wins: z.number().describe('A shared win counts as its share.'),
    opponentPoints: z.number().describe('The mean `points` of the opponents faced.'),
    winRate: z.number().nullable().describe('Null before the first game ends.'),
    interval: z
      .object({ low: z.number(), high: z.number() })
      .meta({ id: 'WinRateInterval', description: "Wilson's 95% interval for `winRate`." })
      .nullable(),
  })
  .meta({ id: 'TournamentStanding' });

export const tournament = z
  .object({
    ...overview,
    options: anyOptions,
    invite: z.string().nullable().describe("A private tournament's code, for its organiser."),
    heldUp: z.boolean().describe("Whether games wait for room under the organiser's caps."),
    players: z.array(
      z
        .object({
          ...player.shape,
          level: botLevel.nullable().describe('Set for a built-in bot.'),
          status: openEnum(PLAYER_STATUSES, 'Only those who are `playing` are drawn.'),
        })
        .meta({ id: 'TournamentPlayer' }),
    ),
    invitations: z
      .array(
        z
          .object({
            player,
            status: openEnum(['pending', 'declined'], 'A `pending` invitation holds a place.'),
          })
          .meta({ id: 'TournamentInvitation' }),
      )
      .describe('While it is open.'),
    rounds: z.array(round).describe('Those drawn so far.'),
    standings: z.array(standing).describe('Best first.'),
  })
  .meta({ id: 'Tournament' });

export const tournamentSocketMessages = [
  z.object({ type: z.literal('tournament'), tournamentId: id, status }).meta({
    id: 'TournamentMessage',
    description:
      'You are invited to a tournament, or one of yours has started or ended. It is not sent again after a reconnect.',
  }),
];
