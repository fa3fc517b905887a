import { z } from 'zod';
import type { Action, Event, Game, GameType } from '../client/types.js';
import { BOT_LEVELS } from '../match/events.js';
import { LARGEST_BATCH, LONGEST_BATCH_SEED, MOST_SAMPLES } from './limits.js';

// The requests of `outcry sim`. SimGame checks the fields that are `given`, in the rules' own words.

const given = <T>() => z.custom<T>((value) => value !== undefined, 'is required');

const id = z.int();
const seat = z.int().optional();
const bot = z.enum(BOT_LEVELS);
const seedText = z.union([z.string(), z.int().transform(String)], 'is text or a whole number');
const seed = seedText.optional();
/** Hashed again for every game of a batch. */
const batchSeed = seedText.pipe(z.string().max(LONGEST_BATCH_SEED));
const row = z.int().min(0);
const BOTS = `is one of ${BOT_LEVELS.join(', ')}, or a list with one for each seat`;
const table = {
  type: given<GameType>(),
  seats: z.int().optional(),
  options: given<object>().optional(),
};
/** Its items are checked as they are played. */
const moves = z.custom<unknown[]>(Array.isArray, 'give a list');
const savedGame = z.strictObject({ number: z.int().min(0), moves });
const savedRow = z.strictObject({
  seed: batchSeed,
  game: savedGame.optional(),
  ended: savedGame.optional(),
});

const op = <Op extends string, Shape extends z.ZodRawShape>(name: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(name), ...shape });

export const request = z.discriminatedUnion('op', [
  op('start', { ...table, seed }),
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
  op('text', { id, seat: seat.nullable() }),
  op('export', { id }),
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
  op('encode', { game: given<Game>(), events: given<Event[]>(), picks: moves.optional() }),
  op('startBatch', {
    ...table,
    size: z.int().min(1).max(LARGEST_BATCH).optional(),
    seed: batchSeed.optional(),
    rows: z.array(savedRow).min(1).max(LARGEST_BATCH).optional(),
    bots: z.array(bot.nullable()).optional(),
    autoreset: z.boolean().optional(),
  }),
  op('stepBatch', { id, actions: moves }),
  op('saveBatch', { id }),
  op('row', { id, row, ended: z.boolean().optional() }),
  op('observe', { id, row, seat: z.int() }),
]);

export type SimRequest = z.infer<typeof request>;
export type BatchOptions = Extract<SimRequest, { op: 'startBatch' }>;
export type SavedRow = z.infer<typeof savedRow>;
export type SavedGame = z.infer<typeof savedGame>;
