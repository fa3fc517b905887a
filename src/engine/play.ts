import { Refusal } from '../base/refusal.js';
import type { Chance } from './chance.js';
import type { GameTypes, Move, Rules } from './rules.js';

// A minimal way to play a game without a server: no lobby, clock or forced moves.

/** A state that waits on a player or is over, and the events that led to it. */
export interface Step<G extends GameTypes = GameTypes> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

export function startGame<G extends GameTypes>(
  rules: Rules<G>,
  options: G['options'],
  seats: number,
  chance: Chance,
): Step<G> {
  const state = rules.initial(options, seats);
  return follow(rules, state, rules.advance(state, chance), chance);
}

/** Makes a move, then applies the automatic steps that follow it. */
export function playMove<G extends GameTypes>(
  rules: Rules<G>,
  state: G['state'],
  move: Move<G['action']>,
  chance: Chance,
): Step<G> | { readonly illegal: string } {
  if (!rules.waitingOn(state).includes(move.seat))
    return { illegal: `The game is not waiting on seat ${move.seat}.` };
  const decision = rules.decide(state, move, chance);
  return 'illegal' in decision ? decision : follow(rules, state, decision.events, chance);
}

/** The events that a move causes. An illegal one is refused, with what the seat may do instead. */
export function decideOrRefuse(rules: Rules, state: object, move: Move, chance: Chance) {
  const { type } = move.action;
  const decision = Object.hasOwn(rules.schemas.actions, type)
    ? rules.decide(state, move, chance)
    : { illegal: `${rules.name} has no "${type}" action: choose one from \`legal\`.` };
  if ('events' in decision) return decision.events;
  throw new Refusal('illegal_action', decision.illegal, { legal: rules.legal(state, move.seat) });
}

function follow<G extends GameTypes>(
  rules: Rules<G>,
  from: G['state'],
  first: readonly G['event'][],
  chance: Chance,
): Step<G> {
  let state = from;
  const events: G['event'][] = [];
  for (let next = first; next.length > 0; next = rules.advance(state, chance)) {
    for (const event of next) state = rules.evolve(state, event);
    events.push(...next);
  }
  return { state, events };
}
