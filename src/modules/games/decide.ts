import type { KeyedRequest } from '../../common/idempotency.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Change } from '../../match/draft.js';
import type { StoredEvent } from '../../match/events.js';
import type { Orders, Position } from '../../match/match.js';

export interface Command {
  /** Must change nothing, as it runs again on the newer game after a lost race. Throws to refuse. */
  decide(position: Position, now: number): Change;
  readonly request?: KeyedRequest | null;
}

/** What an idempotency key stores of a command: enough to fold its answer again. */
export interface Outcome {
  readonly gameId: string;
  readonly seq: number;
  readonly orders: Orders;
}

export interface KeyedOutcome {
  readonly request: KeyedRequest;
  readonly outcome: Outcome;
}

interface Decided {
  /** What the accepted commands come to, together. */
  readonly change: Change;
  readonly keys: readonly KeyedOutcome[];
  /** For each command, the position after it or what it threw. */
  readonly results: readonly (Position | { readonly error: unknown })[];
}

/** Decides each command on the position that the ones before it left. */
export function decideInOrder(start: Position, commands: readonly Command[], now: number): Decided {
  let position = start;
  const events: StoredEvent[] = [];
  const keys: KeyedOutcome[] = [];
  const results = commands.map((command) => {
    try {
      const change = command.decide(position, now);
      const { request } = command;
      if (request && keys.some((earlier) => isSameKey(earlier.request, request))) {
        // Storing it twice would undo the statement, which other games share.
        throw new UniqueViolation('An earlier command of the group has this key');
      }
      position = { match: change.match, orders: change.orders };
      events.push(...change.events);
      if (request) keys.push({ request, outcome: outcomeOf(position) });
      return position;
    } catch (error) {
      return { error };
    }
  });
  return { change: { match: position.match, orders: position.orders, events }, keys, results };
}

export function outcomeOf({ match, orders }: Position): Outcome {
  return { gameId: match.id, seq: match.seq, orders };
}

function isSameKey(a: KeyedRequest, b: KeyedRequest): boolean {
  return a.playerId === b.playerId && a.key === b.key;
}
