import { itemAt } from '../../base/lists.js';
import { deadlineOf } from '../../match/clock.js';
import {
  isInvited,
  isOver,
  playersAndHost,
  playersIn,
  playersWaitedOn,
  promptFor,
  promptIdOf,
  requireSeat,
  seatOf,
  type Invitation,
  type Match,
} from '../../match/match.js';
import type { GameNoticeType } from './types.js';
import { isSuperseded, latestPauseOf, warningTime } from './warnings.js';

/** The subject of a turn that is told because a pause has ended. */
export const RESUMED = 'resumed';

/** A notice to send to a player. Its content is read from the game when it is sent. */
export interface Notice {
  readonly type: GameNoticeType;
  readonly playerId: string;
  /** The decision that it asks for, if any. */
  readonly promptId: string | null;
  /** Which invitation, proposal, timeout, player, message or pause it is about, or RESUMED. */
  readonly subject: string | null;
  /** When to send it. */
  readonly at: number;
}

/** The notices that one commit causes. `before` is null for a new game. */
export function noticesOf(before: Match | null, match: Match): Notice[] {
  return [
    ...ofInvitations(before, match),
    ...ofStatus(before, match),
    ...ofLeavers(before, match),
    ...ofTimeouts(before, match),
    ...ofStandIns(before, match),
    ...ofProposal(before, match),
    ...ofPauseAnswer(before, match),
    ...ofTurns(before, match),
    ...ofWarnings(before, match),
  ];
}

/** Chat is not in the log, so notice-content.ts judges that. */
export function isOutdated(notice: Notice, match: Match, now: number): boolean {
  const seat = seatOf(match, notice.playerId);
  switch (notice.type) {
    case 'chat':
    case 'gameOver':
      return false;
    case 'gameStarted':
      return isOver(match);
    case 'invited':
      return invitationIn(match, notice)?.status !== 'pending';
    case 'invitationAnswered':
      return match.status === 'finished';
    case 'invitationClosed':
      return seat !== null || isInvited(match, notice.playerId);
    case 'playerLeft':
      return match.status !== 'lobby' || seatOf(match, notice.subject) !== null;
    case 'timedOut':
      if (seat === null || isOver(match)) return true;
      return match.occupants[seat]?.timeoutsInARow !== Number(notice.subject);
    case 'pauseAnswered': {
      const until = Number(notice.subject);
      return until <= now || ![match.pause.until, match.pause.refusal?.until].includes(until);
    }
    case 'botTookSeat':
      return seat === null || isOver(match) || match.occupants[seat]?.control !== 'standIn';
    case 'pauseProposed': {
      const { proposal } = match.pause;
      if (seat === null || proposal?.seq !== Number(notice.subject)) return true;
      return proposal.until <= now || !proposal.awaiting.includes(seat);
    }
    case 'yourTurn':
    case 'deadlineSoon':
      if (seat === null || promptFor(match, notice.playerId) !== notice.promptId) return true;
      if ((deadlineOf(match, seat) ?? Infinity) <= now) return true;
      return notice.type === 'deadlineSoon' && isSuperseded(notice, match, seat);
  }
}

export function invitationIn(match: Match, { subject }: Notice): Invitation | undefined {
  return match.invitations[Number(subject)];
}

function ofInvitations(before: Match | null, match: Match): Notice[] {
  const { invitations, creatorId } = match;
  if (invitations === before?.invitations || creatorId === null) return [];
  return invitations.flatMap(({ playerId, status }, index) => {
    if (status === before?.invitations[index]?.status) return [];
    if (status === 'pending') return immediate(match, 'invited', playerId, index);
    if (status === 'lapsed' || status === 'withdrawn') {
      return before ? immediate(match, 'invitationClosed', playerId, before.seq) : [];
    }
    return immediate(match, 'invitationAnswered', creatorId, index);
  });
}

