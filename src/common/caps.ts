import { Refusal } from '../base/refusal.js';

/** How many of something one player may hold at once. docs/host/limits.md states each cap. */
export interface Cap {
  readonly max: number;
  /** A plural noun, and what a player at the cap can do about it. */
  readonly what: string;
  readonly fix: string;
}

export function requireBelowCap({ max, what, fix }: Cap, held: number): void {
  if (held < max) return;
  throw new Refusal('limit_reached', `You have ${max} ${what}, the most allowed: ${fix}.`);
}
