import type { KeyedRequest } from '../../common/idempotency.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Change } from '../../match/draft.js';
import type { StoredEvent } from '../../match/events.js';
import type { Orders, Position } from '../../match/match.js';

/** Throws to refuse. It must change nothing, as it runs again on the newer game after a lost race. */
export type Decide = (position: Position, now: number) => Change;

export interface Command {
  readonly decide: Decide;
  readonly request?: KeyedRequest | null;
}

/** What an idempotency key stores of a command: enough to rebuild its answer for a retry. */
export interface Receipt {
  readonly gameId: string;
  readonly seq: number;
  readonly orders: Orders;
}

export interface KeyToStore {
  readonly request: KeyedRequest;
  readonly receipt: Receipt;
}

/**
 * Decides each command on the position that the ones before it left. `change` is what the accepted
 * ones come to together, and `results` has the position after each command, or what it threw.
 * `withReplies` adds to a command's change, given the events of those before it.
 */
export function decideInOrder(
  start: Position,
  commands: readonly Command[],
  now: number,
  withReplies: (change: Change, earlier: readonly StoredEvent[]) => Change,
) {
  let position = start;
  const events: StoredEvent[] = [];
  const keys: KeyToStore[] = [];
  const results = commands.map(({ decide, request }): Position | { error: unknown } => {
    try {
      const change = withReplies(decide(position, now), events);
      if (request && keys.some((earlier) => isSameKey(earlier.request, request))) {
        // Storing it twice would undo the statement, which other games share.
        throw new UniqueViolation('An earlier command of the group has this key');
      }
      position = { match: change.match, orders: change.orders };
      events.push(...change.events);
      if (request) keys.push({ request, receipt: receiptOf(position) });
      return position;
    } catch (error) {
      return { error };
    }
  });
  return { change: { match: position.match, orders: position.orders, events }, keys, results };
}

export function receiptOf({ match, orders }: Position): Receipt {
  return { gameId: match.id, seq: match.seq, orders };
}

function isSameKey(a: KeyedRequest, b: KeyedRequest): boolean {
  return a.playerId === b.playerId && a.key === b.key;
}
