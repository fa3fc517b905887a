import type { Action } from '../engine/rules.js';
import type { RoundStart } from '../match/chances.js';
import type { EventView } from '../match/event-view.js';
import type { Assessment, Evidence } from '../match/review.js';
import type { GameView } from '../match/view.js';
import { builtInAction } from './built-in.js';
import { estimateChances } from './chances.js';
import { assess } from './judge.js';
import { RandomSource } from './random-source.js';

// The tasks that HouseBots runs in its threads, by name.

interface Budgeted {
  readonly searchBudget: number;
}

interface Situation {
  readonly game: GameView;
  readonly events: readonly EventView[];
}

export function judge(task: Evidence & Budgeted): Assessment {
  return assess(task, task.searchBudget);
}

export function chances(task: RoundStart & Budgeted): readonly number[] {
  return estimateChances(task, task.searchBudget);
}

export function choose({ game, events, searchBudget }: Situation & Budgeted): Action {
  return builtInAction('expert', game, () => events, RandomSource.unpredictable(), searchBudget);
}
