import { z } from 'zod';
import type { Action, Event, Game, GameType } from '../client/types.js';
import { BOT_LEVELS } from '../match/events.js';
import { MOST_SAMPLES } from './limits.js';

// The requests of `outcry sim`. SimGame checks the fields that are `given`, in the rules' own words.

const given = <T>() => z.custom<T>((value) => value !== undefined, 'is required');

const id = z.int();
const seat = z.int().optional();
const bot = z.enum(BOT_LEVELS);
const seed = z
  .union([z.string(), z.int().transform(String)], 'is text or a whole number')
  .optional();
const BOTS = `is one of ${BOT_LEVELS.join(', ')}, or a list with one for each seat`;

const op = <Op extends string, Shape extends z.ZodRawShape>(name: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(name), ...shape });

export const request = z.discriminatedUnion('op', [
  op('start', {
    type: given<GameType>(),
    seats: z.int().optional(),
    options: given<object>().optional(),
    seed,
  }),
  op('load', { export: given<unknown>(), seq: z.int().optional() }),
  op('sample', {
    game: given<Game>(),
    events: given<Event[]>(),
    count: z.int().min(1).max(MOST_SAMPLES).optional(),
    opponents: bot.optional(),
    seed,
  }),
  op('clone', { id }),
  op('step', { id, action: given<Action>(), seat }),
  op('play', { id, bots: z.union([bot, z.array(bot.nullable())], BOTS), seed }),
  op('view', { id, seat: seat.nullable(), after: z.int().min(0).optional() }),
  op('actions', { id, seat }),
  op('ask', { id, bot, seat, seed }),
  op('playout', {
    id,
    action: given<Action>().optional(),
    seat,
    bots: z.union([bot, z.array(bot)], BOTS).optional(),
    seed,
  }),
  op('free', { ids: z.array(id) }),
]);

export type SimRequest = z.infer<typeof request>;
