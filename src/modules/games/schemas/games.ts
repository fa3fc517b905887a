import { z } from 'zod';
import { GAMES } from '../../../engine/registry.js';
import type { Rules } from '../../../engine/rules.js';
import { count, money, seat } from '../../../engine/schemas.js';
import {
  componentName,
  id,
  listOf,
  openEnum,
  pathId,
  readableText,
  seq,
  text,
  time,
  unionByType,
} from '../../../http/schemas.js';
import { BOT_LEVELS, CONTROLS, SEATINGS, VISIBILITIES } from '../../../match/events.js';
import { INVITATION_STATUSES, STATUSES } from '../../../match/match.js';
import { MAX_LISTED_MOVES } from '../../../match/summary.js';
import { player } from '../../accounts/index.js';
import { legal, order } from './actions.js';
import {
  chosenClock,
  pausedUntil,
  pauseProposal,
  pauseRefusal,
  quietHours,
  reserveSeconds,
  runningClock,
  turnSeconds,
} from './clock.js';
import { anyGameType, breakdowns, chosenOptions, components, options, states } from './per-game.js';
import { gameText, rulesText } from './text.js';

export const ofGame = z.object({ id: pathId.describe("The game's id.") });

export const status = z.enum(STATUSES).meta({ id: 'Status' });
export const botLevel = z.enum(BOT_LEVELS).meta({ id: 'BotLevel' });

export const newBot = z
  .strictObject({ level: botLevel })
  .meta({ id: 'NewBot', examples: [{ level: 'steady' }] });

export const control = z.enum(CONTROLS).meta({
  id: 'Control',
  description:
    'Who plays a seat: its player, a bot until they reclaim it (`standIn`), or a bot for good.',
});

const visibility = z.enum(VISIBILITIES).meta({
  id: 'Visibility',
  description:
    'Anyone may list, watch and join a public game. A private one takes an invite or an invitation.',
});

export const title = readableText(60);

export const clearCardNames = z
  .boolean()
  .optional()
  .describe('Replaces the names that a player gave to cards, such as with "Set 1".');

export const seating = openEnum(
  SEATINGS,
  'Seats go in the order of joining, or are drawn from the seed at the start.',
);

export const tournamentRound = z
  .object({ id, round: z.int().min(1), organiserId: id.describe('When the game began.') })
  .meta({ id: 'GameTournament', description: 'The tournament that a game is part of.' });

const invitation = z
  .object({
    player,
    status: openEnum(INVITATION_STATUSES, 'A `pending` invitation holds a seat.'),
  })
  .meta({ id: 'Invitation' });

export const entropy = text(256).describe(
  'Any text of yours to mix into the shuffle, so that the server alone cannot choose the deal.',
);

const autoplayForced = z
  .boolean()
  .describe('Whether the server makes a move that public facts leave no alternative to.');

function resultWith(name: string, breakdown: z.ZodType) {
  const standing = z
    .object({
      seat,
      rank: z
        .int()
        .min(1)
        .describe(
          'Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom a ' +
            'stand-in finished for, level, and then those who resigned. The `absent` all have the last place.',
        ),
      total: z.int().describe("The score, in the game's own unit."),
      cash: money.describe('0 in a game without money.'),
      breakdown,
      absent: z
        .boolean()
        .optional()
        .describe(
          'They never made a move of their own. Left out of a game that was created before 0.3.0, ' +
            'where a stand-in ranks by its score.',
        ),
    })
    .meta({ id: `${name}Standing` });
  return z
    .object({
      winners: z.array(seat).describe('Those of rank 1. Empty if everyone was absent.'),
      standings: z.array(standing).describe('Best first.'),
    })
    .meta({ id: `${name}Result` });
}

/** For places that serve every game. */
export const anyOptions = options.any.or(z.looseObject({})).meta({ id: 'AnyOptions' });
export const anyResult = resultWith(
  '',
  breakdowns.any.or(z.looseObject({})).meta({ id: 'AnyBreakdown' }),
);

/** Fixed at creation, and public. */
export const terms = {
  visibility,
  turnSeconds: turnSeconds.describe('The time allowed for each prompt; null for no limit.'),
  autoplayForced,
  rated: z.boolean().describe('Whether the result moves ratings.'),
  rematchOf: id.nullable(),
  reservedFor: z
    .array(id)
    .nullable()
    .describe('In a rematch, the players whom it invited. Others may join only if invited later.'),
};

export const chosenSeed = z
  .boolean()
  .describe('Whether the creator chose the seed, and so may know the deal.');

const seatedPlayer = z
  .object({
    seat,
    ...player.shape,
    level: botLevel.nullable().describe('Set for a built-in bot.'),
    control,
  })
  .meta({ id: 'SeatedPlayer' });

