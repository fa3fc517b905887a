import { forSale } from './for-sale/index.js';
import { highBid } from './high-bid/index.js';
import type { Kit } from './kit.js';

/** The engine's games, put in by the build. */
declare const GAME_TYPES: readonly string[];

export const KITS: [Kit, ...Kit[]] = [forSale, highBid];

/** A plain kit needs the whole rules, so they are fetched only if some game has no other. */
export async function addPlainKits(): Promise<void> {
  for (const type of GAME_TYPES.filter((one) => !kitOf(one))) {
    KITS.push((await import('./plain-kit.js')).plainKit(type));
  }
}

/** Undefined for a game that the server has gained since this page was loaded. */
export function kitOf(type: string): Kit | undefined {
  return KITS.find((kit) => kit.type === type);
}

export function nameOfGame(type: string): string {
  return kitOf(type)?.words.name ?? type;
}

export function kitChoices(): [Kit, string][] {
  return KITS.map((kit) => [kit, kit.words.name]);
}
