import { counted } from '../../base/words.js';
import type { Tournament, TournamentSummary } from '../../client/index.js';
import { nameOfGame } from '../registry.js';
import { day, ordinal } from '../words.js';

export const FORMATS = [
  ['league', 'League: all meet evenly'],
  ['swiss', 'Swiss: leaders meet leaders'],
] as const;

const STAGES: Partial<Record<string, string>> = {
  open: 'Open to join',
  running: 'Under way',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

/** "For Sale league, 5 rounds" */
export function kindOf({ type, format, roundCount }: TournamentSummary): string {
  const kind = format === 'league' ? 'league' : 'Swiss tournament';
  return `${nameOfGame(type)} ${kind}, ${counted(roundCount, 'round')}`;
}

export function isUnfinished({ status }: TournamentSummary): boolean {
  return status === 'open' || status === 'running';
}

export function hasLiveTables({ rounds }: Tournament): boolean {
  return rounds.some(({ status }) => status === 'running');
}

export function countPlaying({ players }: Tournament): number {
  return players.filter(({ status }) => status === 'playing').length;
}

export function isInvitedTo({ status, you, lateEntry }: TournamentSummary): boolean {
  return you?.status === 'invited' && (status === 'open' || (status === 'running' && lateEntry));
}

/** The number of the first round that has not begun. */
export function nextRoundOf({ rounds }: Tournament): number {
  return 1 + rounds.filter(({ status }) => status !== 'drawn').length;
}

export function cancelWarning(status: string): string {
  return status === 'open'
    ? 'The tournament will be cancelled for everyone in it.'
    : 'The rounds under way will be played out, and no other will begin.';
}

/** Its status in a few words, with the viewer's rank or invitation if they have one. */
export function stageOf(tournament: TournamentSummary): string {
  const { status, you, playerCount, startsAt, endedEarly } = tournament;
  if (isInvitedTo(tournament)) return 'You are invited';
  if (you?.rank) return `${ordinal(you.rank)} of ${playerCount}`;
  if (endedEarly) return 'Ended early';
  if (status === 'open' && startsAt) return `Starts ${day(startsAt)}`;
  if (status === 'open' && you?.status === 'playing') return 'Not started';
  if (status === 'running' && you?.status === 'withdrawn') return 'You are withdrawn';
  return STAGES[status] ?? status;
}

export function playersById({ players }: Tournament) {
  return new Map(players.map((player) => [player.id, player]));
}

/** The link to a private tournament shows its standings, but not its games. */
export function mayWatch({ visibility, you, organiser }: Tournament, myId?: string): boolean {
  const takesPart = ['playing', 'withdrawn', 'removed'].includes(you?.status ?? '');
  return visibility === 'public' || takesPart || organiser.id === myId;
}