function ofStatus(before: Match | null, match: Match): Notice[] {
  if (match.status === 'lobby' || match.status === before?.status) return [];
  const type = isOver(match) ? 'gameOver' : 'gameStarted';
  return playersAndHost(match).map((playerId) => immediate(match, type, playerId));
}

/** The creator needs no telling of those whom they removed. */
function ofLeavers(before: Match | null, match: Match): Notice[] {
  const { creatorId, removed } = match;
  if (before?.status !== 'lobby' || creatorId === null) return [];
  return playersIn(before)
    .filter((id) => seatOf(match, id) === null && id !== creatorId && !removed.includes(id))
    .map((id) => immediate(match, 'playerLeft', creatorId, id));
}

/** The timeout that brings a stand-in resets the count, and is told as `botTookSeat`. */
function ofTimeouts(before: Match | null, match: Match): Notice[] {
  return match.occupants
    .filter(
      ({ timeoutsInARow }, seat) => timeoutsInARow > (before?.occupants[seat]?.timeoutsInARow ?? 0),
    )
    .map(({ playerId, timeoutsInARow }) => immediate(match, 'timedOut', playerId, timeoutsInARow));
}

function ofStandIns(before: Match | null, match: Match): Notice[] {
  return match.occupants
    .filter(
      ({ control, leftTournament }, seat) =>
        control === 'standIn' && !leftTournament && before?.occupants[seat]?.control === 'player',
    )
    .map(({ playerId }) => immediate(match, 'botTookSeat', playerId));
}

function ofProposal(before: Match | null, match: Match): Notice[] {
  const { proposal } = match.pause;
  if (!proposal || proposal.seq === before?.pause.proposal?.seq) return [];
  return match.occupants
    .filter((_, seat) => proposal.awaiting.includes(seat))
    .map(({ playerId }) => immediate(match, 'pauseProposed', playerId, proposal.seq));
}

/** Once all have agreed, or one has refused. */
function ofPauseAnswer(before: Match | null, match: Match): Notice[] {
  const { until, refusal } = match.pause;
  const asked = before?.pause.proposal;
  const isNewRefusal = refusal !== null && refusal !== before?.pause.refusal;
  const answered = isNewRefusal ? refusal : asked?.until === until ? asked : null;
  if (!answered) return [];
  const { playerId } = itemAt(match.occupants, answered.seat);
  return [immediate(match, 'pauseAnswered', playerId, answered.until)];
}

/** A turn is told again when a pause ends, as any player may end one and bring the deadline nearer. */
function ofTurns(before: Match | null, match: Match): Notice[] {
  const isResumed = before !== null && before.pause.until !== null && match.pause.until === null;
  return playersWaitedOn(match)
    .filter((playerId) => isResumed || isNewlyAsked(before, match, playerId))
    .map((playerId) => ({
      ...immediate(match, 'yourTurn', playerId),
      promptId: promptIdOf(match),
      subject: isResumed ? RESUMED : null,
    }));
}

function ofWarnings(before: Match | null, match: Match): Notice[] {
  const pause = latestPauseOf(match);
  const isClockChanged =
    before?.secondsGivenBack !== match.secondsGivenBack || latestPauseOf(before) !== pause;
  return playersWaitedOn(match).flatMap((playerId) => {
    if (!isClockChanged && !isNewlyAsked(before, match, playerId)) return [];
    const at = warningTime(match, requireSeat(match, playerId));
    if (at === null || at <= match.updatedAt) return [];
    return { type: 'deadlineSoon', playerId, promptId: promptIdOf(match), subject: pause, at };
  });
}

function isNewlyAsked(before: Match | null, match: Match, playerId: string): boolean {
  return !before || promptFor(before, playerId) !== promptIdOf(match);
}

function immediate(
  match: Match,
  type: GameNoticeType,
  playerId: string,
  subject?: number | string,
): Notice {
  return {
    type,
    playerId,
    promptId: null,
    subject: subject?.toString() ?? null,
    at: match.updatedAt,
  };
}
