import type { z } from 'zod';
import type { Action, Rules } from '../../engine/rules.js';
import type { EventView } from '../../match/event-view.js';
import type { BotLevel } from '../../match/events.js';
import type { GameView } from '../../match/view.js';
import type { RandomSource } from '../random-source.js';

/** A bot that is shown what a server would show it. */
export interface ChoosingBot {
  readonly name: string;
  /** Null for an outside bot, which is seated as a player. */
  readonly level: BotLevel | null;
  choose(game: GameView, events: () => EventView[], rng: RandomSource): Action | Promise<Action>;
  /** For each seat that it held. */
  gameOver?(game: GameView, events: () => EventView[]): Promise<void>;
}

/** A bot that plays in the arena: a built-in one, or the user's own. */
export type ArenaBot = { readonly name: string; readonly level: BotLevel } | ChoosingBot;

/** What a bot did wrong, worded to follow its name. */
export class BotError extends Error {}

const LONGEST_QUOTE = 200;

export function builtIn(level: BotLevel): ArenaBot {
  return { name: level, level };
}

/** Validates an answer's shape as the actions route does. The rules are checked later. */
export function parseAction(answer: unknown, rules: Rules, promptId: string | undefined): Action {
  const action = actionOrFault(answer, rules, () => promptId);
  if (typeof action === 'string') throw new BotError(`answered ${quote(answer)}: ${action}`);
  return action;
}

export function actionOrFault(
  answer: unknown,
  rules: Rules,
  currentPrompt: () => string | undefined,
): Action | string {
  if (typeof answer !== 'object' || answer === null || !('type' in answer)) {
    return 'an action is an object with a "type", such as {"type":"pass"}.';
  }
  const { type, promptId, ...fields } = answer as Record<string, unknown>;
  if (promptId !== undefined && promptId !== currentPrompt())
    return `the prompt is ${quote(currentPrompt())}.`;

  const { actions } = rules.schemas;
  const schema = typeof type === 'string' && Object.hasOwn(actions, type) ? actions[type] : null;
  if (typeof type !== 'string' || !schema) {
    return `the actions of ${rules.name} are ${Object.keys(actions).join(', ')}.`;
  }
  const parsed = strictly(schema).safeParse(fields);
  if (parsed.success) return { type, ...parsed.data };
  const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
  return `${faults.join('; ')}.`;
}

export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

const strictSchemas = new WeakMap<z.ZodObject, z.ZodObject>();

function strictly(schema: z.ZodObject): z.ZodObject {
  const strict = strictSchemas.get(schema) ?? schema.strict();
  strictSchemas.set(schema, strict);
  return strict;
}
