import { botsOf } from '../../src/bots/registry.js';
import { BOT_LEVELS } from '../../src/match/events.js';
import type { Player } from './measure.js';
import { releasedExpert, RELEASES } from './released.js';
import { HELD_OUT, PRACTICE, STYLES } from './styles/index.js';
import type { Style } from './styles/style.js';

export interface Entrant {
  readonly name: string;
  readonly player: Player;
}

const STYLES_BY_NAME = new Map<string, readonly Style[]>([
  ['practice', PRACTICE],
  ['held-out', HELD_OUT],
  ...STYLES.map((style) => [style.name, [style]] as const),
]);

export const STYLE_NAMES: readonly string[] = [...STYLES_BY_NAME.keys()];
export const PLAYER_NAMES: readonly string[] = [...BOT_LEVELS, ...RELEASES, ...STYLE_NAMES];

/** One style, or a group's. */
export function stylesNamed(name: string): readonly Style[] {
  return STYLES_BY_NAME.get(name) ?? [];
}

/** Who goes by these names at one game. Another game's styles are left out. */
export async function playersNamed(names: readonly string[], type: string): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const name of names) {
    const level = BOT_LEVELS.find((known) => known === name);
    if (level) entrants.push({ name, player: botsOf(type)[level] });
    if (RELEASES.includes(name)) entrants.push({ name, player: await releasedExpert(name, type) });
    for (const style of stylesNamed(name)) {
      if (style.type === type) entrants.push({ name: style.name, player: style.player() });
    }
  }
  return entrants;
}
