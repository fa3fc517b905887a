// First, as it must run before the engine builds its schemas.
import '../zod-without-eval.js';
import { z } from 'zod';
import type { Export } from '../../client/index.js';
import { GAMES } from '../../engine/registry.js';
import type { Rules } from '../../engine/rules.js';

// These schemas cover only what the replay reads. `outcry verify` checks the rest.

const seat = z.int().min(0);
const control = z.enum(['player', 'standIn', 'resigned']);

const envelope = z.object({
  game: z.looseObject({ type: z.string(), status: z.string() }),
  events: z.array(z.unknown()),
});

const created = z.object({ data: z.object({ versions: z.object({ rules: z.int() }) }) });

const SHARED_EVENTS = {
  controlChanged: z.object({ seat, control }),
  gameFinished: z.object({ reason: z.string() }),
};

/** Throws an Error, worded for a player, unless it is the export of a game that has a replay. */
export function readExport(document: unknown): Pick<Export, 'game' | 'events'> & { rules: Rules } {
  const opened = envelope.safeParse(document);
  if (!opened.success) throw new Error(`This is not an exported game: ${hintOn(document)}.`);
  const { game, events } = opened.data;
  if (game.status !== 'finished')
    throw new Error('This game was not played to its end, so it has no replay.');

  const rules = GAMES.find(({ type }) => type === game.type);
  if (!rules || checked(created, events[0], 'event 1').data.versions.rules > rules.version)
    throw new Error('This game is from a newer Outcry. Open it on a server that is up to date.');

  checked(gameSchema(rules), game, 'the game');
  const shapes = new Map(Object.entries({ ...rules.schemas.events, ...SHARED_EVENTS }));
  events.forEach((event, index) => {
    const place = `event ${index + 1}`;
    const { type, data } = checked(eventSchema(index + 1), event, place);
    checked(shapes.get(type) ?? z.unknown(), data, place);
  });
  return { ...(document as Export), rules };
}

export function damaged(cause: string): Error {
  return new Error(`This export is damaged: ${cause}. Save the game again.`);
}

function gameSchema({ schemas }: Rules) {
  return z.object({
    name: z.string().nullish(),
    seats: z.int(),
    options: schemas.options,
    players: z.array(z.object({ seat, name: z.string(), level: z.string().nullable(), control })),
    state: schemas.view,
    result: z.object({
      winners: z.array(seat),
      standings: z.array(z.object({ seat, total: z.int() })),
    }),
  });
}

function eventSchema(seq: number) {
  return z.object({ seq: z.literal(seq), type: z.string(), data: z.looseObject({}) });
}

function checked<T>(schema: z.ZodType<T>, value: unknown, place: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  if (field === 'seq') throw damaged(`${place} is missing or out of order`);
  throw damaged(field ? `${place} has no valid “${field}”` : `${place} is missing`);
}

/** Names what is easily saved by mistake. */
function hintOn(document: unknown): string {
  const has = (field: string) =>
    z.object({ [field]: z.unknown().nonoptional() }).safeParse(document).success;
  if (has('fairness')) return 'it is one moment of a game, without the moves';
  if (has('detail')) return 'it is an error message from a server';
  if (Array.isArray(document)) return 'it is a list, where several exports go one on each line';
  return 'it lacks a “game” or its “events”';
}
