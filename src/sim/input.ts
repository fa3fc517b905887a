import { z } from 'zod';
import { invalidFields } from '../base/refusal.js';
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
