import { itemAt } from '../../engine/lists.js';
import type { StoredEvent } from '../../match/events.js';
import { Refusal } from '../../match/refusal.js';
import { isStatementError } from '../../db/errors.js';
import type { Command, Commands, Decision, KeyedPosition } from './commands.js';
import type { GameCache, NamedPosition } from './game-cache.js';
import { Duplicate } from '../../common/idempotency.js';

/**
 * Moves that reach a sealed round together share one commit, and so one update to each follower.
 * Each is decided in turn and gets its own answer, just as if it had a commit to itself.
 */
export class JointMoves {
  private readonly latest = new Map<string, { joint: JointMove; done: Promise<unknown> }>();

  constructor(
    private readonly commands: Commands,
    private readonly cache: GameCache,
  ) {}

  run(id: string, move: Command): Promise<NamedPosition> {
    const sealed = (this.cache.peek(id)?.match.waitingOn.length ?? 0) > 1;
    return sealed && !move.readFirst ? this.join(id, move) : this.commands.run(id, move);
  }

  private async join(id: string, move: Command): Promise<NamedPosition> {
    const latest = this.latest.get(id);
    // Joining must not take a move ahead of a command that arrived before it.
    const joinable = latest?.joint.isOpen && this.commands.isLastInLine(id, latest.done);
    const { joint, done } = joinable ? latest : this.open(id);
    const place = joint.moves.push(move) - 1;
    try {
      await done;
    } catch (error) {
      // One move's reused key or bad row undid the commit, and must not fail the others.
      const undone = error instanceof Duplicate || isStatementError(error);
      if (undone && joint.moves.length > 1) return this.commands.run(id, move);
      throw error;
    }
    const answer = itemAt(joint.answers, place);
    if (answer instanceof Refusal) throw answer;
    return answer;
  }

  private open(id: string) {
    const joint = new JointMove();
    const opened = { joint, done: this.commands.run(id, joint) };
    const forget = () => this.latest.get(id) === opened && this.latest.delete(id);
    this.latest.set(id, opened);
    opened.done.then(forget, forget);
    return opened;
  }
}

class JointMove implements Command {
  readonly lingers = true;
  readonly moves: Command[] = [];
  /** One for each move. They stand only once the command has succeeded. */
  answers: (NamedPosition | Refusal)[] = [];
  isOpen = true;

  decide(game: NamedPosition, now: number): Decision {
    this.isOpen = false;
    let position = game;
    const events: StoredEvent[] = [];
    const keyed: KeyedPosition[] = [];
    this.answers = this.moves.map((move) => {
      try {
        const { match, orders, events: added } = move.decide(position, now);
        events.push(...added);
        if (move.request) keyed.push({ match, orders, request: move.request });
        return (position = { match, orders, directory: game.directory });
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
    return { match: position.match, orders: position.orders, events, keyed };
  }
}
