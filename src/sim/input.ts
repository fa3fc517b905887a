import { z } from 'zod';
import { invalidField, invalidFields } from '../base/refusal.js';
import { GAMES, rulesOf } from '../engine/registry.js';
import type { Rules } from '../engine/rules.js';

const gameType = z.enum(GAMES.map(({ type }) => type));

/** Parses what a caller gave, or refuses it by its path under `field`. */
export function parseInput<T>(schema: z.ZodType<T>, given: unknown, field?: string): T {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw invalidFields(
    parsed.error.issues.slice(0, 5).map(({ path, message }) => ({
      field: (field === undefined ? path : [field, ...path]).join('.') || 'request',
      message,
    })),
  );
}

export function rulesNamed(type: unknown, field: string): Rules {
  return rulesOf(parseInput(gameType, type, field));
}

export function schemaOf(byType: Readonly<Record<string, z.ZodObject>>, type: string) {
  return Object.hasOwn(byType, type) ? byType[type] : undefined;
}

/** Events that were read a moment after their Game may run past its `seq`. */
export function eventsUpTo<Event extends { seq: number }>(seq: number, all: Event[]): Event[] {
  const events = all.slice(0, seq);
  if (events.length === seq && events.every((event, index) => event.seq === index + 1))
    return events;
  throw invalidField('events', `give them all and in order, from 1 to the Game's ${seq}`);
}
