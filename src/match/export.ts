import { showEvents, type EventView } from './event-view.js';
import type { StoredEvent } from './events.js';
import { isOver, wrongStatus, type Match } from './match.js';
import { showPastGame, type Directory, type GameView } from './view.js';

/** Raised whenever the last release's verifier would misjudge a new game. */
export const EXPORT_VERSION = 3;

/** Everything needed to verify a game. It is the same for every viewer. */
export interface GameExport {
  readonly formatVersion: number;
  readonly game: GameView;
  /** By seat. */
  readonly entropy: readonly (string | null)[];
  readonly events: readonly EventView[];
}

export function exportOf(
  match: Match,
  events: readonly StoredEvent[],
  directory: Directory,
): GameExport {
  return { ...exportHeadOf(match, directory), events: showEvents(match, events, null) };
}

export function exportHeadOf(match: Match, directory: Directory): Omit<GameExport, 'events'> {
  if (!isOver(match)) throw wrongStatus(match, 'it still has secrets and cannot be exported');
  return {
    formatVersion: EXPORT_VERSION,
    game: showPastGame(match, directory, null),
    entropy: match.occupants.map(({ entropy }) => entropy),
  };
}
