import { z } from 'zod';
import { invalidField } from '../base/refusal.js';
import type { Action, Legal, Rules } from '../engine/rules.js';
import { requirePlayable } from '../match/lobby.js';
import { eventsUpTo, parseInput, rulesNamed, schemaOf } from './input.js';
import { encodingOf, knownSeat } from './table.js';

// Fields and events that this release does not know are skipped, as a server may be newer.

const typed = z.looseObject({ type: z.string() });
const promptedGame = z.object({
  type: z.string(),
  seq: z.int(),
  seats: z.int(),
  options: z.unknown(),
  state: z.unknown(),
  you: z.object(
    {
      seat: z.int(),
      prompt: z.object({ legal: z.array(typed) }, 'this seat has no move to make'),
    },
    'a spectator has no move to make',
  ),
});
const shownEvents = z.array(typed.extend({ seq: z.int() }));

export interface EncodedTurn {
  readonly observation: number[];
  readonly actionCount: number;
  /** By each number that is allowed: its move, or null if it is one more pick towards a move. */
  readonly actions: Record<number, Action | null>;
}

/** A turn on a server or in the arena, as a batch would show it. */
export function encodeTurn(given: unknown, events: unknown, picked: unknown[] = []): EncodedTurn {
  try {
    return encode(given, events, picked);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw invalidField('game', `no seat could have seen this. ${error.message}`);
  }
}

function encode(given: unknown, events: unknown, picked: unknown[]): EncodedTurn {
  const { type, seq, seats, you, ...game } = parseInput(promptedGame, given, 'game');
  const rules = rulesNamed(type, 'game.type');
  const options = parseInput(rules.schemas.options, game.options, 'game.options');
  requirePlayable(rules, options, seats);
  const encoding = encodingOf({ rules, options, seats });
  const legal = legalIn(you.prompt.legal, rules);

  const observer = encoding.observer();
  const shown = eventsUpTo(seq, parseInput(shownEvents, events, 'events'));
  for (const [index, event] of shown.entries()) {
    const schema = schemaOf(rules.schemas.events, event.type);
    if (!schema) continue;
    observer.see({
      type: event.type,
      data: parseInput(schema, event.data, `events.${index}.data`),
    });
  }

  const picks: number[] = [];
  function allowed() {
    const mask = new Int8Array(encoding.actionCount);
    encoding.mask(legal, picks, mask);
    const numbers = [...mask.keys()].filter((number) => mask[number]);
    return new Map(numbers.map((number) => [number, encoding.action(number, legal, picks)]));
  }
  for (const pick of picked) {
    if (typeof pick === 'number' && allowed().get(pick) === null) picks.push(pick);
    else throw invalidField(`picks.${picks.length}`, 'is not a pick that is allowed');
  }

  const observation = new Float32Array(encoding.layout.length);
  const view = parseInput(rules.schemas.view, game.state, 'game.state');
  observer.observe(view, knownSeat(you.seat, seats), picks, observation);
  const { actionCount } = encoding;
  return { observation: [...observation], actionCount, actions: Object.fromEntries(allowed()) };
}

function legalIn(entries: readonly Legal[], rules: Rules): Legal[] {
  return entries.flatMap((entry, index) => {
    const schema = schemaOf(rules.schemas.legal, entry.type);
    const field = `game.you.prompt.legal.${index}`;
    return schema ? { ...parseInput(schema, entry, field), type: entry.type } : [];
  });
}
