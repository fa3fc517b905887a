import { Option } from 'commander';
import type { GameType } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import { countUpTo, parseOptions } from '../flags.js';

export const DEFAULT_TYPE: GameType = 'for-sale';

export interface TableFlags {
  readonly type?: GameType;
  readonly seats?: number;
  readonly options?: string;
}

export type Table = ReturnType<typeof tableOf>;

export function seatsOption(): Option {
  return new Option('-s, --seats <n>', 'seats at the table (default: the fewest)').argParser(
    countUpTo(100),
  );
}

/** The table that a command sets up. */
export function tableOf({ type = DEFAULT_TYPE, seats, options: given }: TableFlags) {
  const rules = rulesOf(type);
  const options = parseOptions(rules, given);
  return { type, options, seats: seats ?? rules.seatRange(rules.resolveOptions(options)).min };
}
