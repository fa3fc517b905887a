import { z } from 'zod';
import { invalidField } from '../base/refusal.js';
import type { StoredGame } from '../bots/offline-match.js';
import { isMatchEvent, type StoredEvent } from '../match/events.js';
import { fold } from '../match/fold.js';
import type { Match } from '../match/match.js';
import { recordedEvent } from '../match/verify/format.js';
import { verify } from '../match/verify/index.js';
import { parseInput } from './input.js';
import { directoryFrom, people, storedFrom, withoutClock } from './position.js';

const exported = z.object({
  game: people.extend({ id: z.string() }),
  events: z.array(recordedEvent),
});

/** An exported game at its first decision from event `seq` on, or at its end if none is left. */
export function loadPosition(document: unknown, seq = 0): StoredGame {
  const final = verified(document);
  if (!Number.isInteger(seq) || seq < 0 || seq > final.seq) {
    throw invalidField('seq', `this game's events run from 1 to ${final.seq}`);
  }
  const { id, events: log, directory } = logOf(document, final);
  // Between two decisions a move may be half applied, so play cannot go on from there.
  const decision = log.findIndex(
    (event) => event.type === 'gameCancelled' || (event.seq > seq && isChosenMove(final, event)),
  );
  const events = decision < 0 ? log : log.slice(0, decision);
  return { match: fold(id, events), events, directory };
}

/** A verified export's whole log. `final` is the game that verifying it led to. */
export function logOf(document: unknown, final: Match) {
  const { game, events: recorded } = parseInput(exported, document, 'export');
  const terms = withoutClock({ ...final.terms, invite: null });
  const events = recorded
    .map(storedFrom)
    .map((one) => (one.seq > 1 ? one : { ...one, data: terms }));
  return { id: game.id, events, directory: directoryFrom(game) };
}

function verified(document: unknown): Match {
  const verdict = verify(document);
  if (verdict.status === 'unreadable') throw invalidField('export', verdict.message);
  if (verdict.status === 'wrong') {
    const { seq, field, message } = verdict.fault;
    const where = [seq === null ? null : `event ${seq}`, field].filter(Boolean).join(', ');
    throw invalidField('export', `it does not verify at ${where}: ${message}`);
  }
  if (verdict.match.state === null) throw invalidField('export', 'this game never started');
  return verdict.match;
}

function isChosenMove({ rules }: Match, event: StoredEvent): boolean {
  const move = isMatchEvent(event) ? null : rules.moveOf(event);
  return move !== null && move.by !== 'forced';
}