const overview = {
  status,
  seq: seq.describe("The number of the game's latest event."),
  seats: count,
  players: z.array(seatedPlayer),
  host: player
    .nullable()
    .describe('A creator who did not sit down with it. They may have joined since.'),
  ...terms,
  name: z.string().nullable().describe('Given by the creator.'),
  tournament: tournamentRound.nullable(),
  invitations: z.array(invitation).describe("In the lobby: each invitee's latest."),
  seating,
  reserveSeconds,
  quietHours: quietHours.nullable(),
  pausedUntil,
  pauseProposal: pauseProposal.meta({ id: 'PauseProposal' }).nullable(),
  createdAt: time,
  expiresAt: time.nullable().describe('In the lobby: when it is cancelled, unless it starts.'),
  waitingOn: z.array(seat),
  deadline: time
    .nullable()
    .describe(
      'When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too.',
    ),
};

const you = z
  .object({
    seat,
    prompt: z
      .object({ id: z.string(), legal: z.array(legal) })
      .meta({ id: 'Prompt' })
      .nullable()
      .describe('Null unless the game waits on you.'),
    order: order.nullable(),
  })
  .meta({ id: 'You' });

const fairness = z
  .object({
    commitment: z.string().describe("The SHA-256, in hex, of the seed's UTF-8 bytes."),
    seed: z.string().nullable().describe('Revealed when the game is over.'),
    chosenSeed,
  })
  .meta({ id: 'Fairness' });

export const game = unionByType(
  'Game',
  GAMES.map((rules) =>
    z
      .object({
        id,
        type: z.literal(rules.type),
        ...overview,
        ...runningClock,
        options: options.of(rules),
        invite: z
          .string()
          .nullable()
          .describe("A private game's code, for those seated and its host to pass on."),
        you: you.nullable().describe('Null for a spectator.'),
        state: states.of(rules).nullable().describe('Null until the deal.'),
        result: resultWith(componentName(rules.type), breakdowns.of(rules)).nullable(),
        fairness,
        text: gameText.optional(),
      })
      .meta({ id: `${componentName(rules.type)}Game` }),
  ),
  { description: 'A game as one viewer may see it.', open: true },
);

export const gameList = listOf('Game', game);

export const summary = z
  .object({
    id,
    type: anyGameType,
    ...overview,
    options: anyOptions,
    chosenSeed,
    pauseRefusal: pauseRefusal.optional(),
    endedAt: time.nullable(),
    result: anyResult.nullable(),
    stage: z
      .string()
      .nullable()
      .describe('In a game under way that you sit in or host: where it has got to, in English.'),
    movesSinceYours: z
      .array(seq)
      .describe(
        `In such a game: the seq of each move since the last that you made yourself, or the latest ${MAX_LISTED_MOVES}.`,
      ),
  })
  .meta({ id: 'Summary', description: 'The public facts about a game.' });

export const summaryList = listOf('Summary', summary);

function newGameOf(rules: Rules) {
  const fewest = Math.min(...rules.rulesets.map(({ seats }) => seats.min));
  const most = Math.max(...rules.rulesets.map(({ seats }) => seats.max));
  const error = `${rules.name} seats ${fewest} to ${most}`;
  return z
    .strictObject({
      type: z.literal(rules.type),
      seats: z.int().min(fewest, error).max(most, error),
      name: title.nullish().describe('Shown to all who see the game.'),
      options: chosenOptions.of(rules).optional(),
      visibility: visibility
        .optional()
        .describe('By default `private` with `invitees`, and otherwise `public`.'),
      autoplayForced: autoplayForced
        .optional()
        .describe('True by default: forced moves play themselves.'),
      ...chosenClock,
      sit: z
        .boolean()
        .optional()
        .describe(
          'True by default. If false, you are its `host`: you run the lobby, take no seat, and see the game as a spectator does.',
        ),
      bots: z.array(botLevel).max(most).optional().describe('They take the first free seats.'),
      invitees: z
        .array(pathId)
        .max(most)
        .refine((ids) => new Set(ids).size === ids.length, 'must not name a player twice')
        .optional()
        .describe('The ids of players to hold seats for. They accept by joining.'),
      rated: z
        .boolean()
        .optional()
        .describe('False by default. It needs default options, and no built-in bot or `seed`.'),
      seating: z
        .enum(SEATINGS)
        .optional()
        .describe('`joined` by default. `random` draws the seats from the seed at the start.'),
      seed: text(256)
        .optional()
        .describe(
          'Makes the deal and the dice repeatable. Everyone is told, the lobby is not among the public games listed, and `entropy` is refused.',
        ),
      entropy: entropy.optional(),
    })
    .meta({ id: `New${componentName(rules.type)}Game` });
}

export const newGame = unionByType('NewGame', GAMES.map(newGameOf), {
  description: 'The creator takes seat 0, unless `sit` is false.',
});

export type GameRequest = z.output<typeof newGame>;

export const rulesetList = listOf(
  'Ruleset',
  z
    .object({
      type: anyGameType,
      edition: z.string(),
      name: z.string(),
      seats: z.object({ min: count, max: count }).meta({ id: 'SeatRange' }),
      components: components.any.or(z.looseObject({})).meta({ id: 'AnyComponents' }),
      defaultOptions: anyOptions,
      ...rulesText,
    })
    .meta({ id: 'Ruleset', description: 'One edition of one game.' }),
);
