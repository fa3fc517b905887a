import { z } from 'zod';
import { count, seat } from '../../../engine/schemas.js';
import { componentName, id, listOf, seq, time, unionByType } from '../../../http/schemas.js';
import { CANCEL_REASONS, type MatchEvent } from '../../../match/events.js';
import { player } from '../../accounts/index.js';
import { pauseProposal, quietHours, reserveSeconds, utcOffsets } from './clock.js';
import {
  anyOptions,
  anyResult,
  botLevel,
  chosenSeed,
  control,
  game,
  seating,
  terms,
  tournamentRound,
} from './games.js';
import { anyGameType, byType } from './per-game.js';
import { eventText } from './text.js';

const endedBy = seat.nullable().describe('Who ended it; null if its `until` was reached.');

const MATCH_EVENTS: Record<MatchEvent['type'], z.ZodObject> = {
  gameCreated: z
    .object({
      type: anyGameType,
      seats: count,
      options: anyOptions,
      ...terms,
      name: z.string().optional(),
      seating: seating.optional(),
      reserveSeconds: reserveSeconds.optional(),
      quietHours: quietHours.optional(),
      utcOffsets: utcOffsets.optional(),
      tournament: tournamentRound.optional(),
      hostId: id.optional().describe('Only if its creator took no seat.'),
      commitment: z.string(),
      chosenSeed,
      seed: z.string().optional().describe('Secret until the game is over.'),
      versions: z
        .object({ format: count, rules: count, chance: count })
        .meta({ id: 'Versions', description: 'What the game is stored, decided and shuffled by.' }),
    })
    .describe('The lobby opened.'),
  playerJoined: z
    .object({ seat, playerId: id, entropy: z.string().nullable(), level: botLevel.nullable() })
    .describe('A player, or a built-in bot with a `level`, took a seat.'),
  playerLeft: z
    .object({
      seat,
      playerId: id,
      removed: z.literal(true).optional().describe('Only if the creator removed a player.'),
    })
    .describe('A seat was left; later seats close up.'),
  playerInvited: z.object({ playerId: id }).describe('A seat is held for a player.'),
  invitationDeclined: z.object({ playerId: id }).describe('An invitee said no.'),
  invitationWithdrawn: z.object({ playerId: id }).describe('The creator freed a held seat.'),
  seatsDrawn: z
    .object({ order: z.array(seat).describe('By new seat: the seat that its player had.') })
    .describe('The players were seated at random, just before the start.'),
  gameStarted: z.object({ seats: count }).describe('The lobby closed, with this many seats.'),
  controlChanged: z
    .object({
      seat,
      control,
      byAdmin: z.literal(true).optional().describe('Only if an admin put the stand-in there.'),
      leftTournament: z
        .literal(true)
        .optional()
        .describe('Only if the player withdrew or was removed.'),
    })
    .describe('A seat passed to a bot, or back to its player.'),
  deadlineExtended: z
    .object({
      seconds: count.describe("Added to the turn's time, or to a lobby's `expiresAt`."),
    })
    .describe('Time in which the server could take no move was given back. The prompt stays.'),
  reserveUsed: z
    .object({ seat, seconds: count })
    .describe("The seat's move came after its turn's time, and took this from its time bank."),
  pauseProposed: pauseProposal.describe('A pause was proposed, in place of any other proposal.'),
  pauseAgreed: z.object({ seat }).describe('A player agreed to the proposed pause.'),
  pauseDeclined: z
    .object({ seat: endedBy })
    .describe('The proposed pause was turned down or withdrawn, or ran out.'),
  gamePaused: z.object({ until: time }).describe('Everyone has agreed, and the clocks stop.'),
  gameResumed: z.object({ seat: endedBy }).describe('The pause is over.'),
  gameCancelled: z
    .object({ reason: z.enum(CANCEL_REASONS) })
    .describe('The lobby closed without a game, or an `admin` stopped the game. It has no result.'),
  gameFinished: z
    .object({
      reason: z.string().describe("How it ended, in the game's own terms, or `othersResigned`."),
      result: anyResult,
    })
    .describe('The game was scored.'),
};

const named = player
  .optional()
  .describe(
    'Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.',
  );

function eventOf(type: string, data: z.ZodType, { shape, description }: z.ZodObject) {
  // The cast is safe, as the field is optional.
  const about = ('playerId' in shape ? { player: named } : {}) as { player: typeof named };
  return z
    .object({ seq, at: time, type: z.literal(type), data, ...about, text: eventText })
    .meta({ id: `${componentName(type)}Event`, description });
}

function dataOf(name: string, schema: z.ZodObject) {
  return z.object(schema.shape).meta({ id: name });
}

const matchEvents = Object.entries(MATCH_EVENTS).map(([type, schema]) =>
  eventOf(type, dataOf(componentName(type), schema), schema),
);

const rulesEvents = byType('events').map(([type, variants]) => {
  const name = componentName(type);
  const [{ schema }] = variants;
  const data =
    variants.length === 1
      ? dataOf(name, schema)
      : z.union(variants.map((one) => dataOf(componentName(one.rules.type) + name, one.schema)));
  return eventOf(type, data, schema);
});

export const event = unionByType('Event', [...matchEvents, ...rulesEvents], {
  description: 'Every viewer gets every event, less the fields that are secret from them.',
  open: true,
});

export const eventList = listOf('Event', event);

export const gameExport = z
  .object({
    formatVersion: count,
    game,
    entropy: z.array(z.string().nullable()).describe('By seat.'),
    events: z.array(event),
  })
  .meta({ id: 'Export', description: 'All that `outcry verify` needs to check a game.' });
