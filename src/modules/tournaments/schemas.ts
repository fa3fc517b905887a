import { z } from 'zod';
import { count } from '../../engine/schemas.js';
import {
  componentName,
  id,
  listOf,
  openEnum,
  paging,
  pathId,
  seq,
  text,
  time,
  typedTime,
  unionByType,
} from '../../http/schemas.js';
import { DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS } from '../../match/clock.js';
import { player } from '../accounts/index.js';
import {
  anyGameType,
  anyOptions,
  clearCardNames,
  chosenClock,
  gameType,
  botLevel,
  newGame,
  quietHours,
  reserveSeconds,
  terms,
  title,
} from '../games/index.js';
import {
  MAX_MISSED_GAMES,
  MAX_PLAYERS,
  MAX_ROUND_EVERY_SECONDS,
  MAX_ROUNDS,
  MAX_ROUNDS_AT_ONCE,
} from './limits.js';
import { ENTRY_STATUSES, FORMATS, PLAYER_STATUSES, STATUSES } from './tournament.js';

export const ofTournament = z.object({ id: pathId.describe("The tournament's id.") });

export const invite = text(100).describe(
  "A private tournament's `invite`, unless you are invited.",
);

export const onlyRound = z
  .string()
  .regex(/^(?:[1-9]\d{0,3}|current|none)$/, "must be a round's number, `current` or `none`")
  .describe(
    "Leaves `tables`, `gameIds` and `byes` empty in every round but this: a round's number, `current` for the first that is not finished or else the last, or `none`.",
  );

const FORMATS_EXPLAINED =
  'A league draws all its rounds at the start. Swiss draws each from the standings.';

export const NEEDS_A_CLOCK =
  'must be 1 or more, as only a clock keeps an absent player from stalling a round: set one, or leave this out';

function oneTo(max: number) {
  const error = `must be a whole number from 1 to ${max}`;
  return z.int(error).min(1, error).max(max, error);
}

const chosenSettings = {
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
  lateEntry: z
    .boolean()
    .optional()
    .describe('Whether players may join or rejoin while it runs. True by default.'),
  startsAt: typedTime
    .nullish()
    .describe('When it starts by itself, or as soon after as its players fill a table.'),
  roundEverySeconds: z
    .int()
    .min(0)
    .max(MAX_ROUND_EVERY_SECONDS)
    .optional()
    .describe('Rounds begin no sooner than this apart. By default 0.'),
};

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
        ...chosenSettings,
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

const organiserId = pathId.optional().describe('Hands it to this player.');

export const tournamentChanges = z
  .strictObject({
    ...chosenSettings,
    type: gameType.describe('A change of game brings its default `options`.'),
    seats: z.int(),
    options: z
      .looseObject({})
      .describe('As for a new game of its `type`. They replace all the old ones.'),
    visibility: terms.visibility,
    autoplayForced: terms.autoplayForced,
    reserveSeconds: chosenClock.reserveSeconds,
    quietHours: chosenClock.quietHours.describe('Null removes them.'),
    startsAt: chosenSettings.startsAt.describe('Null removes it.'),
    organiserId,
  })
  .partial()
  .meta({ id: 'TournamentChanges', examples: [{ name: 'Spring league', rounds: 6 }] });

export type TournamentChanges = z.output<typeof tournamentChanges>;

export const adminChanges = z
  .strictObject({ name: title.optional(), organiserId, clearCardNames })
  .meta({ id: 'AdminTournamentChanges', examples: [{ name: 'Spring league' }] });

export const nextSeason = z
  .strictObject({ name: title })
  .meta({ id: 'NextSeason', examples: [{ name: 'Spring league' }] });

export const listFilters = {
  status: z.enum(STATUSES).optional().describe('Only those with this status.'),
  type: gameType.optional().describe('Only those of this game.'),
  endedAfter: typedTime.optional().describe('Only those that ended after this.'),
  ...paging,
};

const status = openEnum(STATUSES, 'It is `open` until it starts.');

const overview = {
  id,
  seq: seq.describe('Rises with each change.'),
  name: z.string(),
  type: anyGameType,
  status,
  format: openEnum(FORMATS, FORMATS_EXPLAINED),
  seats: count.describe('At most tables. Some may have one fewer or one more.'),
  roundCount: count.describe('The `rounds` that were asked for.'),
  roundsAtOnce: count,
  visibility: terms.visibility,
  rated: terms.rated,
  autoplayForced: terms.autoplayForced,
  turnSeconds: count.describe('The time allowed for each prompt.'),
  reserveSeconds,
  quietHours: quietHours.nullable(),
  lateEntry: z.boolean().describe('Whether players may join or rejoin while it runs.'),
  startsAt: time.nullable().describe('When it is to start by itself.'),
  roundEverySeconds: count.describe('Rounds begin no sooner than this apart.'),
  organiser: player,
  playerCount: count,
  you: z
    .object({
      status: openEnum(ENTRY_STATUSES, '`excluded`: removed before their first round.'),
      rank: count.nullable().describe('Once the tournament is finished.'),
    })
    .meta({ id: 'TournamentEntry' })
    .nullable()
    .describe('Null unless you have joined or been invited.'),
  createdAt: time,
  expiresAt: time.nullable().describe('While it is open: when it is cancelled, unless it starts.'),
  startedAt: time.nullable(),
  endedAt: time.nullable(),
  endedEarly: z
    .boolean()
    .describe('Whether it finished with rounds unplayed, as too few were left for a table.'),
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
    absent: z
      .array(count)
      .describe(
        `Once it is over: the seats of players who never moved. They score 0, and are withdrawn after ${MAX_MISSED_GAMES} such games in a row.`,
      ),
  })
  .meta({ id: 'TournamentTable' });

const round = z
  .object({
    number: count.describe('From 1.'),
    status: openEnum(
      ['drawn', 'running', 'finished'],
      'A round that is only `drawn` is drawn again if a player comes or goes.',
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
    missed: count.describe('Of `games`, those in which the player never moved. Each gives 0.'),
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
    heldUp: z.boolean().describe("Whether games wait for room under the organiser's limits."),
    joinable: z.boolean().describe('Whether it takes entries, and has a round that has not begun.'),
    plan: z
      .object({
        tables: z.array(count).describe('The seats at each table of a round.'),
        byes: count.describe('How many players sit each round out.'),
        roundsAtOnce: count.describe('The most that run together.'),
      })
      .meta({ id: 'TournamentPlan' })
      .nullable()
      .describe(
        'For the rounds that have not begun. Null if there are none, or too few players for a table.',
      ),
    nextRoundAt: time.nullable().describe('While the next round waits for its time.'),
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
      .describe('While it is `joinable`.'),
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
