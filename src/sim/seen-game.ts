import { z } from 'zod';
import { invalidField, Refusal } from '../base/refusal.js';
import type { Rules } from '../engine/rules.js';
import { MATCH_EVENT_TYPES, type StoredEvent, type Terms } from '../match/events.js';
import { requirePlayable } from '../match/lobby.js';
import * as format from '../match/verify/format.js';
import { eventsUpTo, parseInput, rulesNamed, schemaOf } from './input.js';
import { people, storedFrom, withoutClock } from './position.js';

/** The parts of a Game that a sample is built from, or checked against. */
const shownGame = people.extend({
  id: z.string(),
  type: z.string(),
  status: z.string(),
  seq: z.int().min(1),
  seats: z.int(),
  options: z.unknown(),
  invite: z.string().nullable(),
  you: z.object({ seat: z.int().min(0) }).nullable(),
  state: z.unknown(),
});

const shownEvents = z.array(format.recordedEvent);
const publicTerms = format.terms.omit({ seed: true });

/** A Game under way and its events, as one viewer was shown them, checked for form. */
export interface SeenGame {
  readonly game: z.infer<typeof shownGame>;
  readonly rules: Rules;
  /** With no seed. */
  readonly terms: Terms;
  readonly events: readonly StoredEvent[];
}

export function parseSeenGame(givenGame: unknown, givenEvents: unknown): SeenGame {
  const game = parseInput(shownGame, givenGame, 'game');
  if (game.status !== 'active') {
    const detail = `Only a game under way can be sampled, and this one is ${game.status}.`;
    throw new Refusal('wrong_status', detail);
  }
  const rules = rulesNamed(game.type, 'game.type');
  const chosen = parseInput(rules.schemas.chosenOptions, game.options, 'game.options');
  const options = rules.resolveOptions(chosen);
  requirePlayable(rules, options, game.seats);

  const shown = eventsUpTo(game.seq, parseInput(shownEvents, givenEvents, 'events'));
  const events = shown.map((event, index) => {
    checkData(event, rules, game.seats, `events.${index}`);
    return storedFrom(event);
  });

  const created = parseInput(publicTerms, shown[0]?.data, 'events.0.data');
  const terms = { ...created, type: rules.type, options, seed: '', invite: game.invite };
  return { game, rules, terms: withoutClock(terms), events };
}

function checkData(event: format.RecordedEvent, rules: Rules, seats: number, field: string): void {
  const { type, data } = event;
  if (type === 'gameStarted' && data.seats !== seats) {
    throw invalidField(`${field}.data.seats`, `the Game has ${seats}`);
  }
  if (MATCH_EVENT_TYPES.has(type)) return;
  const schema = schemaOf(rules.schemas.events, type);
  if (!schema) throw invalidField(`${field}.type`, `${rules.name} has no such event here`);
  parseInput(schema, data, `${field}.data`);
}
