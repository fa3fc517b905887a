import { randomBytes, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { invalidField } from '../../base/refusal.js';
import { randomSecret } from '../../common/secrets.js';
import { rulesOf } from '../../engine/registry.js';
import { DEFAULT_TURN_SECONDS } from '../../match/clock.js';
import type { BotLevel, Entrant, Terms } from '../../match/events.js';
import { create, type NewGame } from '../../match/lobby.js';
import type { GameRequest } from './schemas/games.js';

/** Fills in the defaults, and draws the seed and any invite code. */
export function termsOf(game: GameRequest): NewGame {
  const { turnSeconds = DEFAULT_TURN_SECONDS } = game;
  const visibility = game.visibility ?? (game.invitees?.length ? 'private' : 'public');
  const { name, seating, reserveSeconds, quietHours } = game;
  if (game.rated) requireRateable(game);
  return {
    type: game.type,
    seats: game.seats,
    options: game.options ?? {},
    visibility,
    invite: visibility === 'private' ? randomSecret(16) : null,
    turnSeconds,
    autoplayForced: game.autoplayForced ?? true,
    rated: game.rated ?? false,
    seed: game.seed ?? randomBytes(32).toString('hex'),
    chosenSeed: game.seed !== undefined,
    rematchOf: null,
    reservedFor: null,
    invitees: game.invitees,
    ...(name ? { name } : {}),
    ...(seating === 'random' ? { seating } : {}),
    ...(reserveSeconds ? { reserveSeconds } : {}),
    ...(quietHours ? { quietHours } : {}),
  };
}

/** Refuses the settings that creating a game would. Returns them with every default. */
export function checkSettings(game: GameRequest, now: number): Terms {
  return create('check', { ...termsOf(game), invitees: [] }, [], now).match.terms;
}

export function human(playerId: string, entropy?: string): Entrant {
  return { playerId, entropy: entropy ?? null, level: null };
}

export function bot(level: BotLevel): Entrant {
  return { playerId: randomUUID(), entropy: null, level };
}

function requireRateable({ type, options = {}, bots = [], seed }: GameRequest): void {
  const rules = rulesOf(type);
  const refuse = (cause: string) => invalidField('rated', `a rated game ${cause}`);
  if (bots.length > 0) throw refuse('takes no built-in bot');
  if (seed !== undefined) throw refuse('takes no `seed`, as its creator would know the deal');
  if (!isDeepStrictEqual(rules.resolveOptions(options), rules.resolveOptions({}))) {
    throw refuse('is played with the default options: leave `options` out');
  }
}
