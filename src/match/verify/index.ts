import { Refusal } from '../../base/refusal.js';
import type { Change } from '../draft.js';
import { showEvents } from '../event-view.js';
import { exportOf } from '../export.js';
import { isOver, playersAndHost, type Match } from '../match.js';
import { timeZoneNamed } from '../time-zones.js';
import type { Directory } from '../view.js';
import { Discrepancy, isRecord, quote, requireSame, requireShape, Unreadable } from './fault.js';
import { instant, openEnvelope, recordedEvent, type Envelope } from './format.js';
import { replayCommand, replayCreation } from './replay.js';
import { EVENTS_PER_COMMAND, replayInAnyZone, unrecordedZone } from './zone-data.js';

/** The first thing that is wrong with an export. Its text may quote the file. */
export interface Fault {
  /** The faulty event. Null if the events are valid, but `game` or `entropy` disagrees with them. */
  readonly seq: number | null;
  /** The event's type as the file has it. */
  readonly type: string | null;
  /** A path within the event, or within the export when `seq` is null. */
  readonly field: string | null;
  readonly message: string;
}

export type Verdict =
  | { readonly status: 'verified'; readonly match: Match }
  | { readonly status: 'wrong'; readonly fault: Fault }
  | { readonly status: 'unreadable'; readonly message: string };

/**
 * The fields of `game` in export version 1. Its id and the players' names cannot be checked:
 * no event has them.
 */
const CHECKED_FIELDS = [
  'type',
  'status',
  'seq',
  'seats',
  'options',
  'visibility',
  'turnSeconds',
  'autoplayForced',
  'rated',
  'rematchOf',
  'reservedFor',
  'waitingOn',
  'deadline',
  'state',
  'result',
  'fairness',
] as const;

/** Checked where they are present, as an earlier release's export lacks them. */
const LATER_FIELDS = [
  'name',
  'seating',
  'reserveSeconds',
  'quietHours',
  'reserves',
  'invitations',
  'turnClock',
  'turnEndsAt',
  'pausedUntil',
  'pauseProposal',
  'tournament',
] as const;

/** Plays a parsed export again from its seed and its players' choices, and compares the two. */
export function verify(document: unknown): Verdict {
  let envelope: Envelope;
  try {
    envelope = openEnvelope(document);
  } catch (error) {
    return verdictOn(error, null);
  }

  const replay = new Replay(envelope.events, 'own');
  const verdict = verdictOf(replay, envelope);
  if (verdict.status === 'verified' || replay.unrecordedZone === null) return verdict;

  const inAnyZone = verdictOf(new Replay(envelope.events, 'any'), envelope);
  if (inAnyZone.status === 'wrong') {
    // A faulty event tells the reader more than a summary that disagrees.
    return inAnyZone.fault.seq === null && verdict.status === 'wrong' ? verdict : inAnyZone;
  }
  const message =
    `Its clock does not fit this computer's data for the time zone ${quote(replay.unrecordedZone)}, and the game is ` +
    "too old to carry the server's. All else is in order. Try the version of Node that the server ran.";
  return { status: 'unreadable', message };
}

function verdictOf(replay: Replay, envelope: Envelope): Verdict {
  let match: Match;
  try {
    match = replay.run();
  } catch (error) {
    return verdictOn(error, replay.seq, envelope.events[replay.seq - 1]);
  }

  try {
    requireAgreement(envelope, match);
  } catch (error) {
    return verdictOn(error, null);
  }
  return { status: 'verified', match };
}

class Replay {
  /** The event being checked. All earlier ones are valid. */
  seq = 1;

  unrecordedZone: string | null = null;

  /** `zoneData` matters only for a game that does not carry its own. */
  constructor(
    private readonly events: readonly unknown[],
    private readonly zoneData: 'own' | 'any',
  ) {}

  run(): Match {
    let change = this.confirm(replayCreation(this.next('gameCreated')));
    const zone = (this.unrecordedZone = unrecordedZone(change.match.terms));
    if (zone !== null && this.zoneData === 'own' && timeZoneNamed(zone) === null) {
      throw new Unreadable('This computer does not know its time zone.');
    }
    while (!isOver(change.match) || this.seq <= this.events.length) {
      const event = this.next('the game to go on');
      change = this.confirm(
        this.zoneData === 'own'
          ? replayCommand(change, event)
          : replayInAnyZone(
              change,
              event,
              this.events.slice(this.seq - 1, this.seq - 1 + EVENTS_PER_COMMAND),
            ),
      );
    }
    return change.match;
  }

  private confirm(change: Change): Change {
    // An export includes the secret fields, which are shown only for a finished game.
    const over: Match = { ...change.match, status: 'finished' };
    for (const { seq, type, data, at } of showEvents(over, change.events, null)) {
      requireSame(this.next(type), { seq, type, data, at });
      this.seq++;
    }
    return change;
  }

  private next(expected: string) {
    if (this.seq > this.events.length)
      throw new Discrepancy(`the events stop here, expected ${expected}`);
    const event = requireShape(recordedEvent, this.events[this.seq - 1]);
    requireSame(event.seq, this.seq, 'seq');
    return event;
  }
}

function requireAgreement({ game, entropy }: Envelope, match: Match): void {
  const nameless: Directory = new Map(
    playersAndHost(match).map((id) => [id, { id, name: '', kind: 'human' }]),
  );
  const expected = exportOf(match, [], nameless);
  requireSame(entropy, expected.entropy, 'entropy');
  for (const field of [...CHECKED_FIELDS, ...LATER_FIELDS.filter((later) => later in game)])
    requireSame(game[field], expected.game[field], `game.${field}`);

  requireNoOtherOptions(game.options, match);

  const players = expected.game.players.map(({ seat, id, level, control }) => ({
    seat,
    id,
    level,
    control,
  }));
  requireSame(game.players, players, 'game.players');
  requireSame(isRecord(game.host) ? game.host.id : null, match.terms.hostId ?? null, 'game.host');
  const createdAt = requireShape(instant, game.createdAt, 'game.createdAt');
  requireSame(createdAt, expected.game.createdAt, 'game.createdAt');
}

/** An option that is off is not stored, so `game` could claim one that was never played. */
function requireNoOtherOptions(claimed: unknown, { rules, terms }: Match): void {
  if (!isRecord(claimed)) return;
  for (const option of Object.keys(rules.resolveOptions(claimed))) {
    if (!(option in terms.options))
      requireSame(claimed[option], undefined, `game.options.${option}`);
  }
}

function verdictOn(error: unknown, seq: number | null, event?: unknown): Verdict {
  if (error instanceof Unreadable) return { status: 'unreadable', message: error.message };
  const type = isRecord(event) && typeof event.type === 'string' ? event.type : null;
  if (error instanceof Discrepancy) {
    return { status: 'wrong', fault: { seq, type, field: error.field, message: error.message } };
  }
  if (!(error instanceof Refusal)) throw error;
  const message = `the rules refuse it: ${error.message}`;
  return { status: 'wrong', fault: { seq, type, field: null, message } };
}
